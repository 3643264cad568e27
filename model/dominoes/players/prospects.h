// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/rules.h"

namespace parlour::dominoes {

/// The points of every play that a seat could score with these tiles on this line, added up. A play
/// that would hit an exact finish counts for much more.
int pointsOpenTo(const PublicState& seen, Seat seat, TileSet tiles, const Line& line);

/// What a finished hand is worth to a seat: roughly its chance of winning the match, or whether it
/// won the single hand. Points count a little even when the result is settled.
double worthOf(const PublicState& state, Seat seat);

} // namespace parlour::dominoes
