// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/players/guesser.h"

namespace parlour::dominoes {

/// Plays guessed hands to their end for one seat, and counts the work that this takes.
class Trials
{
public:
    /// That seat's side makes its likeliest moves. With no seat, all sides play alike.
    Trials(const Variant& variant, std::optional<Seat> seat) : m_seat(seat), m_instinct(variant) {}

    int work() const { return m_movesTried + m_instinct.work(); }
    /// How the hand ends if it goes on with this move.
    State endAfter(Guess guess, const Move& move, Random luck);
    /// The same with no move given. An opening must not be due.
    State endOf(Guess guess, Random luck);

private:
    void play(Guess& guess, const Move& move);
    void playOut(Guess& guess, Random& luck);
    Move moveIn(const Guess& guess, Random& luck) const;

    std::optional<Seat> m_seat;
    Instinct m_instinct;
    int m_movesTried = 0;
};

} // namespace parlour::dominoes
