// SPDX-License-Identifier: MIT
#include "views/input/targets.h"

#include <algorithm>
#include <climits>
#include <iterator>
#include <utility>

namespace parlour {
namespace {

template <class Predicate>
const Target* lastWhere(const std::vector<Target>& targets, Predicate matches)
{
    const auto found = std::find_if(targets.rbegin(), targets.rend(), matches);
    return found == targets.rend() ? nullptr : &*found;
}

} // namespace

void Target::trigger() const
{
    if (const std::function<void()> action = activate)
        action();
}

void Targets::add(Target target)
{
    m_targets.push_back(std::move(target));
}

void Targets::clear()
{
    disable();
    m_disabled.clear();
}

void Targets::disable()
{
    std::ranges::move(std::exchange(m_targets, {}), std::back_inserter(m_disabled));
    m_preferred.clear();
    m_areDevicesSeparate = false;
}

const Target* Targets::find(const QString& id) const
{
    return lastWhere(m_targets, [&](const Target& target) { return target.id == id; });
}

const Target* Targets::at(QPoint point) const
{
    return lastWhere(m_targets, [&](const Target& target) { return target.area.contains(point); });
}

const Target* Targets::forKey(Qt::Key key) const
{
    return lastWhere(m_targets, [&](const Target& target) { return target.keys.contains(key); });
}

std::vector<const Target*> Targets::focusable() const
{
    std::vector<const Target*> found;
    for (const Target& target : m_targets) {
        if (target.reach == Target::Reach::Arrows)
            found.push_back(&target);
    }
    return found;
}

const Target* Targets::focused() const
{
    const Target* target = find(m_focus);
    return target && target->reach == Target::Reach::Arrows ? target : nullptr;
}

void Targets::setFocus(const QString& id)
{
    m_focus = id;
    m_focusShown = true;
}

bool Targets::revealsFocus(const QString& id)
{
    m_focusShown |= m_focus == id;
    return m_focus == id;
}

void Targets::forgetFocus()
{
    m_focus.clear();
    m_focusShown = false;
}

void Targets::moveFocus(QPoint direction)
{
    const Target* from = focused();
    if (!from || !std::exchange(m_focusShown, true))
        return;
    constexpr int Sideways = 8;   // how far off line a neighbour must be to count as elsewhere
    constexpr int Round = 10'000; // puts every target behind us after all those ahead
    int best = INT_MAX;
    for (const Target* target : focusable()) {
        const QPoint apart = target->area.center() - from->area.center();
        const int along = QPoint::dotProduct(apart, direction);
        const int across = apart.manhattanLength() - std::abs(along);
        const int distance = along + across / Sideways + (along < 0 ? Round : 0);
        if (along != 0 && distance < best) {
            best = distance;
            m_focus = target->id;
        }
    }
}

void Targets::cycleFocus(int by)
{
    const std::vector<const Target*> ring = focusable();
    const auto here = std::ranges::find(ring, focused());
    if (here != ring.end() && std::exchange(m_focusShown, true))
        m_focus = ring[(here - ring.begin() + by + std::ssize(ring)) % std::ssize(ring)]->id;
}

void Targets::triggerFocus()
{
    if (const Target* target = focused()) {
        m_focusShown = true;
        target->trigger();
    }
}

bool Targets::hover(QPoint point)
{
    const Target* target = at(point);
    const QString id = target ? target->id : QString();
    if (id == std::exchange(m_hover, id))
        return false;
    if (m_areDevicesSeparate)
        return true;
    if (target && target->reach == Target::Reach::Arrows)
        setFocus(id);
    else
        m_focusShown = false;
    return true;
}

bool Targets::repairFocus()
{
    const std::vector<const Target*> ring = focusable();
    if (focused() || ring.empty())
        return false;
    const auto preferred = std::ranges::find(ring, m_preferred, &Target::id);
    const QString& id = (preferred == ring.end() ? ring.front() : *preferred)->id;
    return std::exchange(m_focus, id) != id;
}

} // namespace parlour
