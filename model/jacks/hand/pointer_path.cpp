// SPDX-License-Identifier: MIT
#include "model/jacks/hand/pointer_path.h"

namespace parlour::jacks {

std::optional<Cell> PointerPath::cellMeant(const Errand& errand, QPointF place) const
{
    // In cells. A jack that is wanted is larger than it looks, and one too many is smaller.
    constexpr double Grasp = 0.8;
    constexpr double Touch = 0.4;
    constexpr double Middle = 0.6;

    const Errand atEnd = afterCells(errand, m_cells);
    if (const std::optional<Cell> thing = thingNear(atEnd, place, Grasp);
        thing && atEnd.wants(*thing))
        return thing;
    const Cell cell = cellNearest(place);
    const bool isOffFloor = cell != place.toPoint();
    const double apart = (place - cell).manhattanLength();
    if (atEnd.hasJackAt(cell) ? apart <= Touch : isOffFloor || apart <= Middle)
        return cell;
    return std::nullopt;
}

void PointerPath::extend(const Errand& errand, Cell to)
{
    // A quick pointer is reported only now and then, and what lies between is a guess.
    const Errand atEnd = afterCells(errand, m_cells);
    const Cells more = atEnd.jacksWanted() > 0 ? lineBetween(atEnd.hand, to) : wayTo(atEnd, to);
    m_cells.insert(m_cells.end(), more.begin(), more.end());
}

int PointerPath::nextIndex(const Errand& errand) const
{
    int furthest = 0;
    for (int index = 0; index < int(m_cells.size()); ++index) {
        if (stepsBetween(errand.hand, m_cells[index]) <= 1)
            furthest = index;
        if (errand.hasJackAt(m_cells[index]) || errand.wants(m_cells[index]))
            break;
    }
    return furthest;
}

void PointerPath::advance(const Errand& errand)
{
    m_cells.erase(m_cells.begin(), m_cells.begin() + nextIndex(errand) + 1);
}

} // namespace parlour::jacks
