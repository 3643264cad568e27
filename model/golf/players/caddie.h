// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"

#include <stop_token>

namespace parlour::golf {

/// The caddie's view of a position. A chance is from 0 to 1, if the caddie plays on from there.
struct Advice {
    struct Option {
        Move move;
        double chance;
    };

    Line run;                    ///< to play before turning the stock; it may be empty
    std::vector<Option> options; ///< every legal move
    double chance = 0;

    Move move() const { return run.empty() ? Move::turnStock() : run.front(); }
    /// The move must be legal.
    double chanceAfter(const Move& move) const;
};

/// Plays to win, and between equal chances for the score. The hole must not be over.
Advice advise(const Observation& seen, const std::stop_token& stop = {});
/// The same as the advice's move, without thinking if there is no choice.
Move caddieMove(const Observation& seen, const std::stop_token& stop = {});

} // namespace parlour::golf
