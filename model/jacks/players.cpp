// SPDX-License-Identifier: MIT
#include "model/jacks/players.h"

#include "model/jacks/route.h"

namespace parlour::jacks {

Move parMove(const State& state)
{
    if (state.phase != Phase::InFlight)
        return state.legalMoves().front();
    const std::vector<QPoint> route =
        shortestRoute(state.thrown, state.level, state.hand, state.held);
    if (route.empty() || state.nextStep >= state.thrown.flightTicks)
        return Move::waitUntil(state.thrown.flightTicks);
    return Move::stepping(state.nextStep, route.front());
}

} // namespace parlour::jacks
