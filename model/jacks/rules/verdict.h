// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/rules.h"

namespace parlour::jacks {

/// Ends the flight in this way: scores it, and settles the level, the turn and the next phase.
void endFlight(State& state, Outcome outcome);

/// How the flight would end if the ball came down now.
Outcome outcomeOnLanding(const State& state);

} // namespace parlour::jacks
