// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/random.h"
#include "model/jacks/rules.h"

namespace parlour::jacks::simulated {

/// The moment after the bounce.
inline State bounced(const Throw& thrown, int level, Pace pace = Pace::Standard,
                     RuleSet rules = RuleSet::Ladder)
{
    const State start{.deal = {}, .rules = rules, .pace = pace, .seats = {{{.level = level}}}};
    return start.after(Move::throwing(thrown)).after(Move::bounce());
}

/// Takes the steps at top speed for as long as they are legal, then waits for the ball.
inline State afterRoute(State state, const Route& route)
{
    for (const QPoint step : route) {
        const Move move = Move::stepping(state.nextStep, step);
        if (state.check(move))
            break;
        state = state.after(move);
    }
    return state.outcome ? state : state.after(Move::waitUntil(state.thrown.flightTicks));
}

} // namespace parlour::jacks::simulated
