// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/rules.h"
#include "model/session/coach.h"

#include <span>

namespace parlour::jacks {

/// Each cell that the hand has been on in these positions, in order.
std::vector<Cell> cellsWalked(std::span<const State> flight);

/// Two ways from the same position, each as the cells that it visits.
struct Comparison {
    std::vector<Cell> played;
    std::vector<Cell> better; ///< empty if the one that was played is as good
    std::vector<Cell> pointedOut = {};
    bool isCoached = false;

    /// A flight that was missed, beside its shortest route.
    static Comparison withPar(std::span<const State> flight, const Route& par);
    /// The coach's moves, for a hand that is on `start`.
    static Comparison of(const Coach::Marks& marks, Cell start);
};

} // namespace parlour::jacks
