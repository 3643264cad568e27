// SPDX-License-Identifier: MIT
#include "views/shell/screen_input.h"

#include "views/shell/screen.h"

#include <QGraphicsSceneMouseEvent>
#include <QKeyEvent>
#include <QtMath>

#include <algorithm>

namespace parlour {
namespace {

QPoint pixelOf(const QGraphicsSceneMouseEvent& event)
{
    return {qFloor(event.scenePos().x()), qFloor(event.scenePos().y())};
}

} // namespace

void ScreenInput::keyPress(QKeyEvent& event)
{
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        event.ignore();
        return;
    }
    const KeyStroke stroke = m_keyboard.read(event);
    if (!stroke.isRepeat && !m_screen.stage().isCelebrating()) // a result ends its own celebration
        m_screen.animator().skip();
    if (!m_targets.areDevicesSeparate() || stroke.key == Qt::Key_Escape)
        m_pointer.cancel();
    event.setAccepted(offerKey(stroke));
    m_screen.refresh();
}

bool ScreenInput::offerKey(const KeyStroke& stroke)
{
    for (Layer* layer : m_screen.layers().listening()) {
        if (layer->keyPressed(stroke))
            return true;
    }
    const std::optional<Command> command = m_screen.commandList().forKey(stroke.key);
    if (command && (command->repeats || !stroke.isRepeat))
        command->action();
    return command || offerKeyToTargets(stroke);
}

bool ScreenInput::offerKeyToTargets(const KeyStroke& stroke)
{
    if (const std::optional<QPoint> direction = stroke.arrow())
        m_targets.moveFocus(*direction);
    else if (stroke.key == Qt::Key_Tab || stroke.key == Qt::Key_Backtab)
        m_targets.cycleFocus(stroke.key == Qt::Key_Tab ? 1 : -1);
    else if (stroke.isRepeat)
        return true; // a held key must not run through the stock
    else if (const Target* target = m_targets.forKey(stroke.key))
        target->trigger();
    else if (stroke.key == Qt::Key_Return || stroke.key == Qt::Key_Space)
        m_targets.triggerFocus();
    else
        return false;
    return true;
}

void ScreenInput::keyRelease(const QKeyEvent& event)
{
    const KeyStroke stroke = m_keyboard.read(event);
    for (Layer* layer : m_screen.layers().all())
        layer->keyReleased(stroke);
}

void ScreenInput::mousePress(const QGraphicsSceneMouseEvent& event)
{
    const QPoint point = pixelOf(event);
    m_wasClicked = true;
    // On the bars every click counts, so that Undo can be clicked as fast as one likes.
    const bool mayBeHabit =
        event.button() == Qt::LeftButton && m_screen.areaBetweenBars().contains(point);
    const int clicks =
        mayBeHabit ? m_doubleClicks.clicksFor(point, std::chrono::milliseconds(event.timestamp()))
                   : 1;
    if (clicks == 2) {
        press(point, event.button());
        mouseRelease(event);
    }
    if (clicks > 0 && !m_screen.isRetired())
        press(point, event.button());
}

void ScreenInput::press(QPoint point, Qt::MouseButton button)
{
    pointAt(point);
    const bool hasSkipped = !m_screen.stage().isCelebrating() && m_screen.animator().skip();
    const bool isUsed = std::ranges::any_of(m_screen.layers().listening(), [&](Layer* layer) {
        return layer->pointerPressed(point, button);
    });
    if (!isUsed && button == Qt::LeftButton)
        m_pointer.press(point);
    if (hasSkipped)
        m_screen.refresh();
}

void ScreenInput::mouseDoubleClick(const QGraphicsSceneMouseEvent& event)
{
    // The second half of a double click that opened this screen or page was not meant for it.
    if (m_wasClicked)
        mousePress(event);
}

void ScreenInput::mouseMove(const QGraphicsSceneMouseEvent& event)
{
    // The release may have gone to a dialog or another window.
    const bool isLetGo = m_pointer.isPressed() && !(event.buttons() & Qt::LeftButton);
    if (isLetGo)
        m_pointer.cancel();
    if (isLetGo || m_pointer.move(pixelOf(event)))
        m_screen.refresh();
    else
        pointAt(pixelOf(event));
}

void ScreenInput::pointAt(QPoint point)
{
    if (!drag() && m_targets.hover(point))
        m_screen.refresh();
    for (Layer* layer : m_screen.layers().listening())
        layer->pointerMoved(point);
}

void ScreenInput::mouseRelease(const QGraphicsSceneMouseEvent& event)
{
    if (event.button() != Qt::LeftButton || !m_pointer.isPressed())
        return;
    m_pointer.release(pixelOf(event));
    m_screen.refresh();
    pointAt(pixelOf(event));
}

} // namespace parlour
