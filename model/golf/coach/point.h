// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"

namespace parlour::golf {

/// A fact of the position that speaks for one run against another. A run is the cards that are
/// played before the stock is turned, so it may be empty. A card's hosts are the cards that it
/// could still go on: those in the stock, and those in the columns that do not lie under it.
struct Point {
    enum class Kind : std::uint8_t {
        Clears,     ///< the better run takes all `count` cards
        FreeCards,  ///< it takes `count` cards, and the other turns the stock at once
        LongerRun,  ///< it takes `count` cards, and no run from the other's first more than
                    ///< `against`
        KeepsHost,  ///< it keeps the other's first card, one of `count` hosts of `cards[1]`
        TakesHard,  ///< it takes `cards[0]`, which the other leaves with `count` hosts
        FreesHard,  ///< it uncovers `cards[0]`, which then has `count` hosts
        KeepsLink,  ///< it keeps the other's first card for the run `cards`, of `count` cards
        Prepares,   ///< after it a stock card can start the run `cards`, of `count` cards, where
                    ///< after the other it starts `against` at most
        Opens,      ///< it uncovers `cards[0]`, and then `count` stock cards give a move, not
                    ///< `against`
        TallColumn, ///< it takes `cards[0]` from `column`, of `count` cards, and the other starts
                    ///< in one of `against`
        CanWait,    ///< it keeps the other's first card, which is the last of its column
    };

    Kind kind;
    int count = 0;
    int against = 0;
    std::vector<Card> cards = {};
    int column = 0;

    bool operator==(const Point&) const = default;
};

/// The weightiest simple fact for `better`, if there is one. The runs must start differently.
std::optional<Point> pointFor(const Observation& seen, const Line& better, const Line& other);

/// The cards of a run that takes as many as any.
std::vector<Card> longestRunOf(const Observation& seen);

} // namespace parlour::golf
