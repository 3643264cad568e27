// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/command.h"
#include "views/stage/stage.h"

namespace parlour::progress {

/// Which rows of a long list are in view, with the bar and the keys that change that.
class ScrollBar
{
    Q_DECLARE_TR_FUNCTIONS(ScrollBar)

public:
    static constexpr int Width = 11;

    /// `onScroll` is called whenever the first row is another one.
    explicit ScrollBar(std::function<void()> onScroll = [] {}) : m_onScroll(std::move(onScroll)) {}

    int first() const { return m_first; }
    int shown() const { return m_shown; }
    bool canScrollDown() const { return m_first + m_shown < m_total; }
    void setRange(int total, int shown);
    void scrollTo(int first);
    void scrollBy(int rows) { scrollTo(m_first + rows); }

    /// It is left out if the whole list is in view.
    void compose(Stage& stage, QRect area);
    /// To be told of each press, so that the thumb is dragged by the place where it was taken.
    void notePress(QPoint point);
    Commands commands();

private:
    QRect thumb() const;
    void slideTo(QPoint point);

    std::function<void()> m_onScroll;
    int m_first = 0;
    int m_shown = 1;
    int m_total = INT_MAX; ///< until it is known
    QRect m_track;
    int m_pressedAt = 0;
    std::optional<int> m_firstAtPress; ///< if the press was on the thumb
};

} // namespace parlour::progress
