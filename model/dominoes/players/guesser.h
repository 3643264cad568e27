// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/players/players.h"

namespace parlour::dominoes {

/// One way that the hidden tiles may lie, and how each seat may be playing.
struct Guess {
    State state;
    PerSeat<Player> styles = {};
};

/// Deals the unseen tiles in ways that fit all that has been seen.
///
/// Every tile that another seat was dealt or drew is a slot. The lead, passes and draws rule some
/// tiles out of each slot. Guesses come from swapping tiles between slots (a Metropolis chain),
/// favouring hands with which a seat would probably have played as it did. Nobody says how a seat
/// plays, so that is guessed too: at random, heaviest first, or as Club does.
class Guesser
{
public:
    /// `seen` must outlive this.
    Guesser(const Observation& seen, Random& random);

    Guess next();

private:
    static constexpr Seat Boneyard = MostSeats;
    static constexpr std::array Styles = {Player::Random, Player::Heaviest, Player::Club};
    using PerStyle = std::array<double, Styles.size()>;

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
    };

    void readThePast();
    void noteLaid(Seat seat, Tile tile);
    bool place(Tile tile, std::vector<bool>& isFilled, std::vector<bool>& isTried);
    PerStyle oddsOf(Seat seat) const;
    void trySwap();

    const Observation& m_seen;
    Random& m_random;
    std::vector<Slot> m_slots; ///< the hands' first, and each seat's oldest first
    int m_heldCount = 0;
    PerSeat<std::vector<Clue>> m_clues;
    PerSeat<PerStyle> m_odds = {};
};

} // namespace parlour::dominoes
