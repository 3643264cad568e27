// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/double_click_filter.h"
#include "views/input/keyboard.h"
#include "views/input/pointer.h"

class QGraphicsSceneMouseEvent;

namespace parlour {

class Screen;

/// Hands a screen's keys and clicks to its layers, then to its commands, and last to its targets,
/// and refreshes it afterwards.
class ScreenInput
{
public:
    ScreenInput(Screen& screen, Targets& targets) : m_screen(screen), m_targets(targets) {}

    /// Accepts the event if anything used the key.
    void keyPress(QKeyEvent& event);
    void keyRelease(const QKeyEvent& event);
    void mousePress(const QGraphicsSceneMouseEvent& event);
    void mouseDoubleClick(const QGraphicsSceneMouseEvent& event);
    void mouseMove(const QGraphicsSceneMouseEvent& event);
    void mouseRelease(const QGraphicsSceneMouseEvent& event);
    void pointAt(QPoint point);
    /// Another page is shown, for which the rest of a double click was not meant.
    void forgetClick() { m_wasClicked = false; }

    const std::optional<Pointer::Drag>& drag() const { return m_pointer.drag(); }

private:
    bool offerKey(const KeyStroke& stroke);
    bool offerKeyToTargets(const KeyStroke& stroke);
    void press(QPoint point, Qt::MouseButton button);

    Screen& m_screen;
    Targets& m_targets;
    Keyboard m_keyboard;
    Pointer m_pointer{m_targets};
    DoubleClickFilter m_doubleClicks;
    bool m_wasClicked = false;
};

} // namespace parlour
