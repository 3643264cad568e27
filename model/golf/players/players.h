// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/random.h"
#include "model/golf/rules.h"

namespace parlour::golf {

/// Any card that fits, and the stock only when none does.
Move randomMove(const Observation& seen, Random& random);

/// Starts the longest run that is on the table now, and turns the stock only when nothing fits.
Move greedyMove(const Observation& seen);

} // namespace parlour::golf
