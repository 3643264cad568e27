// SPDX-License-Identifier: MIT
#include "model/jacks/steering.h"

#include <algorithm>
#include <ranges>

namespace parlour::jacks {
namespace {

constexpr std::size_t MostTaps = 3;

/// `step`, with any axis that it leaves free taken from `other`.
QPoint merged(QPoint step, QPoint other)
{
    return {step.x() != 0 ? step.x() : other.x(), step.y() != 0 ? step.y() : other.y()};
}

/// What the walls leave of a step.
QPoint allowed(Cell hand, QPoint step)
{
    const Cell wanted = hand + step;
    return Cell(std::clamp(wanted.x(), Floor.left(), Floor.right()),
                std::clamp(wanted.y(), Floor.top(), Floor.bottom())) -
           hand;
}

} // namespace

bool Steering::isHeld(quint32 key) const
{
    return std::ranges::count(m_held, key, &Press::key) > 0;
}

void Steering::press(const SteeringKey& key, Tick now)
{
    m_path.clear();
    if (!isHeld(key.identity)) {
        m_held.push_back({key.identity, key.step, key.isRepeat ? now - m_patience.tap : now});
        m_changed = now;
    }
    if (key.isRepeat)
        return;

    const bool joinsLast = !m_taps.empty() && isHeld(m_taps.back().key) &&
                           QPoint::dotProduct(m_taps.back().step, key.step) == 0;
    if (joinsLast)
        m_taps.back().step = merged(m_taps.back().step, key.step);
    else if (m_taps.size() < MostTaps)
        m_taps.push_back({key.identity, key.step, now});
}

void Steering::release(const SteeringKey& key, Tick now)
{
    const auto isThisKey = [&](const Press& press) { return press.key == key.identity; };
    if (!key.isRepeat && std::erase_if(m_held, isThisKey) > 0)
        m_changed = now;
}

void Steering::pointAt(Cell hand, Cell cell, Tick now)
{
    if (!m_held.empty() || !m_taps.empty())
        return; // the keys are about to move the hand away from where the path would start
    if (m_path.isEmpty())
        m_changed = now;
    m_path.extend(hand, cell);
}

void Steering::restart(Tick now)
{
    m_taps.clear();
    m_changed = now;
    for (Press& press : m_held)
        press.since = now - m_patience.tap;
}

QPoint Steering::withHeldKeys(QPoint step) const
{
    for (const Press& press : m_held | std::views::reverse)
        step = merged(step, press.step);
    return step;
}

std::optional<Steering::Intent> Steering::intent(const State& state) const
{
    if (!m_taps.empty()) {
        const Press& tap = m_taps.front();
        const bool mayBeJoined = isHeld(tap.key) && tap.step.manhattanLength() == 1;
        const QPoint step = m_taps.size() == 1 ? withHeldKeys(tap.step) : tap.step;
        return Intent{allowed(state.hand, step), tap.since,
                      tap.since + (mayBeJoined ? m_patience.chord : 0)};
    }
    if (!m_held.empty()) {
        return Intent{allowed(state.hand, withHeldKeys({})), m_changed,
                      m_held.front().since + m_patience.tap};
    }
    if (!m_path.isEmpty())
        return Intent{m_path.next(state) - state.hand, m_changed, m_changed};
    return std::nullopt;
}

void Steering::take(const State& state, Tick now)
{
    m_changed = now;
    if (!m_taps.empty())
        m_taps.pop_front();
    else if (!m_path.isEmpty())
        m_path.advance(state);
}

} // namespace parlour::jacks
