// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/variants/house.h"
#include "model/dominoes/variants/rule_set.h"

namespace parlour::dominoes {

constexpr int MostSeats = 4;

/// Counted from 0 in the order of play.
using Seat = int;
template <class T>
using PerSeat = std::array<T, MostSeats>;

/// Who plays with whom, and at what.
struct Variant {
    static constexpr int HighestTarget = 1000;
    /// Where a hand is worth one point.
    static constexpr int HandsToWin = 6;

    int seats = 2;
    bool partners = false; ///< four seats only; partners sit opposite
    RuleSet rules = RuleSet::Classic;
    int target = 0; ///< the score that wins the match; 0 for a single hand
    House house = {};

    constexpr Variant with(const House& other) const
    {
        return {seats, partners, rules, target, other};
    }

    /// For what no house rule can change.
    constexpr const RuleBook& book() const { return bookOf(rules); }
    constexpr bool isMatch() const { return target > 0; }
    constexpr int usualTarget() const
    {
        return award() == Award::OnePoint ? HandsToWin : book().target.at(seats);
    }
    constexpr ScoreKeeping scoreKeeping() const
    {
        if (!isMatch())
            return ScoreKeeping::Figures;
        const bool marksFit = award() == Award::OnePoint && sides() == 2 && target <= HandsToWin;
        return marksFit ? ScoreKeeping::Marks : book().scoreKeeping;
    }
    constexpr bool hasFreePass() const { return book().hasFreePass; }
    constexpr bool hasExactFinish() const { return book().hasExactFinish && isMatch(); }
    constexpr bool scoresInPlay() const { return book().counting != Counting::None; }
    /// Whether anyone can have points before the hand is over.
    constexpr bool keepsScore() const { return isMatch() || scoresInPlay(); }
    /// Whether hands are won, and not only points on the way to winning a match.
    constexpr bool countsHands() const { return award() != Award::None || !isMatch(); }
    /// What ends that come to `total` are worth.
    constexpr int pointsFor(int total) const
    {
        const int fives = total % 5 == 0 ? total / 5 : 0;
        const int threes = total % 3 == 0 ? total / 3 : 0;
        return book().counting == Counting::Fives ? 5 * fives : scoresInPlay() ? fives + threes : 0;
    }

    constexpr int handSize() const { return house.valueOr(HouseRule::Hand, book().hand.at(seats)); }
    constexpr LaterLead laterLead() const
    {
        return house.valueOr(HouseRule::Lead, book().laterLead);
    }
    constexpr BlockRule blockRule() const { return house.valueOr(HouseRule::Block, book().block); }
    constexpr TieRule tieRule() const { return house.valueOr(HouseRule::Tie, TieRule::Nobody); }
    constexpr Award award() const { return house.valueOr(HouseRule::Award, book().award); }
    constexpr int capicua() const { return house.valueOr(HouseRule::Capicua, 0); }
    constexpr DrawRule drawing() const { return house.valueOr(HouseRule::Draw, book().drawing); }
    constexpr bool hasDrawing() const { return drawing() != DrawRule::None; }
    constexpr int reserve() const { return house.valueOr(HouseRule::Reserve, 0); }
    constexpr bool hasSpinner() const
    {
        return house.valueOr(HouseRule::Spinner, book().hasSpinner);
    }
    constexpr bool hasChip() const { return house.valueOr(HouseRule::Chip, book().hasChip); }
    constexpr bool hasReset() const
    {
        return house.valueOr(HouseRule::Reset, book().hasReset) && award() == Award::OnePoint;
    }

    constexpr Seat seatAfter(Seat seat) const { return seat + 1 == seats ? 0 : seat + 1; }
    static constexpr Seat seatOpposite(Seat seat) { return (seat + 2) % MostSeats; }
    /// The seat itself, if it plays alone.
    constexpr Seat partnerOf(Seat seat) const { return partners ? seatOpposite(seat) : seat; }
    /// A side is a pair of partners or a seat alone, and is numbered as its first seat is.
    constexpr int sides() const { return partners ? 2 : seats; }
    constexpr Seat sideOf(Seat seat) const { return partners ? seat % 2 : seat; }
    constexpr bool isSameSide(Seat one, Seat other) const { return sideOf(one) == sideOf(other); }

    bool operator==(const Variant&) const = default;
};

} // namespace parlour::dominoes
