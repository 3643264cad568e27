// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/setup.h"

namespace parlour::dominoes {

/// A move, and a short reason that is true on what the seat can see.
struct Advice {
    Move move;
    QString reason;
};

/// Expert's, for whoever is to move in an unfinished game.
Advice advise(const Observation& seen, const Setup& seating, const std::stop_token& stop = {});

} // namespace parlour::dominoes
