// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/players.h"

#include <functional>

namespace parlour::test {

/// Plays Fancies by the par route, with every bounce low or none, to its end or its first miss. A
/// move that the rules refuse ends it too. `beforeFlight` sees each bounce.
inline jacks::State parRun(DealNumber deal, jacks::Pace pace, bool isLow,
                           const std::function<void(const jacks::State&)>& beforeFlight = {})
{
    using namespace jacks;
    State state = State::start(deal, {{RuleSet::Fancies, pace}});
    const auto play = [&](const Move& move) {
        const bool isLegal = !state.check(move);
        if (isLegal)
            state = state.after(move);
        return isLegal;
    };
    while (!state.isOver() && !state.isMissed() && play(state.plainMove()) &&
           play(isLow ? Move::lowBounce() : Move::bounce())) {
        if (beforeFlight)
            beforeFlight(state);
        for (const QPoint step : state.parRoute())
            play(Move::stepping(state.nextStep, step));
        play(state.plainMove());
    }
    return state;
}

/// The rival's whole way from ones to sevens, with nobody else at the table.
inline jacks::State rivalAlone(DealNumber deal, jacks::Pace pace, jacks::Rival rival)
{
    using namespace jacks;
    State state = State::start(deal, {{RuleSet::Playground, pace}});
    while (!state.isOver()) {
        const Move move = rivalMove(state, rival);
        if (state.check(move))
            qFatal("The rival made an illegal move");
        state = state.after(move);
    }
    return state;
}

} // namespace parlour::test
