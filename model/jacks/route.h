// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/floor.h"

#include <vector>

namespace parlour::jacks {

/// What is left to do in one flight.
struct Errand {
    Throw thrown;
    int need = 1;
    Cell hand = thrown.landing;
    JackSet held = {};
    JackSet gone = {};   ///< taken in earlier flights
    QRect floor = Floor; ///< or a part of it
};

using Route = std::vector<QPoint>;

/// The fewest steps from the hand to the landing cell that leave exactly `need` jacks held, going
/// round any others. In play there always is such a route while no more than `need` are held.
Route shortestRoute(const Errand& errand);

} // namespace parlour::jacks
