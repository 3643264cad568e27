// SPDX-License-Identifier: MIT
#include "model/jacks/rules/errand.h"

namespace parlour::jacks {

int Errand::stopCount() const
{
    switch (thrown.trick()) {
    case Trick::Basket:
    case Trick::DoubleBounce:
        return 1;
    case Trick::Pen:
        return need;
    case Trick::AroundTheWorld:
        return MarkCount;
    case Trick::Plain:
        break;
    }
    return 0;
}

Goal::Kind Errand::kindOf(int stop) const
{
    using enum Goal::Kind;
    constexpr std::array StopKinds = {Ring, Basket, Pen, Mark, PatRing}; // in the order of Trick
    return stop < stopCount() ? StopKinds[int(thrown.trick())] : Ring;
}

Cell Errand::placeOf(int stop) const
{
    if (stop >= stopCount())
        return thrown.landing;
    QPoint apart = thrown.fancy->prop - thrown.landing;
    if (thrown.trick() == Trick::AroundTheWorld) {
        for (int turn = 0; turn < stop; ++turn)
            apart = {-apart.y(), apart.x()}; // a quarter turn clockwise
    }
    return thrown.landing + apart;
}

int Errand::quotaAt(int stop) const
{
    if (thrown.trick() == Trick::Pen)
        return std::min(stop + 1, need);
    return thrown.trick() == Trick::DoubleBounce && stop == 0 ? thrown.fancy->needBeforePat : need;
}

bool Errand::hasJackAt(Cell cell) const
{
    const std::optional<int> jack = thrown.jackAt(cell);
    return jack && !held[*jack] && !gone[*jack];
}

Goal Errand::goal() const
{
    std::optional<Cell> nearest;
    for (const Cell cell : thrown.jacks) {
        if (hasJackAt(cell) &&
            (!nearest || stepsBetween(hand, cell) < stepsBetween(hand, *nearest)))
            nearest = cell;
    }
    if (nearest && jacksWanted() > 0)
        return {Goal::Kind::Jack, *nearest};
    return {kindOf(stopsMade), placeOf(stopsMade)};
}

bool Errand::wants(Cell cell) const
{
    return jacksWanted() > 0 ? hasJackAt(cell) : cell == placeOf(stopsMade);
}

bool Errand::isDone() const
{
    return hand == thrown.landing && holding() == need && stopsMade == stopCount();
}

Errand Errand::after(Cell cell) const
{
    Errand next = *this;
    next.hand = cell;
    if (hasJackAt(cell))
        next.held.set(*thrown.jackAt(cell));
    else if (stopsMade < stopCount() && jacksWanted() == 0 && cell == placeOf(stopsMade))
        ++next.stopsMade;
    if (stepsToPat)
        next.stepsToPat = next.stopsMade == 0 ? std::optional(*stepsToPat - 1) : std::nullopt;
    return next;
}

} // namespace parlour::jacks
