// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/rules.h"

namespace parlour::dominoes {

/// A move as everyone at the table saw it.
struct Event {
    Seat seat = 0;
    Move move;
    Line line;      ///< afterwards
    int points = 0; ///< for the ends
    Twist twist = {};

    /// With any point for going out.
    int gain() const { return points + (twist.kind == Twist::Kind::Chip ? twist.points : 0); }
};

} // namespace parlour::dominoes
