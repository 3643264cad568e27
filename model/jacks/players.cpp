// SPDX-License-Identifier: MIT
#include "model/jacks/players.h"

#include "model/jacks/route.h"

namespace parlour::jacks {

Move parMove(const State& state)
{
    if (state.phase != Phase::InFlight)
        return state.plainMove();
    const Route route = shortestRoute(state.errand());
    if (route.empty() || state.nextStep >= state.thrown.flightTicks)
        return state.plainMove();
    return Move::stepping(state.nextStep, route.front());
}

} // namespace parlour::jacks
