// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/players/plans.h"

namespace parlour::golf {

/// The caddie's view of a position.
struct Advice {
    Plans plans;       ///< for the aim that was asked for
    double chance = 0; ///< from 0 to 1, to clear the table after the advised move

    /// To play before turning the stock; it may be empty.
    const Line& run() const { return plans.best().run; }
    Move move() const { return plans.best().move(); }
};

/// A round is won by its total, so in its holes only the score counts.
Aim aimIn(const State& state);

/// The hole must not be over.
Advice advise(const Observation& seen, Aim aim = Aim::Win, const std::stop_token& stop = {});
/// The same as the advice's move, without thinking if there is no choice.
Move caddieMove(const Observation& seen, Aim aim = Aim::Win, const std::stop_token& stop = {});

} // namespace parlour::golf
