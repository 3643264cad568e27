// SPDX-License-Identifier: MIT
#include "views/jacks/steering.h"

#include <algorithm>
#include <ranges>

namespace parlour::jacks {
namespace {

/// A finger rests on a key for about a tenth of a second, which is nearly one step. A press
/// counts as held only a little after that, so that a tap is one cell.
constexpr Tick TapTicks = 13;
/// How long a press waits for a second key to make it a diagonal.
constexpr Tick ChordTicks = 2;
constexpr std::size_t MostTaps = 3;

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

/// `step`, with any axis that it leaves free taken from `other`.
QPoint merged(QPoint step, QPoint other)
{
    return {step.x() != 0 ? step.x() : other.x(), step.y() != 0 ? step.y() : other.y()};
}

/// Keeps close to the straight line, so that the player can foresee which cells it crosses.
QPoint towards(QPoint apart)
{
    const auto along = [](int own, int other) {
        return 2 * std::abs(own) > std::abs(other) ? std::clamp(own, -1, 1) : 0;
    };
    return {along(apart.x(), apart.y()), along(apart.y(), apart.x())};
}

} // namespace

bool Steering::press(const KeyStroke& stroke, Tick now)
{
    const std::optional<QPoint> step = stepFor(stroke);
    if (!step)
        return false;
    const auto isHeld = [this](quint32 key) {
        return std::ranges::count(m_held, key, &Press::key) > 0;
    };
    m_goal.reset();
    if (!isHeld(stroke.identity))
        m_held.push_back({stroke.identity, *step, stroke.isRepeat ? now - TapTicks : now});
    if (stroke.isRepeat)
        return true;

    const bool joinsLast = !m_taps.empty() && isHeld(m_taps.back().key) &&
                           QPoint::dotProduct(m_taps.back().step, *step) == 0;
    if (joinsLast)
        m_taps.back().step = merged(m_taps.back().step, *step);
    else if (m_taps.size() < MostTaps)
        m_taps.push_back({stroke.identity, *step, now});
    return true;
}

void Steering::release(const KeyStroke& stroke)
{
    if (!stroke.isRepeat)
        std::erase_if(m_held, [&](const Press& press) { return press.key == stroke.identity; });
}

void Steering::restart()
{
    m_taps.clear();
    for (Press& press : m_held)
        press.since = -TapTicks;
}

void Steering::clear()
{
    *this = {};
}

QPoint Steering::withHeldKeys(QPoint step) const
{
    for (const Press& press : m_held | std::views::reverse)
        step = merged(step, press.step);
    return step;
}

QPoint Steering::wish(Cell hand, Tick now)
{
    if (!m_taps.empty()) {
        const Press tap = m_taps.front();
        if (m_held.size() == 1 && now < tap.since + ChordTicks)
            return {};
        m_taps.pop_front();
        return m_taps.empty() ? withHeldKeys(tap.step) : tap.step;
    }
    if (!m_held.empty())
        return now >= m_held.front().since + TapTicks ? withHeldKeys({}) : QPoint();
    return m_goal ? towards(*m_goal - hand) : QPoint();
}

std::optional<QPoint> Steering::nextStep(Cell hand, Tick now)
{
    const Cell wanted = hand + wish(hand, now);
    const Cell reached(std::clamp(wanted.x(), Floor.left(), Floor.right()),
                       std::clamp(wanted.y(), Floor.top(), Floor.bottom()));
    return reached == hand ? std::nullopt : std::optional(reached - hand);
}

} // namespace parlour::jacks
