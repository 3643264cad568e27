// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/floor.h"

#include <vector>

namespace parlour::jacks {

/// The fewest steps from `hand` to the landing cell that leave exactly `need` jacks held, going
/// round any others. There always is such a route while no more than `need` are held.
std::vector<QPoint> shortestRoute(const Throw& thrown, int need, Cell hand, JackSet held = {});

} // namespace parlour::jacks
