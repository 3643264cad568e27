// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/observation.h"

namespace parlour::dominoes {

/// What anyone who has watched the hand remembers, beyond the public state.
struct Memory {
    PerSeat<int> tileCounts = {};
    /// The numbers that each seat has turned outwards, of which it probably has more.
    PerSeat<NumberSet> offered = {};

    static Memory atDeal(const Variant& variant);
    /// After all the moves that a seat has seen.
    static Memory of(const Observation& seen);
    void note(Seat seat, const Line& before, const Move& move);
};

/// The things that a thoughtful player notices about a choice. A side's runner is its seat that is
/// nearest to going out.
enum class Trait : std::uint8_t {
    Pips,
    LatePips, ///< the same, counting for more as the line grows
    Double,
    DyingDouble,    ///< a double, counting for more as its number runs out
    FreesDouble,    ///< a double that is kept fits an end
    FollowUps,      ///< how many kept tiles fit
    EndsHeld,       ///< the share of the ends that a kept tile fits
    RunnerEndsHeld, ///< the same, for a runner
    Stranded,       ///< no kept tile fits
    NumbersLost,    ///< how many of the tile's numbers leave the hand with it
    KeptOfCovered,  ///< how many kept tiles have the number that it covers
    EndsOwned,      ///< ends at which only this seat can play
    Squared,        ///< all the ends show one number
    Replies,        ///< how many unseen tiles fit
    NextStuck,      ///< the chance that the next seat cannot play
    PreviousStuck,
    PartnerStuck,
    TheirRunnerStuck,
    OurRunnerStuck, ///< where that is the partner
    OwnNumbers,     ///< ends that show a number which this seat has offered
    NextsNumbers,
    PreviousNumbers,
    PartnersNumbers,
    Closing, ///< nearness to a block, for it with a light hand and against with a heavy one
    Points,
    PointsOffered, ///< what the next seat's tiles are likely to be able to score
    PointsInReach, ///< what the kept tiles could score
    Count
};
using Traits = std::array<float, int(Trait::Count)>;

/// The table as the seat to move sees it.
class Outlook
{
public:
    /// `seen` and `memory` must outlive this.
    Outlook(const PublicState& seen, const Memory& memory, TileSet hand);

    Traits traitsOf(const Move& move) const;

private:
    /// Another seat, as far as it is known.
    struct Other {
        Seat seat = 0;
        TileSet mayHold = {};
        int poolSize = 0;
        int tileCount = 0;

        float chanceOfNone(TileSet wanted) const;
    };

    Other otherAt(Seat seat) const;
    float lightnessOf(TileSet kept) const;

    const PublicState& m_seen;
    const Memory& m_memory;
    TileSet m_hand;
    TileSet m_unseen;
    Other m_next;
    Other m_previous;
    Other m_partner;
};

} // namespace parlour::dominoes
