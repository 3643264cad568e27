// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/deal.h"
#include "model/dominoes/line.h"

namespace parlour::dominoes {

/// How a hand came to its end. Where ends score, a play can reach the target in the middle of one.
enum class Ending : std::uint8_t { NotYet, WentOut, Blocked, TargetReached };

/// Something about a move's score that the table has to explain.
struct Twist {
    enum class Kind : std::uint8_t {
        None,
        Bust,    ///< `points` would have passed an exact finish, so none were scored
        Chip,    ///< `points` were added for going out
        Capicua, ///< `points` were added for going out with a tile that fitted either end
        Reset    ///< the hand's winners scored nothing, and the losers lost their `points`
    };

    Kind kind = Kind::None;
    int points = 0;

    bool operator==(const Twist&) const = default;
};

/// All that everyone at the table knows. No hand is here, and nothing of the boneyard but its size.
struct PublicState {
    Variant variant;
    Line line;
    Seat turn = 0;
    Seat leader = 0;
    /// The tile that the program lays for its holder; none when the leader may choose.
    std::optional<Tile> opening;
    Seat lastToLay = 0;    ///< in a blocked hand, the blocker
    int tilesToDraw = 0;   ///< without any reserve, and 0 under rules without drawing
    bool hasDrawn = false; ///< in this turn
    int passesInARow = 0;
    /// The numbers on which each seat has passed, or last drew.
    PerSeat<NumberSet> lacks = {};

    int handNumber = 1;
    /// Here and below, partners both show the team's.
    PerSeat<int> scores = {};
    PerSeat<int> pointsInPlay = {}; ///< what the ends have scored in this hand
    Twist twist = {};               ///< of the latest move

    Ending ending = Ending::NotYet;
    std::optional<Seat>
        winner;    ///< of the hand: who went out, or a seat of the side that took the block
    int award = 0; ///< what the winner scored for that, with any chip or capicúa

    bool isHandOver() const { return ending != Ending::NotYet; }
    /// A seat of the side that has reached the target.
    std::optional<Seat> matchWinner() const;
    bool isOver() const { return isHandOver() && (!variant.isMatch() || matchWinner()); }
    /// A seat of the side that won the match or, with no match, the hand. Where ends score, a
    /// single hand goes to the most points, whoever went out.
    std::optional<Seat> gameWinner() const;
    /// The game's winner once that is over, and until then the hand's.
    std::optional<Seat> latestWinner() const { return isOver() ? gameWinner() : winner; }
    std::vector<Seat> sideWith(std::optional<Seat> seat) const;
    /// In this hand, with the award.
    int pointsOf(Seat seat) const;

    /// Whether so many more points would take a seat past an exact finish.
    bool isBust(Seat seat, int points) const
    {
        return variant.hasExactFinish() && scores[seat] + points > variant.target;
    }
    /// What a play that leaves this line is worth, with any chip, before isBust() has its say.
    int worthOfLeaving(const Line& left, bool goesOut) const
    {
        return variant.pointsFor(left.total()) + (goesOut && variant.hasChip() ? 1 : 0);
    }
    /// What the seat to move would really score by it.
    int pointsForLeaving(const Line& left, bool goesOut) const
    {
        const int points = worthOfLeaving(left, goesOut);
        return isBust(turn, points) ? 0 : points;
    }

    bool isOpeningDue() const { return line.isEmpty() && opening; }
    int tilesInBoneyard() const { return tilesToDraw + variant.reserve(); }
    bool canDraw() const
    {
        return tilesToDraw > 0 && (!hasDrawn || variant.drawing() != DrawRule::One);
    }
    Move moveWhenNothingFits() const { return canDraw() ? Move::draw() : Move::pass(); }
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
    HasDrawn,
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
    void scoreEnds(bool goesOut);
    void endIfBlocked();
    void end(Ending how, std::optional<Seat> winningSeat);
    void credit(PerSeat<int>& tally, Seat seat, int points) const;
};

} // namespace parlour::dominoes
