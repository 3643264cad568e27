// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/board.h"
#include "model/golf/round.h"

#include <QStringList>

#include <optional>
#include <span>
#include <vector>

namespace parlour::golf {

enum class RuleSet : std::uint8_t { Wrap, QueensOnKings, Strict };
inline constexpr std::array RuleSets = {RuleSet::Wrap, RuleSet::QueensOnKings, RuleSet::Strict};

/// As records name them, in the order of RuleSets.
QStringList ruleSetNames();
QString nameOf(RuleSet rules);
/// The first rule set, if the name is none of theirs.
RuleSet ruleSetNamed(const QString& name);
/// What a round should take at most.
int parOf(RuleSet rules);

/// Whether `card` may go on `top`.
constexpr bool follows(RuleSet rules, Rank top, Rank card)
{
    if (rules == RuleSet::Strict && top == Rank::King)
        return false;
    const int apart = top > card ? int(top) - int(card) : int(card) - int(top);
    return apart == 1 || (rules == RuleSet::Wrap && apart == RankCount - 1);
}

/// A point for each card left in the columns or, on a clear, minus one for each in the stock.
constexpr int scoreOf(int cardsLeft, int stockLeft)
{
    return cardsLeft == 0 ? -stockLeft : cardsLeft;
}

struct Move {
    /// Counted from 0. With none the stock is turned, which on an empty stock gives up.
    std::optional<int> column;
    bool startsHole = false;

    static constexpr Move turnStock() { return {}; }
    static constexpr Move nextHole() { return {{}, true}; }

    /// The original's keys, "0" to "7", or "next".
    QString toText() const;
    static std::optional<Move> fromText(const QString& text);

    bool operator==(const Move&) const = default;
};

using Line = std::vector<Move>;

enum class Fault : std::uint8_t { EmptyColumn, DoesNotFollow, HoleIsOver, NoNextHole };

/// How many cards there are of each rank, the aces first.
using RankCounts = std::array<std::uint8_t, RankCount>;

/// All that a player can see or remember. The stock has no order here.
struct Observation {
    RuleSet rules = RuleSet::Wrap;
    Columns columns;
    Heights heights = {};
    Card top;
    int stockLeft = 0;
    RankCounts unseen = {};

    std::optional<Card> exposed(int column) const;
    bool canPlay(int column) const;
    std::vector<int> playableColumns() const;
    int cardsLeft() const;
    /// The column must be playable.
    Observation afterPlaying(int column) const;

    bool operator==(const Observation&) const = default;
};

/// One deal, which in a round is the latest hole.
struct State {
    Observation seen;
    Stock stock;
    bool gaveUp = false;
    int run = 0; ///< cards played since the stock was last turned
    int bestRun = 0;
    std::optional<Round> round = {};

    static State from(const Board& board, RuleSet rules = RuleSet::Wrap);
    /// The start of the round's present hole. On a course that has rules of its own.
    static State from(const Round& round, RuleSet rules);

    /// Null unless this is a round on one.
    const Course* course() const { return round ? round->course : nullptr; }
    /// The cards that have yet to be played.
    Board board() const;

    bool isWon() const { return seen.cardsLeft() == 0; }
    bool isHoleOver() const;
    bool isOver() const;
    /// The deal is cleared, or the round is over at par or better, or on a course with a medal.
    bool isGameWon() const;
    int score() const { return scoreOf(seen.cardsLeft(), seen.stockLeft); }
    /// Of each hole that is over.
    std::vector<int> scores() const;
    int total() const;
    /// Of a round's first holes.
    int par(int holes = Round::Holes) const;
    /// In a round, against the par for the holes that are over.
    int overPar() const;
    int gameScore() const { return round ? total() : score(); }

    std::optional<Fault> check(const Move& move) const;
    std::vector<Move> legalMoves() const;
    /// The move must be legal.
    State after(const Move& move) const;

    bool operator==(const State&) const = default;
};

/// The pile after one hole's successive states, its bottom card first.
std::vector<Card> pileOf(std::span<const State> states);

} // namespace parlour::golf
