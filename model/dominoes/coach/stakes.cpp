// SPDX-License-Identifier: MIT
#include "model/dominoes/coach/stakes.h"

#include "model/dominoes/players/prospects.h"

namespace parlour::dominoes {
namespace {

PublicState withHandWonBy(PublicState state, Seat winner)
{
    const Variant& variant = state.variant;
    if (variant.hasReset() && state.scores[variant.seatAfter(winner)] > 0) {
        state.scores = {};
        return state;
    }
    for (const Seat seat : state.sideWith(winner)) {
        state.scores[seat] += usualMargin(variant);
        state.pointsInPlay[seat] += usualMargin(variant);
    }
    return state;
}

} // namespace

double shareOfHand(const PublicState& end, Seat seat)
{
    if (end.variant.scoresInPlay() && !end.isOver()) {
        const int lead = leadInHand(end, seat);
        return lead == 0 ? 0.5 : lead > 0 ? 1 : 0;
    }
    const std::optional<Seat> winner = end.latestWinner();
    return !winner ? 0.5 : end.variant.isSameSide(*winner, seat) ? 1 : 0;
}

int leadInHand(const PublicState& state, Seat seat)
{
    int most = 0;
    for (Seat side = 0; side < state.variant.sides(); ++side) {
        if (!state.variant.isSameSide(side, seat))
            most = std::max(most, state.pointsOf(side));
    }
    return state.pointsOf(seat) - most;
}

int usualMargin(const Variant& variant)
{
    if (variant.scoresInPlay())
        return variant.book().counting == Counting::Fives ? 30 : 8;
    if (variant.award() == Award::OnePoint)
        return 1;
    return variant.award() == Award::AllPips ? 35 : variant.seats > 2 ? 25 : 15;
}

double stakeOfHand(const PublicState& now, Seat seat)
{
    if (!now.variant.isMatch())
        return 1;
    // Of several rivals, the one who is ahead matters most.
    double worst = 1;
    for (Seat side = 0; side < now.variant.sides(); ++side) {
        if (!now.variant.isSameSide(side, seat))
            worst = std::min(worst, worthOf(withHandWonBy(now, side), seat));
    }
    constexpr double Least = 0.0001; // it is divided by
    return std::max(Least, worthOf(withHandWonBy(now, seat), seat) - worst);
}

} // namespace parlour::dominoes
