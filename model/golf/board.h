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

using Columns = std::array<std::array<Card, ColumnHeight>, ColumnCount>;
using Stock = std::array<Card, StockSize>;
using Heights = std::array<std::uint8_t, ColumnCount>;

/// Where the cards lie before the first move. A board in mid-game has fewer than 52.
struct Board {
    Columns columns; ///< each with its exposed card last
    Card pile;
    Stock stock; ///< in the order turned; a short one takes the last places
    Heights heights = {ColumnHeight, ColumnHeight, ColumnHeight, ColumnHeight,
                       ColumnHeight, ColumnHeight, ColumnHeight};
    int stockSize = StockSize;

    static Board deal(DealNumber number);
    std::span<const Card> stockCards() const { return std::span(stock).last(stockSize); }
    /// How many of the 52 were played before this board, and so are nowhere on it.
    int cardsGone() const;
    /// The form that PySolFC's tools and black-hole-solver use.
    QString toText() const;

    bool operator==(const Board&) const = default;
};

/// One of the deals whose shuffle is even.
DealNumber unbiasedDeal(Random& random);

} // namespace parlour::golf
