// SPDX-License-Identifier: MIT
#include "model/dominoes/verdict.h"

#include <climits>

namespace parlour::dominoes {
namespace {

/// The side that has least by this measure. A tie goes to `favoured`, if that is part of it.
std::optional<Seat> sideWithLeast(const Variant& variant, const auto& measure,
                                  std::optional<Seat> favoured = {})
{
    std::optional<Seat> found;
    int least = INT_MAX;
    for (Seat side = 0; side < variant.sides(); ++side) {
        const int amount = measure(side);
        if (amount <= least)
            found = amount < least ? std::optional(side) : std::nullopt;
        least = std::min(least, amount);
    }
    return favoured && measure(*favoured) == least ? favoured : found;
}

/// Of a seat and its partner, if it has one.
Seat lighterOf(const Variant& variant, const PerSeat<TileSet>& hands, Seat seat)
{
    const Seat partner = variant.partnerOf(seat);
    return hands[partner].pips() < hands[seat].pips() ? partner : seat;
}

} // namespace

std::optional<int> pipsInBlock(const PublicState& state, const PerSeat<TileSet>& hands, Seat side)
{
    const Variant& variant = state.variant;
    if (variant.blockRule() == BlockRule::LighterSide)
        return (hands[side] | hands[variant.partnerOf(side)]).pips();
    if (variant.blockRule() == BlockRule::LightestHand)
        return hands[lighterOf(variant, hands, side)].pips();
    for (const Seat seat : {state.lastToLay, variant.seatAfter(state.lastToLay)}) {
        if (variant.isSameSide(seat, side))
            return hands[seat].pips();
    }
    return std::nullopt;
}

std::optional<Seat> winnerOfBlock(const State& state)
{
    const Variant& variant = state.variant;
    if (variant.award() == Award::None)
        return std::nullopt;
    std::optional<Seat> favoured;
    if (variant.tieRule() != TieRule::Nobody)
        favoured =
            variant.sideOf(variant.tieRule() == TieRule::Leader ? state.leader : state.lastToLay);
    return sideWithLeast(
        variant, [&](Seat side) { return pipsInBlock(state, state.hands, side).value_or(INT_MAX); },
        favoured);
}

int awardFor(const State& state, Seat winner)
{
    const Variant& variant = state.variant;
    if (variant.award() == Award::None || variant.award() == Award::OnePoint)
        return variant.award() == Award::OnePoint ? 1 : 0;
    const bool isAll = variant.award() == Award::AllPips;
    const int pips = isAll ? allOf(state.hands).pips() : state.pipsAgainst(winner);
    if (variant.book().counting == Counting::Fives)
        return (pips + 2) / 5 * 5;
    return pips - (isAll || variant.partners ? 0 : state.pipsOfSide(winner));
}

std::optional<Seat> nextLeader(const State& state)
{
    const Variant& variant = state.variant;
    if (variant.laterLead() == LaterLead::AsFirst || state.twist.kind == Twist::Kind::Reset)
        return std::nullopt;
    if (variant.laterLead() == LaterLead::Rotates)
        return variant.seatAfter(state.leader);
    if (state.ending == Ending::WentOut)
        return state.winner;
    if (!state.winner || !variant.book().leadsAfterBlock)
        return std::nullopt;
    return lighterOf(variant, state.hands, *state.winner);
}

std::optional<Seat> sideWithMostPoints(const PublicState& state)
{
    return sideWithLeast(state.variant, [&](Seat side) { return -state.scores[side]; });
}

} // namespace parlour::dominoes
