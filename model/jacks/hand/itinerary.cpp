// SPDX-License-Identifier: MIT
#include "model/jacks/hand/itinerary.h"

#include <utility>

namespace parlour::jacks {

Cell Itinerary::stopMeant(const Errand& errand, QPointF place) const
{
    constexpr double Reach = 0.95; // just short of the middle of the next cell
    const std::optional<Cell> now = thingNear(errand, place, Reach);
    const Errand atEnd = afterCells(errand, m_plan.cells);
    const std::optional<Cell> then = thingNear(atEnd, place, Reach);
    // A jack that is a stop already is gone by the end, but a click right on it still means it.
    if (now && hasStop(*now) && *now == place.toPoint())
        return *now;
    return then.value_or(now.value_or(cellNearest(place)));
}

Cells Itinerary::legTo(const Errand& errand, Cell stop) const
{
    const Errand atEnd = afterCells(errand, m_plan.cells);
    if (atEnd.mustAvoid(stop))
        return {};
    return wayTo(atEnd, stop);
}

void Itinerary::add(const Errand& errand, Cell stop)
{
    const Cells leg = legTo(errand, stop);
    if (leg.empty())
        return;
    m_plan.stops.push_back(stop);
    m_plan.cells.insert(m_plan.cells.end(), leg.begin(), leg.end());
}

void Itinerary::dropFrom(const Errand& errand, Cell stop)
{
    for (const Cell each : std::exchange(m_plan, {}).stops) {
        if (each == stop)
            break;
        add(errand, each);
    }
}

void Itinerary::advance()
{
    if (m_plan.cells.front() == m_plan.stops.front())
        m_plan.stops.erase(m_plan.stops.begin());
    m_plan.cells.erase(m_plan.cells.begin());
}

} // namespace parlour::jacks
