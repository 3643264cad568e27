// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/board.h"

#include <optional>
#include <vector>

namespace parlour::golf {

/// Whether `card` may go on `top`: one rank apart, with king and ace adjacent.
constexpr bool follows(Rank top, Rank card)
{
    const int apart = (int(card) - int(top) + RankCount) % RankCount;
    return apart == 1 || apart == RankCount - 1;
}

struct Move {
    /// Counted from 0. With none the stock is turned, which on an empty stock gives up.
    std::optional<int> column;

    static constexpr Move turnStock() { return {}; }

    /// The original's keys, "0" to "7".
    QString toText() const;
    static std::optional<Move> fromText(const QString& text);

    bool operator==(const Move&) const = default;
};

enum class Fault : std::uint8_t { EmptyColumn, DoesNotFollow };

/// All that a player can see. The stock is only a count here.
struct Observation {
    Columns columns;
    std::array<std::uint8_t, ColumnCount> heights = {};
    Card top;
    int stockLeft = 0;

    std::optional<Card> exposed(int column) const;
    bool canPlay(int column) const;
    std::vector<int> playableColumns() const;
    int cardsLeft() const;
    /// The column must be playable.
    Observation afterPlaying(int column) const;

    bool operator==(const Observation&) const = default;
};

struct State {
    Observation seen;
    Stock stock;
    bool gaveUp = false;
    int run = 0; ///< cards played since the stock was last turned
    int bestRun = 0;

    static State from(const Board& board);

    bool isWon() const { return seen.cardsLeft() == 0; }
    bool isOver() const;
    /// A point for each card left in the columns or, on a clear, minus one for each in the stock.
    int score() const;

    std::optional<Fault> check(const Move& move) const;
    std::vector<Move> legalMoves() const;
    /// The move must be legal.
    State after(const Move& move) const;

    bool operator==(const State&) const = default;
};

} // namespace parlour::golf
