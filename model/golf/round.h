// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/random.h"
#include "model/golf/board.h"

#include <array>

namespace parlour::golf {

/// How far a round has come. One deal number names all its holes, which fall as they may.
struct Round {
    static constexpr int Holes = 9;

    DealNumber number;
    int hole = 0;                               ///< counted from 0
    std::array<std::int8_t, Holes> scores = {}; ///< of the holes before this one

    bool isOnLastHole() const { return hole == Holes - 1; }

    DealNumber deal() const
    {
        Random random(number, Random::Stream::Deal, hole);
        return hole == 0 ? number : unbiasedDeal(random);
    }

    bool operator==(const Round&) const = default;
};

} // namespace parlour::golf
