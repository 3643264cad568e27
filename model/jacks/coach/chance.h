// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/rules.h"

namespace parlour::jacks {

/// The length of the route that always goes to the nearest jack.
int nearestJackSteps(Errand errand);

/// The chance that an ordinary hand catches the ball, if it sets out on a route of so many steps.
/// `bounced` is the position just after the bounce.
double catchChance(const State& bounced, int steps);

} // namespace parlour::jacks
