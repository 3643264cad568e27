// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/deal_number.h"
#include "model/core/random.h"
#include "model/golf/card.h"

#include <array>
#include <span>

namespace parlour::golf {

constexpr int ColumnCount = 7;
constexpr int ColumnHeight = 5;
constexpr int StockSize = 16;
constexpr int LongestStock = 24; ///< on a course

using Columns = std::array<std::array<Card, ColumnHeight>, ColumnCount>;
using Stock = std::array<Card, LongestStock>;
using Heights = std::array<std::uint8_t, ColumnCount>;

/// How many cards a hole of a course deals to each place. Together they are always whole suits, so
/// none is left over, and whatever the player has not seen is in the stock.
struct Shape {
    Heights heights = {};
    int stockSize = 0;

    int columnCards() const;
    /// With the card that starts the pile.
    int packSize() const { return columnCards() + 1 + stockSize; }
};

/// Where the cards lie before the first move. A board in mid-game has fewer than 52.
struct Board {
    Columns columns; ///< each with its exposed card last
    Card pile;
    Stock stock; ///< in the order turned; a short one takes the last places
    Heights heights = {ColumnHeight, ColumnHeight, ColumnHeight, ColumnHeight,
                       ColumnHeight, ColumnHeight, ColumnHeight};
    int stockSize = StockSize;
    int packSize = DeckSize;

    static Board deal(DealNumber number);
    /// A pack of three suits has no clubs.
    static Board deal(const Shape& shape, Random& random);
    std::span<const Card> stockCards() const { return std::span(stock).last(stockSize); }
    /// How many of the pack were played before this board, and so are nowhere on it.
    int cardsGone() const;
    /// The form that PySolFC's tools and black-hole-solver use.
    QString toText() const;

    bool operator==(const Board&) const = default;
};

/// One of the deals whose shuffle is even.
DealNumber unbiasedDeal(Random& random);

} // namespace parlour::golf
