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

QPointF placeAt(QPoint point, const Layout& layout)
{
    const QPointF origin = layout.middleOf({0, 0});
    const QPointF cell = layout.middleOf({1, 1}) - origin;
    return {(point.x() - origin.x()) / cell.x(), (point.y() - origin.y()) / cell.y()};
}

} // namespace

bool HandInput::press(const KeyStroke& stroke)
{
    const std::optional<QPoint> step = stepFor(stroke);
    if (!step)
        return false;
    m_flight.press({stroke.identity, *step, stroke.isRepeat});
    m_pointer.reset();
    return true;
}

void HandInput::release(const KeyStroke& stroke)
{
    m_flight.release({.identity = stroke.identity, .step = {}, .isRepeat = stroke.isRepeat});
}

bool HandInput::pointAt(QPoint point, const Layout& layout)
{
    const Cells before = preview();
    const QPointF place = placeAt(point, layout);
    m_pointer = layout.floor.contains(point) ? std::optional(place) : std::nullopt;
    m_flight.pointAt(place);
    return preview() != before;
}

bool HandInput::click(QPoint point, const Layout& layout)
{
    return layout.floor.contains(point) && m_flight.click(placeAt(point, layout));
}

Cells HandInput::preview() const
{
    if (!m_pointer || !m_flight.isStepwise() || !m_flight.isRunning() || m_flight.isMoving())
        return {};
    return m_flight.legTo(*m_pointer);
}

} // namespace parlour::jacks
