// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/observation.h"
#include "model/dominoes/players/instinct.h"

#include <unordered_map>

namespace parlour::dominoes {

/// The ways in which a seat may be playing.
enum class Style : std::uint8_t { Random, Heaviest, Club, Thoughtful, Count };

/// One way that the hidden tiles may lie, and how each seat may be playing.
struct Guess {
    State state;
    Memory memory;
    PerSeat<Style> styles = {};
};

/// Deals the unseen tiles in ways that fit all that has been seen.
///
/// Every tile that another seat was dealt or drew is a slot. The lead, passes and draws rule some
/// tiles out of each slot. Guesses come from swapping tiles between slots (a Metropolis chain),
/// favouring hands with which a seat would probably have played as it did. Nobody says how a seat
/// plays, so that is guessed too: at random, heaviest first, as Club does, or as a thoughtful
/// person might.
class Guesser
{
public:
    /// `seen` must outlive this.
    Guesser(const Observation& seen, Random& random);

    Guess next();
    /// So far, in the units of Instinct::work().
    int work() const { return m_swapsTried + 2 * m_instinct.work(); }

private:
    static constexpr Seat Boneyard = MostSeats;
    using PerStyle = std::array<double, int(Style::Count)>;

    struct Slot {
        Seat owner = Boneyard;
        TileSet allowed = TileSet::whole();
        int since = 0; ///< the first step at which the owner held it
        Tile tile = {};
    };
    /// A move that says something about the hand that made it.
    struct Clue {
        int step = 0;
        TileSet laidSince; ///< what the seat held then and has laid by now
        /// By the hand held, since the same hands come up again and again.
        std::unordered_map<std::uint32_t, PerStyle> chances = {};
    };

    void readThePast();
    void noteLaid(Seat seat, Tile tile);
    bool place(Tile tile, std::vector<bool>& isFilled, std::vector<bool>& isTried);
    PerStyle chancesOf(int step, TileSet hand) const;
    PerStyle oddsOf(Seat seat);
    void trySwap();

    const Observation& m_seen;
    Random& m_random;
    Instinct m_instinct;
    std::vector<Memory> m_memories; ///< before each step, and now
    std::vector<Slot> m_slots;      ///< the hands' first, and each seat's oldest first
    int m_heldCount = 0;
    int m_swapsTried = 0;
    PerSeat<std::vector<Clue>> m_clues;
    PerSeat<PerStyle> m_odds = {};
};

} // namespace parlour::dominoes
