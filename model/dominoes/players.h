// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/random.h"
#include "model/dominoes/rules.h"

namespace parlour::dominoes {

/// The original's computer: any tile that fits, each with the same chance, and a pass if none does.
Move randomMove(const Observation& seen, Random& random);

/// The fitting tile with the most pips, and a pass if none fits.
Move heaviestMove(const Observation& seen);

} // namespace parlour::dominoes
