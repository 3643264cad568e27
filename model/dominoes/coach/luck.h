// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/observation.h"

#include <stop_token>

namespace parlour::dominoes {

/// What chance did to a seat's prospects of winning one hand. Each part is the worth of what came,
/// less the average worth of all that could have come, with the same simulated players in both. So
/// its mean is zero, whoever really played.
struct Luck {
    double ofDeal = 0;
    double ofDraws = 0; ///< every seat's

    /// `states` are a hand's positions from its deal on, and `seen` has the moves between them.
    static Luck of(const std::vector<State>& states, const Observation& seen, Seat seat,
                   const std::stop_token& stop = {});
};

} // namespace parlour::dominoes
