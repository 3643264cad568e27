// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/rules.h"

#include <vector>

namespace parlour::jacks {

/// One flight as it was played.
struct Attempt {
    /// The position before the bounce, and the one after each move.
    std::vector<State> states;

    const State& thrown() const { return states.front(); }
    const State& bounced() const { return states[1]; }
    /// The last position in which the ball was up.
    const State& last() const { return states[states.size() - 2]; }
    const State& end() const { return states.back(); }
};

/// Where the steps or the time of a flight went.
struct Finding {
    enum class Kind : std::uint8_t {
        // These ended the flight.
        RanOn,        ///< from the last jack straight into another
        TouchedExtra, ///< with a full hand, later on
        TookTooSoon,  ///< a jack, when the pen or the pat was due
        TooFew,
        LeftOutStop,
        LowBounce,
        GaveUp,
        // These cost steps.
        FarJackFirst,
        WrongJack,
        OvershotRing,
        Overshot,
        NoDiagonals,
        Detour,
        // These cost time.
        SlowStart,
        StoodStill,
        Hesitated, ///< many short pauses
    };

    Kind kind = Kind::Detour;
    Tick lost = 0; ///< for a low bounce, the time that it took away
    /// The jack or the stop in question, or where the hand stood.
    Cell cell = {};
    Cell better = {}; ///< the jack to take in its place
    int count = 0;    ///< of the jacks that were missing, or of the pauses
};

/// What ended the flight, or else what cost the most. None if nothing cost as much as a step.
std::optional<Finding> mainFinding(const Attempt& attempt);

/// How many steps longer than par the choice and the order of the jacks made the route.
int stepsLostToChoice(const Attempt& attempt);

} // namespace parlour::jacks
