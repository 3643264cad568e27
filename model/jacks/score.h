// SPDX-License-Identifier: MIT
#pragma once

namespace parlour::jacks {

constexpr int MissPenalty = 50;

/// What one catch earned.
struct Award {
    int base = 0;
    int route = 0;  ///< for keeping close to par
    int streak = 0; ///< for the catches in a row before it

    /// Each bonus is at most as much again as `base`, and moves in tenths of it.
    static Award of(int base, int stepsOverPar, int earlierCatches);

    int total() const { return base + route + streak; }
    bool isPar() const { return base > 0 && route == base; }

    bool operator==(const Award&) const = default;
};

} // namespace parlour::jacks
