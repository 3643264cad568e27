// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/observation.h"

#include <stop_token>

namespace parlour::dominoes {

/// How a move did beside Expert's, over many guesses at the hidden tiles.
struct Comparison {
    Move best;
    /// Of winning the hand, after Expert's move and after the other.
    double chance = 0;
    double chanceAfter = 0;
    /// By how many points the hand went worse, on average.
    double pointsLost = 0;
    /// These two are as in an Assessment.
    double loss = 0;
    double noise = 0;
    /// The loss is better told in points than as a chance.
    bool isAboutPoints = false;
};

/// Expert picks its move first, and the two are then tried on fresh guesses, so that the luck which
/// made one look best is not counted in its favour. `played` must be legal.
Comparison compareWithExpert(const Observation& seen, const Move& played,
                             const std::stop_token& stop = {});

} // namespace parlour::dominoes
