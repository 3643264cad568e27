// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/observation.h"

namespace parlour::dominoes {

/// One way in which a move is better than another, that the seat to move can check for itself.
///
/// A seat "may hold" every unseen tile but for those with a number on which it was stuck. While
/// there are tiles to draw, it may come to hold any.
struct Fact {
    enum class Kind : std::uint8_t {
        NeedlessPass,   ///< the worse move is a pass
        Finish,         ///< the better one scores enough to win the match
        Bust,           ///< the better one scores, and the worse would pass an exact finish
        Points,         ///< what each scores
        FinishOffered,  ///< how many tiles that `seat` may hold would then win it the match
        PointsOffered,  ///< the most that `seat` could then score
        ScoresOffered,  ///< how many tiles that `seat` may hold would then score
        BlockMissed,    ///< only the better one blocks the hand; the pips that each keeps
        BlockMade,      ///< only the worse one does; the same
        NextStuck,      ///< only the better one leaves nothing but numbers that `seat` lacks
        WeakNumber,     ///< only the better one leaves `number`, which the opponent `seat` lacks
        PartnerShutOut, ///< only the worse one leaves `number`, which the partner `seat` lacks
        OwnEnd,         ///< only the better one leaves `number`, which nobody else can have
        DoubleKept,     ///< only the better one is a double
        DoubleStranded, ///< only the better one leaves `number`, whose double both keep
        FollowUps,      ///< how many of the kept tiles then fit
        NumberGivenUp,  ///< how many different numbers are kept; only the worse one loses `number`
        Replies,        ///< how many tiles that `seat` may hold then fit
        PartnersNumber, ///< only the better one leaves `number`, which the partner has turned out
        TheirNumber,    ///< only the worse one leaves `number`, which `seat` has turned out
        Pips,           ///< of each tile
        Count
    };

    Kind kind = Kind::Points;
    /// Roughly how much it matters.
    double weight = 0;
    /// The amount that the kind names, for each of the two moves.
    int better = 0;
    int worse = 0;
    int number = 0;
    Seat seat = 0;
    /// Tiles of the mover's own that it is about.
    TileSet tiles = {};
};

/// All that speak for `better` against `worse`, the weightiest first. `better` must lay a tile.
std::vector<Fact> factsFor(const Observation& seen, const Move& better, const Move& worse);

} // namespace parlour::dominoes
