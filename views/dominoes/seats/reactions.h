// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/event.h"
#include "model/dominoes/rules.h"

namespace parlour::dominoes {

/// The moves since the seat to move last had a turn. Once the hand is over it is the last alone.
std::vector<Event> lastRound(const PublicState& state, const std::vector<Event>& events);

/// What a seat says about its move in that round, if anything. It is given only what everyone at
/// the table has seen, so it can give nothing away.
QString reactionOf(Seat seat, const PublicState& state, const std::vector<Event>& events,
                   int tilesLeft);

} // namespace parlour::dominoes
