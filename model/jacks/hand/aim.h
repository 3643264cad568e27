// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/rules/errand.h"

#include <QPointF>

#include <vector>

// What a player means by a place on the floor, and how the hand gets there. A `place` is in cells,
// with whole numbers at their middles.
namespace parlour::jacks {

using Cells = std::vector<Cell>;

/// How far the ring reaches from the middle of its cell, both as drawn and for the pointer.
constexpr double RingRadius = 1.6;

Cell cellNearest(QPointF place);
/// Whether there is a jack, a stop or the ring on this cell.
bool isThing(const Errand& errand, Cell cell);
/// The nearest of those within `reach`, or a ring that `place` is inside.
std::optional<Cell> thingNear(const Errand& errand, QPointF place, double reach);

Errand afterCells(Errand errand, const Cells& cells);
/// The cells after `from` on a line to `to`, as straight as the grid allows.
Cells lineBetween(Cell from, Cell to);

/// How far each cell is from one goal, for a hand that touches no jack on the way.
class Distances
{
public:
    Distances(const Errand& errand, Cell goal);

    /// None for a jack, and for a cell that is off the floor or walled in by jacks.
    std::optional<int> from(Cell cell) const;
    bool leadsNearer(Cell cell, QPoint step) const;

private:
    std::array<std::array<std::optional<int>, Floor.width()>, Floor.height()> m_steps = {};
};

/// The cells of the straightest of the shortest ways that go round all other jacks. If there is no
/// such way, a straight line.
Cells wayTo(const Errand& errand, Cell goal);

} // namespace parlour::jacks
