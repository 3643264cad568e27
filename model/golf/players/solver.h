// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"

namespace parlour::golf {

struct Solution {
    int score = 0; ///< the lowest possible
    Line line;     ///< reaches that score, and ends the hole

    bool isWinnable() const { return score <= 0; }
};

/// Perfect play of the present hole. It looks at the stock, so no fair player may call it.
Solution solve(const State& state);
/// The last of one hole's successive states from which it can be won.
std::optional<int> lastWinnable(std::span<const State> states);

} // namespace parlour::golf
