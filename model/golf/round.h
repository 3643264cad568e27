// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/random.h"
#include "model/golf/board.h"

#include <array>

namespace parlour::golf {

struct Course;

/// How far a round has come. One deal number names all its holes.
struct Round {
    static constexpr int Holes = 9;

    DealNumber number;
    int hole = 0;                               ///< counted from 0
    std::array<std::int8_t, Holes> scores = {}; ///< of the holes before this one
    const Course* course = nullptr;             ///< without one, the holes fall as they may

    bool isOnLastHole() const { return hole == Holes - 1; }

    /// Of the present hole, if there is no course.
    DealNumber deal() const
    {
        Random random(number, Random::Stream::Deal, hole);
        return hole == 0 ? number : unbiasedDeal(random);
    }

    bool operator==(const Round&) const = default;
};

} // namespace parlour::golf
