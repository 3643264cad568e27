// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/players/review.h"
#include "views/golf/board/board_painter.h"

namespace parlour::golf {

/// A finished hole's review, and the position in it that the player is looking at.
class GolfReviewPanel
{
    Q_DECLARE_TR_FUNCTIONS(GolfReviewPanel)

public:
    /// It opens at the turning point.
    GolfReviewPanel(std::span<const State> states, std::span<const Move> moves, Review review);

    /// A position of the hole that has a move to make.
    int cursor() const { return m_cursor; }
    void moveTo(int position);
    bool isOfHole(const State& start) const { return m_states.front() == start; }

    /// From the deal to the cursor.
    std::span<const State> states() const { return std::span(m_states).first(m_cursor + 1); }
    QList<BoardPainter::Tag> tags() const;
    /// The verdict, the result, and the best result that was possible.
    QStringList summary() const;
    /// What happened at the cursor.
    QStringList caption() const;

    void compose(Stage& stage, const QRect& area, const std::function<void(int)>& onChoose) const;

private:
    bool isAtSlip() const { return m_review.slip && m_cursor == m_review.turningPoint; }
    QString verdict() const;
    QString moveMade() const;
    QString remark() const;
    void composeLegend(Stage& stage, QRect line) const;
    void composePlot(Stage& stage, QRect area, const std::function<void(int)>& onChoose) const;

    std::vector<State> m_states;
    Line m_moves;
    Review m_review;
    int m_cursor;
};

} // namespace parlour::golf
