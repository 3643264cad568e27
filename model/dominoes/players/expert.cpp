// SPDX-License-Identifier: MIT
#include "model/dominoes/players/expert.h"

#include "model/dominoes/players/club.h"
#include "model/dominoes/players/guesser.h"

#include <cmath>

namespace parlour::dominoes {
namespace {

constexpr int MovesToTry = 40'000;
constexpr int MostGuesses = 3000;

/// Takes the match as a race in which points come in lumps, the same for every side.
double chanceOfMatch(const PublicState& state, Seat seat)
{
    const Variant& variant = state.variant;
    if (const std::optional<Seat> winner = state.matchWinner())
        return variant.isSameSide(*winner, seat) ? 1 : 0;
    const double lump = variant.rules == RuleSet::Fives ? 15 : 28;
    const int ours = variant.target - state.scores[seat];
    double odds = 1;
    for (Seat side = 0; side < variant.sides(); ++side) {
        if (variant.isSameSide(side, seat))
            continue;
        const int theirs = variant.target - state.scores[side];
        // The logistic curve, scaled by 1.7, is close to the normal one.
        odds += std::exp(1.7 * (ours - theirs) / std::sqrt(lump * (ours + theirs + lump)));
    }
    return 1 / odds;
}

/// What a finished hand is worth to a seat. Points count a little even when the result is settled.
double worthOf(const PublicState& state, Seat seat)
{
    const Variant& variant = state.variant;
    int lead = 0;
    for (Seat side = 0; side < variant.sides(); ++side)
        lead += variant.isSameSide(side, seat) ? state.pointsOf(side) : -state.pointsOf(side);
    if (variant.isMatch())
        return chanceOfMatch(state, seat) + lead * 0.0001;
    const std::optional<Seat> winner = state.gameWinner();
    return (!winner ? 0.5 : variant.isSameSide(*winner, seat) ? 1 : 0) + lead * 0.0005;
}

/// To the end of the hand, each seat seeing only its own tiles. Returns the number of moves.
int playOut(State& state, const PerSeat<Player>& styles, Random random)
{
    int moves = 0;
    for (; !state.isHandOver(); ++moves) {
        const TileSet hand = state.hands[state.turn];
        const Player style = styles[state.turn];
        state.apply(!state.canPlay(state.turn)  ? state.moveWhenNothingFits()
                    : style == Player::Club     ? clubMove(state, hand)
                    : style == Player::Heaviest ? heaviestMove(state, hand)
                                                : randomMove(state, hand, random));
    }
    return moves;
}

} // namespace

std::vector<Choice> weighChoices(const Observation& seen, const std::stop_token& stop)
{
    std::vector<Choice> choices;
    seen.now.line.forEachChoice(seen.hand, [&](const Move& move) { choices.push_back({move}); });
    if (choices.empty())
        return {{seen.now.moveWhenNothingFits()}};
    if (choices.size() == 1)
        return choices;

    Random random(seen.past.size());
    Guesser guesser(seen, random);
    int guesses = 0;
    for (int moves = 0; moves < MovesToTry && guesses < MostGuesses && !stop.stop_requested();) {
        const Guess guess = guesser.next();
        // Every choice meets the same tiles and the same luck, so that differences are its own.
        const Random luck(random.next());
        for (Choice& choice : choices) {
            State state = guess.state.after(choice.move);
            moves += 1 + playOut(state, guess.styles, luck);
            choice.worth += worthOf(state, seen.now.turn);
        }
        ++guesses;
    }
    for (Choice& choice : choices)
        choice.worth /= std::max(guesses, 1);
    std::ranges::stable_sort(choices, std::greater(), &Choice::worth);
    return choices;
}

} // namespace parlour::dominoes
