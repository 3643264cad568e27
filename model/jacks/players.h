// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/rules.h"

namespace parlour::jacks {

/// Follows the shortest route at top speed. Nothing in Jacks is hidden, so it sees the whole state.
Move parMove(const State& state);

/// Plays at a person's speed, strays, and sometimes misses. The same position always gets the same
/// move, and a step may be dated later than the hand is free.
Move rivalMove(const State& state, Rival rival);

} // namespace parlour::jacks
