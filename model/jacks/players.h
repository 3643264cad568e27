// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/rules.h"

namespace parlour::jacks {

/// Follows the shortest route at top speed. Nothing in Jacks is hidden, so it sees the whole state.
Move parMove(const State& state);

} // namespace parlour::jacks
