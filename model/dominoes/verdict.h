// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/rules.h"

// What follows from the end of a hand.
namespace parlour::dominoes {

/// The pips by which a side is judged in a blocked hand; none if it has no claim.
std::optional<int> pipsInBlock(const PublicState& state, const PerSeat<TileSet>& hands, Seat side);
/// A seat of the side that takes a blocked hand, if any does.
std::optional<Seat> winnerOfBlock(const State& state);
/// What the winner scores, apart from any chip or capicúa.
int awardFor(const State& state, Seat winner);
/// Who leads the next hand, with any tile; none if it opens as the first did.
std::optional<Seat> nextLeader(const State& state);
/// A seat of that side, unless two sides tie.
std::optional<Seat> sideWithMostPoints(const PublicState& state);

} // namespace parlour::dominoes
