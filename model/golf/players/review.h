// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"

#include <span>
#include <stop_token>

namespace parlour::golf {

/// A finished hole, as the caddie and the solver see it.
struct Review {
    enum class Verdict : std::uint8_t { Won, Unwinnable, Mistake, BadLuck };

    struct Position {
        double chance = 0; ///< the caddie's, which does not look at the stock
        int bestScore = 0; ///< the solver's, which does
        Move caddies = {}; ///< its move here, unless the hole is over

        bool isWinnable() const { return bestScore <= 0; }
    };

    /// The move that lost the deal.
    struct Slip {
        double chance = 0; ///< after that move
        Move saving;       ///< of those that kept the deal winnable, the one that looked best
        double savingChance = 0;
    };

    std::vector<Position> positions; ///< one more than there are moves
    Verdict verdict = Verdict::Won;
    /// Before the move that lost the deal, or else the first that cost a point, or else 0.
    int turningPoint = 0;
    std::optional<Slip> slip = {};
};

/// Move `i` leads from state `i` to the next, and the last state ends the hole.
Review reviewOf(std::span<const State> states, std::span<const Move> moves,
                const std::stop_token& stop = {});

/// The last of one hole's successive states from which it can be won. It looks at the stock.
std::optional<int> lastWinnable(std::span<const State> states);

} // namespace parlour::golf
