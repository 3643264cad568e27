// SPDX-License-Identifier: MIT
#include "views/jacks/hand_input.h"

namespace parlour::jacks {
namespace {

std::optional<QPoint> stepFor(const KeyStroke& stroke)
{
    if (stroke.isKeypad && stroke.key >= Qt::Key_1 && stroke.key <= Qt::Key_9) {
        const int index = stroke.key - Qt::Key_1;
        return QPoint(index % 3 - 1, 1 - index / 3);
    }
    switch (stroke.place) {
    case Qt::Key_W:
        return QPoint(0, -1);
    case Qt::Key_A:
        return QPoint(-1, 0);
    case Qt::Key_S:
        return QPoint(0, 1);
    case Qt::Key_D:
        return QPoint(1, 0);
    default:
        return stroke.arrow();
    }
}

} // namespace

bool HandInput::press(const KeyStroke& stroke)
{
    const std::optional<QPoint> step = stepFor(stroke);
    if (!step)
        return false;
    m_flight.press({stroke.identity, *step, stroke.isRepeat});
    if (m_flight.isStepwise())
        m_pointer.reset();
    return true;
}

void HandInput::release(const KeyStroke& stroke)
{
    m_flight.release({.identity = stroke.identity, .step = {}, .isRepeat = stroke.isRepeat});
}

bool HandInput::pointAt(QPoint point, const Layout& layout)
{
    const Cell cell = layout.cellAt(point);
    if (m_flight.isStepwise()) {
        const auto pointer = layout.floor.contains(point) ? std::optional(cell) : std::nullopt;
        return pointer != std::exchange(m_pointer, pointer);
    }
    // A diagonal sweep clips the corners of cells that it is not meant to enter.
    const State& state = m_game.state();
    const bool isMeant =
        layout.isNearMiddle(point) || state.hasJackAt(cell) || cell == state.thrown.landing;
    // Only a new cell counts, so that a nudged mouse does not take over from the keys.
    if ((isMeant || !m_flight.isRunning()) && cell != std::exchange(m_pointer, cell) &&
        m_flight.isRunning())
        m_flight.leadTo(cell);
    return false;
}

void HandInput::click(Cell cell)
{
    m_flight.forgetPointer();
    m_flight.leadTo(cell);
}

std::vector<Cell> HandInput::preview() const
{
    if (!m_pointer || !m_flight.isStepwise() || !m_flight.isRunning() || m_flight.isMoving())
        return {};
    return lineBetween(m_game.state().hand, *m_pointer);
}

} // namespace parlour::jacks
