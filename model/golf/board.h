// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/deal_number.h"
#include "model/core/random.h"
#include "model/golf/card.h"

#include <array>

namespace parlour::golf {

constexpr int ColumnCount = 7;
constexpr int ColumnHeight = 5;
constexpr int StockSize = 16;

using Columns = std::array<std::array<Card, ColumnHeight>, ColumnCount>;
using Stock = std::array<Card, StockSize>;

/// Where the 52 cards lie before the first move.
struct Board {
    Columns columns; ///< each with its exposed card last
    Card pile;
    Stock stock; ///< in the order turned

    static Board deal(DealNumber number);
    /// The form that PySolFC's tools and black-hole-solver use.
    QString toText() const;

    bool operator==(const Board&) const = default;
};

/// One of the deals whose shuffle is even.
DealNumber unbiasedDeal(Random& random);

} // namespace parlour::golf
