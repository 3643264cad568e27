// SPDX-License-Identifier: MIT
#pragma once

#include <QGraphicsView>
#include <QTimer>

namespace parlour {

class Screen;

/// Shows one screen at a scale at which every art pixel is whole device pixels.
class ScreenView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit ScreenView(QWidget* parent = nullptr);

    /// The device pixels to an art pixel, in a view of this many device pixels, of which `ratio`
    /// make one of the desktop's.
    static int scaleFor(QSizeF device, qreal ratio = 1);

    /// Takes `screen` over, and retires the one before it.
    void present(Screen* screen);
    /// Retires the screen, and deletes it and all earlier ones at once.
    void clear();
    Screen* presented() const { return m_screen; }
    /// Goes up whenever what is on the screen, or the focus, may have changed.
    quint64 revision() const { return m_revision; }
    /// Has any screen reader say this.
    void speak(const QString& text);

signals:
    /// Whether or not anyone listens.
    void spoken(const QString& text);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int /*dx*/, int /*dy*/) override {}
    bool focusNextPrevChild(bool /*next*/) override { return false; }

private:
    void fit();
    void revise();
    void updateScreenReader();

    Screen* m_screen = nullptr;
    qreal m_fittedRatio = 0;
    quint64 m_revision = 0;
    QStringList m_unspoken;
    /// All that one move changes is told at once, when the move is complete.
    QTimer m_updateTimer;
};

} // namespace parlour
