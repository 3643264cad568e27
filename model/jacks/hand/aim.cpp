// SPDX-License-Identifier: MIT
#include "model/jacks/hand/aim.h"

#include <QLineF>

#include <cmath>

namespace parlour::jacks {

Cell cellNearest(QPointF place)
{
    return {std::clamp(qRound(place.x()), Floor.left(), Floor.right()),
            std::clamp(qRound(place.y()), Floor.top(), Floor.bottom())};
}

bool isThing(const Errand& errand, Cell cell)
{
    for (int stop = errand.stopsMade; stop <= errand.stopCount(); ++stop) {
        if (errand.placeOf(stop) == cell)
            return true;
    }
    return errand.hasJackAt(cell);
}

std::optional<Cell> thingNear(const Errand& errand, QPointF place, double reach)
{
    const auto apart = [&](Cell cell) { return QLineF(place, cell).length(); };
    std::optional<Cell> ring;
    if (apart(errand.thrown.landing) <= RingRadius)
        ring = errand.thrown.landing;
    else if (errand.thrown.trick() == Trick::DoubleBounce && errand.stopsMade == 0 &&
             apart(errand.placeOf(0)) <= RingRadius)
        ring = errand.placeOf(0);
    if (ring && errand.wants(*ring))
        return ring;

    std::optional<Cell> nearest;
    const auto consider = [&](Cell cell) {
        if (isThing(errand, cell) && apart(cell) <= (nearest ? apart(*nearest) : reach))
            nearest = cell;
    };
    for (const Cell jack : errand.thrown.jacks)
        consider(jack);
    for (int stop = errand.stopsMade; stop <= errand.stopCount(); ++stop)
        consider(errand.placeOf(stop));
    return nearest ? nearest : ring;
}

Errand afterCells(Errand errand, const Cells& cells)
{
    for (const Cell cell : cells)
        errand = errand.after(cell);
    return errand;
}

Cells lineBetween(Cell from, Cell to)
{
    Cells cells;
    const int length = stepsBetween(from, to);
    for (int step = 1; step <= length; ++step)
        cells.push_back(from + (QPointF(to - from) * step / length).toPoint());
    return cells;
}

Distances::Distances(const Errand& errand, Cell goal)
{
    Cells reached = {goal};
    m_steps[goal.y()][goal.x()] = 0;
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const Cell cell = reached[index];
        for (const QPoint step : Steps) {
            const Cell next = cell + step;
            if (Floor.contains(next) && !from(next) && !errand.hasJackAt(next)) {
                m_steps[next.y()][next.x()] = *from(cell) + 1;
                reached.push_back(next);
            }
        }
    }
}

std::optional<int> Distances::from(Cell cell) const
{
    return Floor.contains(cell) ? m_steps[cell.y()][cell.x()] : std::nullopt;
}

bool Distances::leadsNearer(Cell cell, QPoint step) const
{
    const std::optional<int> there = from(cell + step);
    return there && there < from(cell);
}

Cells wayTo(const Errand& errand, Cell goal)
{
    const Distances distances(errand, goal);
    const std::optional<int> length = distances.from(errand.hand);
    if (!length)
        return lineBetween(errand.hand, goal);

    Cells cells;
    for (Cell cell = errand.hand; cell != goal; cells.push_back(cell)) {
        const QPointF ideal =
            errand.hand + QPointF(goal - errand.hand) * double(cells.size() + 1) / *length;
        cell += std::ranges::min(Steps, {}, [&](QPoint step) {
            return distances.leadsNearer(cell, step) ? QLineF(cell + step, ideal).length()
                                                     : HUGE_VAL;
        });
    }
    return cells;
}

} // namespace parlour::jacks
