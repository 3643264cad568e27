// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/game.h"
#include "model/golf/players/solver.h"
#include "tests/support/parlour.h"

namespace parlour::test {

/// The keys that play a hole perfectly from here.
inline QString bestKeys(const golf::State& state)
{
    QString keys;
    for (const golf::Move& move : golf::solve(state).line)
        keys += move.toText();
    return keys;
}

inline QString bestKeys(int deal)
{
    return bestKeys(golf::State::from(golf::Board::deal(*DealNumber::from(deal))));
}

inline const golf::State& golfState(const Parlour& parlour)
{
    return parlour.game<golf::GolfGame>().state();
}

inline void playGolfPerfectly(const Parlour& parlour)
{
    parlour.type(bestKeys(golfState(parlour)));
}

} // namespace parlour::test
