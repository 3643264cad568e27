// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/deal.h"
#include "model/dominoes/line.h"

namespace parlour::dominoes {

/// How a hand came to its end. In All Fives a play can reach the target in the middle of one.
enum class Ending : std::uint8_t { NotYet, WentOut, Blocked, TargetReached };

/// All that everyone at the table knows. No hand is here, and nothing of the boneyard but its size.
struct PublicState {
    Variant variant;
    Line line;
    Seat turn = 0;
    Seat leader = 0;
    /// The tile that the program lays for its holder; none when the leader may choose.
    std::optional<Tile> opening;
    int tilesToDraw = 0; ///< 0 under rules without drawing
    int passesInARow = 0;
    /// The numbers on which each seat has passed, or last drew.
    PerSeat<NumberSet> lacks = {};

    int handNumber = 1;
    /// Here and below, partners both show the team's.
    PerSeat<int> scores = {};
    PerSeat<int> pointsInPlay = {}; ///< this hand's fives

    Ending ending = Ending::NotYet;
    std::optional<Seat> winner; ///< of the hand: who went out, or a seat of the lightest side
    int award = 0;              ///< what the winner scored from the pips left

    bool isHandOver() const { return ending != Ending::NotYet; }
    /// A seat of the side that has reached the target.
    std::optional<Seat> matchWinner() const;
    bool isOver() const { return isHandOver() && (!variant.isMatch() || matchWinner()); }
    /// A seat of the side that won the match or, with no match, the hand. A single hand of All
    /// Fives goes to the most points, whoever went out.
    std::optional<Seat> gameWinner() const;
    /// The game's winner once that is over, and until then the hand's.
    std::optional<Seat> latestWinner() const { return isOver() ? gameWinner() : winner; }
    std::vector<Seat> sideWith(std::optional<Seat> seat) const;
    /// In this hand, with the award.
    int pointsOf(Seat seat) const;

    /// For a play that leaves this line.
    int pointsForLeaving(const Line& left) const
    {
        return variant.scoresInPlay() ? pointsFor(left.total()) : 0;
    }

    bool isOpeningDue() const { return line.isEmpty() && opening; }
    Move moveWhenNothingFits() const { return tilesToDraw > 0 ? Move::draw() : Move::pass(); }
    TileSet unseenBy(TileSet hand) const { return TileSet::whole() - line.tiles() - hand; }

    bool operator==(const PublicState&) const = default;
};

enum class Fault : std::uint8_t {
    NeedsOpening,
    NeedsLead,
    NeedsEnd,
    NotHeld,
    EndClosed,
    DoesNotFit,
    MustPlay,
    MustDraw,
    NothingToDraw,
    HandIsOver,
    HandIsNotOver
};

/// A hand in play, with what is hidden, and the match that it is part of.
struct State : PublicState {
    PerSeat<TileSet> hands = {};
    std::array<Tile, TileCount> boneyard = {}; ///< the first tilesToDraw, drawn from the last
    DealNumber number;                         ///< gives the later hands, and classic's openings

    static State start(const Variant& variant, const Deal& deal, DealNumber number);

    std::optional<Seat> holderOf(Tile tile) const;
    bool canPlay(Seat seat) const
    {
        return line.isEmpty() || !(hands[seat] & line.fitting()).isEmpty();
    }
    int pipsOfSide(Seat seat) const;
    int pipsAgainst(Seat seat) const;

    std::optional<Fault> check(const Move& move) const;
    std::vector<Move> legalMoves() const;
    /// The move must be legal, here and below.
    State after(const Move& move) const;
    void apply(const Move& move);

    bool operator==(const State&) const = default;

private:
    void beginHand(const Deal& deal, std::optional<Seat> freeLeader);
    void nextHand();
    void lay(const Move& move);
    void endIfBlocked();
    void end(Ending how, std::optional<Seat> winningSeat);
    void credit(PerSeat<int>& tally, Seat seat, int points) const;
};

} // namespace parlour::dominoes
