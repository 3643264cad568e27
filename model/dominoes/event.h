// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/line.h"
#include "model/dominoes/variant.h"

namespace parlour::dominoes {

/// A move as everyone at the table saw it.
struct Event {
    Seat seat = 0;
    Move move;
    Line line; ///< afterwards
    int points = 0;
};

} // namespace parlour::dominoes
