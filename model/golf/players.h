// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"

namespace parlour::golf {

/// Starts the longest run that is on the table now, and turns the stock only when nothing fits.
Move greedyMove(const Observation& seen);

} // namespace parlour::golf
