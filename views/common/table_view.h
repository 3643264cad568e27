// SPDX-License-Identifier: MIT
#pragma once

#include <QGraphicsView>

namespace parlour {

class Screen;

/// Shows one screen at the largest scale at which every art pixel is whole device pixels.
class TableView : public QGraphicsView
{
public:
    explicit TableView(QWidget* parent = nullptr);

    /// Takes `screen` over, and retires the one before it.
    void present(Screen* screen);
    Screen* presented() const { return m_screen; }

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int /*dx*/, int /*dy*/) override {}
    bool focusNextPrevChild(bool /*next*/) override { return false; }

private:
    void fit();

    Screen* m_screen = nullptr;
    qreal m_fittedRatio = 0;
};

} // namespace parlour
