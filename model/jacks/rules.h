// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/deal_number.h"
#include "model/jacks/move.h"

#include <vector>

namespace parlour::jacks {

constexpr int TopLevel = JackCount;

enum class Phase : std::uint8_t { Ready, Thrown, InFlight, Won };
enum class Outcome : std::uint8_t { Caught, TooFew, TooMany, Dropped };
enum class Fault : std::uint8_t { OutOfOrder, ImpossibleThrow, TooSoon, TooLate, IntoWall };

/// Throw number `index` of a deal. The ball stays up for 1.4 times the shortest route, and a
/// second.
Throw dealThrow(DealNumber deal, int index, int level);

struct State {
    DealNumber deal;
    Phase phase = Phase::Ready;
    int level = 1;   ///< how many jacks are needed
    int cleared = 0; ///< the highest level so far
    int misses = 0;
    int throws = 0;

    /// These keep their last values between throws.
    Throw thrown = {};
    Cell hand = thrown.landing;
    JackSet held = {};
    Tick now = 0;
    Tick nextStep = 0; ///< the earliest tick at which the hand can move again
    std::optional<Outcome> outcome = {};

    bool isOver() const { return phase == Phase::Won; }
    int holding() const { return int(held.count()); }
    Throw nextThrow() const { return dealThrow(deal, throws, level); }

    std::optional<Fault> check(const Move& move) const;
    /// Steps are listed at their earliest tick, and a wait to the landing; later ticks are legal
    /// too.
    std::vector<Move> legalMoves() const;
    /// The move must be legal.
    State after(const Move& move) const;

    bool operator==(const State&) const = default;
};

} // namespace parlour::jacks
