// SPDX-License-Identifier: MIT
#include "views/input/pointer.h"

// A target's functions are copied before they are called, because they refresh the screen and so
// replace the target itself.

namespace parlour {
namespace {

constexpr int DragDistance = 5;

} // namespace

void Pointer::press(QPoint point)
{
    const Target* target = m_targets.at(point);
    if (!target)
        return;
    m_press = Press{target->id, point};
    if (const auto slide = target->slide)
        slide(point);
}

bool Pointer::move(QPoint point)
{
    const Target* pressed = m_press ? m_targets.find(m_press->id) : nullptr;
    if (const auto slide = pressed ? pressed->slide : nullptr) {
        slide(point);
        return true;
    }
    if (!pressed || !pressed->drop ||
        (!m_drag && (point - m_press->point).manhattanLength() <= DragDistance))
        return false;
    m_press->hasLeft |= !pressed->area.contains(point);
    m_drag = Drag{pressed->id, point, point - m_press->point};
    return true;
}

void Pointer::release(QPoint point)
{
    const Target* target = m_press ? m_targets.find(m_press->id) : nullptr;
    const bool isClick = target && !m_press->hasLeft && target->area.contains(point);
    const bool wasDragged = m_drag.has_value();
    cancel();
    if (isClick)
        target->trigger(); // however unsteady it was
    else if (const auto drop = target && wasDragged ? target->drop : nullptr)
        drop(point);
}

void Pointer::cancel()
{
    m_press.reset();
    m_drag.reset();
}

} // namespace parlour
