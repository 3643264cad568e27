// SPDX-License-Identifier: MIT
#pragma once

#include <array>
#include <cstdint>

namespace parlour::dominoes {

constexpr int MostSeats = 4;

/// Counted from 0 in the order of play.
using Seat = int;
template <class T>
using PerSeat = std::array<T, MostSeats>;

enum class RuleSet : std::uint8_t { Classic, Block, Draw, Fives };
inline constexpr std::array RuleSets = {RuleSet::Classic, RuleSet::Block, RuleSet::Draw,
                                        RuleSet::Fives};

/// Who plays with whom, and at what.
struct Variant {
    static constexpr int HighestTarget = 1000;

    int seats = 2;
    bool partners = false; ///< four seats only; partners sit opposite
    RuleSet rules = RuleSet::Classic;
    int target = 0; ///< the score that wins the match; 0 for a single hand

    constexpr bool isMatch() const { return target > 0; }
    constexpr bool hasDrawing() const { return rules == RuleSet::Draw || rules == RuleSet::Fives; }
    constexpr bool hasSpinner() const { return rules == RuleSet::Fives; }
    constexpr bool scoresInPlay() const { return rules == RuleSet::Fives; }
    /// Whether anyone can have points before the hand is over.
    constexpr bool keepsScore() const { return isMatch() || scoresInPlay(); }
    /// Whether a seat may pass while a tile fits.
    constexpr bool hasFreePass() const { return rules == RuleSet::Classic; }
    constexpr int handSize() const { return hasDrawing() && seats > 2 ? 5 : 7; }
    constexpr int usualTarget() const
    {
        return rules != RuleSet::Fives ? 100 : seats == 2 ? 250 : 200;
    }

    constexpr Seat seatAfter(Seat seat) const { return seat + 1 == seats ? 0 : seat + 1; }
    static constexpr Seat seatOpposite(Seat seat) { return (seat + 2) % MostSeats; }
    /// A side is a pair of partners or a seat alone, and is numbered as its first seat is.
    constexpr int sides() const { return partners ? 2 : seats; }
    constexpr Seat sideOf(Seat seat) const { return partners ? seat % 2 : seat; }
    constexpr bool isSameSide(Seat one, Seat other) const { return sideOf(one) == sideOf(other); }

    bool operator==(const Variant&) const = default;
};

} // namespace parlour::dominoes
