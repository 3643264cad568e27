// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/players/forecast.h"

namespace parlour::golf {

/// The best that can follow one legal move.
struct Plan {
    Line run;    ///< the cards to play before the stock is turned; empty to turn it at once
    float worth; ///< as a forecast gives it

    Move move() const { return run.empty() ? Move::turnStock() : run.front(); }
};

/// The caddie's plan for each legal move of a position.
struct Plans {
    /// How much work the caddie puts into a position. On a full table the least is more.
    static constexpr int UsualEffort = 100'000;

    std::vector<Plan> ranked; ///< the best first
    int coarseness = 0;       ///< of the stock's model

    /// The hole must not be over.
    static Plans of(const Observation& seen, Aim aim, const std::stop_token& stop,
                    int effort = UsualEffort);

    const Plan& best() const { return ranked.front(); }
    /// The move must be legal.
    const Plan& after(const Move& move) const;
    /// From 0 to 1, if the aim was to win.
    double chanceOf(const Plan& plan) const;
};

/// How much better the next stock card is, if it has this rank, than the average of the unseen
/// cards: in chance to win or in cards, as the aim is. Over those cards it adds up to nothing.
double luckOfDraw(const Observation& seen, Rank drawn, Aim aim, const std::stop_token& stop);

} // namespace parlour::golf
