// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/deal_number.h"
#include "model/dominoes/move.h"

namespace parlour::dominoes {

constexpr int MostSeats = 4;
constexpr int HandSize = 7;

/// Counted from 0 in the order of play.
using Seat = int;
template <class T>
using PerSeat = std::array<T, MostSeats>;

enum class RuleSet : std::uint8_t { Classic, Block };

/// Who plays with whom, and at what.
struct Table {
    int seats = 2;
    bool partners = false; ///< four seats only; partners sit opposite
    RuleSet rules = RuleSet::Classic;

    bool isSameSide(Seat one, Seat other) const
    {
        return one == other || (partners && one % 2 == other % 2);
    }

    bool operator==(const Table&) const = default;
};

/// The tiles that have been laid, as far as the rules care.
struct Line {
    TileSet tiles;
    std::array<int, Ends.size()> ends = {};

    bool isEmpty() const { return tiles.isEmpty(); }
    int numberAt(End end) const { return ends[int(end)]; }
    bool fits(Tile tile, End end) const { return !isEmpty() && tile.has(numberAt(end)); }
    /// Every way in which `hand` can add to the line.
    std::vector<Move> playsFrom(TileSet hand) const;

    bool operator==(const Line&) const = default;
};

/// All that one seat can see. No other hand is here.
struct Observation {
    Table table;
    Seat seat = 0;
    TileSet hand;
    Line line;
};

struct Result {
    bool isBlocked = false;
    std::vector<Seat> winners; ///< empty for a draw
    PerSeat<int> pips = {};
    PerSeat<int> points = {}; ///< partners both show the team's
};

enum class Fault : std::uint8_t { NeedsLead, NeedsEnd, NotHeld, DoesNotFit, MustPlay };

struct State {
    Table table;
    PerSeat<TileSet> hands = {};
    Line line = {};
    /// Before the lead, the holder of the opening tile.
    Seat turn = 0;
    Tile opening = {};
    int passesInARow = 0;

    /// The deal's number picks among the openings, of which there must be one.
    static State start(const Table& table, const PerSeat<TileSet>& hands, DealNumber number);
    /// Classic opens with any double dealt; block with the highest, or else the heaviest tile.
    std::vector<Tile> openings() const;

    std::optional<Seat> holderOf(Tile tile) const;
    Observation observation() const;
    bool canPlay(Seat seat) const { return !line.playsFrom(hands[seat]).empty(); }

    bool isOver() const;
    /// Nobody has won or scored until the hand is over.
    Result result() const;

    std::optional<Fault> check(const Move& move) const;
    std::vector<Move> legalMoves() const;
    /// The move must be legal.
    State after(const Move& move) const;

    bool operator==(const State&) const = default;
};

} // namespace parlour::dominoes
