// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/rules.h"

namespace parlour::dominoes {

/// 1 if the seat's side has won this finished hand, 0 if it has lost, and a half for a draw. Where
/// the ends score, a hand goes to the side that made the most points in it.
double shareOfHand(const PublicState& end, Seat seat);
/// The points that its side has made in this hand, less those of the best other side.
int leadInHand(const PublicState& state, Seat seat);

/// About how many points a hand is won by.
int usualMargin(const Variant& variant);
/// How much worthOf() differs between winning the present hand and losing it, by that margin.
double stakeOfHand(const PublicState& now, Seat seat);

} // namespace parlour::dominoes
