// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/hand/aim.h"

namespace parlour::jacks {

/// The stops that the player has clicked, and the way through them.
class Itinerary
{
public:
    struct Plan {
        Cells stops; ///< those that are still to be reached, in order
        Cells cells; ///< every cell from the hand to the last stop
    };

    const Plan& plan() const { return m_plan; }
    bool isEmpty() const { return m_plan.cells.empty(); }
    void clear() { m_plan = {}; }

    /// The jack, basket, pen or ring that a click at `place` means, or else the cell under it.
    Cell stopMeant(const Errand& errand, QPointF place) const;
    /// The cells that a stop would add. None for a jack that would be one too many.
    Cells legTo(const Errand& errand, Cell stop) const;
    void add(const Errand& errand, Cell stop);
    /// Drops this stop, if it is one, and all that follow it.
    void dropFrom(const Errand& errand, Cell stop);
    bool hasStop(Cell cell) const { return std::ranges::count(m_plan.stops, cell) > 0; }
    /// The hand is stepping onto the first of the cells.
    void advance();

private:
    Plan m_plan;
};

} // namespace parlour::jacks
