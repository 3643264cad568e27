// SPDX-License-Identifier: MIT
#pragma once

namespace parlour::jacks {

constexpr int MissPenalty = 50;

/// What one catch earned.
struct Award {
    int base = 0;
    int route = 0;  ///< for keeping close to par
    int streak = 0; ///< for the catches in a row before it
    int time = 0;   ///< in Fancies, a point for each tick that was left
    int low = 0;    ///< for a low bounce, all the rest again

    /// Each bonus is at most as much again as `base`, and moves in tenths of it.
    static Award of(int base, int stepsOverPar, int earlierCatches);
    /// In Fancies the time that is left takes the place of the route.
    static Award ofFancy(int base, int ticksLeft, int earlierCatches, bool isLow);

    int total() const { return base + route + streak + time + low; }
    bool isPar() const { return base > 0 && route == base; }

    bool operator==(const Award&) const = default;
};

} // namespace parlour::jacks
