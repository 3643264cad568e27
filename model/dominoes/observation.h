// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/rules.h"

namespace parlour::dominoes {

/// All that the seat to move can know. No other hand is here, no drawn tile but its own, and not
/// the deal's number.
struct Observation {
    struct Step {
        PublicState before;
        Move move;
    };

    PublicState now;
    TileSet hand;
    std::vector<Step> past = {}; ///< this hand's moves, from the lead
};

} // namespace parlour::dominoes
