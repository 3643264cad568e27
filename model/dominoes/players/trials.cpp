// SPDX-License-Identifier: MIT
#include "model/dominoes/players/trials.h"

#include "model/dominoes/players/club.h"
#include "model/dominoes/players/players.h"

namespace parlour::dominoes {

State Trials::endAfter(Guess guess, const Move& move, Random luck)
{
    play(guess, move);
    playOut(guess, luck);
    return guess.state;
}

State Trials::endOf(Guess guess, Random luck)
{
    playOut(guess, luck);
    return guess.state;
}

void Trials::play(Guess& guess, const Move& move)
{
    guess.memory.note(guess.state.turn, guess.state.line, move);
    guess.state.apply(move);
    ++m_movesTried;
}

void Trials::playOut(Guess& guess, Random& luck)
{
    while (!guess.state.isHandOver())
        play(guess, moveIn(guess, luck));
}

/// Each seat sees only its own tiles.
Move Trials::moveIn(const Guess& guess, Random& luck) const
{
    const State& state = guess.state;
    const TileSet hand = state.hands[state.turn];
    if (!state.canPlay(state.turn))
        return state.moveWhenNothingFits();
    switch (guess.styles[state.turn]) {
    case Style::Random:
        return randomMove(state, hand, luck);
    case Style::Heaviest:
        return heaviestMove(state, hand);
    case Style::Club:
        return clubMove(state, hand);
    default:
        return m_seat && state.variant.isSameSide(state.turn, *m_seat)
                   ? m_instinct.likeliestMove(state, guess.memory, hand)
                   : m_instinct.anyMove(state, guess.memory, hand, luck);
    }
}

} // namespace parlour::dominoes
