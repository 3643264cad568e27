// SPDX-License-Identifier: MIT
#include "model/dominoes/players/prospects.h"

#include <cmath>

namespace parlour::dominoes {
namespace {

/// About how many points come at a time.
double lumpOf(const Variant& variant)
{
    if (variant.scoresInPlay())
        return variant.book().counting == Counting::Fives ? 15 : 4;
    return variant.award() == Award::OnePoint ? 1 : variant.award() == Award::AllPips ? 40 : 28;
}

/// An exact finish takes a few turns to hit, however near it is.
double distanceToGo(const PublicState& state, Seat seat)
{
    const int left = state.variant.target - state.scores[seat];
    return state.variant.hasExactFinish() ? std::hypot(left, 7) : left;
}

double chanceOfMatch(const PublicState& state, Seat seat)
{
    const Variant& variant = state.variant;
    if (const std::optional<Seat> winner = state.matchWinner())
        return variant.isSameSide(*winner, seat) ? 1 : 0;
    if (variant.hasReset()) {
        // A side either wins every hand that it still needs, or all is level again.
        const int lead = state.scores[seat] - state.scores[variant.seatAfter(seat)];
        const double run = std::ldexp(1, std::abs(lead) - variant.target);
        return lead == 0 ? 0.5 : 0.5 + std::copysign(run, lead) / 2;
    }
    // Otherwise it is a race in which points come in lumps, the same for every side.
    const double lump = lumpOf(variant);
    const double ours = distanceToGo(state, seat);
    double odds = 1;
    for (Seat side = 0; side < variant.sides(); ++side) {
        if (variant.isSameSide(side, seat))
            continue;
        const double theirs = distanceToGo(state, side);
        // The logistic curve, scaled by 1.7, is close to the normal one.
        odds += std::exp(1.7 * (ours - theirs) / std::sqrt(lump * (ours + theirs + lump)));
    }
    return 1 / odds;
}

} // namespace

int pointsOpenTo(const PublicState& seen, Seat seat, TileSet tiles, const Line& line)
{
    int sum = 0;
    for (const End end : line.openEnds()) {
        const TileSet matching = tiles & TileSet::having(line.numberAt(end));
        for (const Tile tile : matching) {
            const int points = seen.variant.pointsFor(line.totalWith(tile, end));
            // To let a seat hit an exact finish is worse than to give it any score.
            const bool finishes = seen.isBust(seat, points + 1);
            sum += seen.isBust(seat, points) ? 0 : finishes ? 20 : points;
        }
    }
    return sum;
}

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

} // namespace parlour::dominoes
