// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/observation.h"

#include <stop_token>

namespace parlour::dominoes {

struct Choice {
    Move move;
    /// Roughly the chance of winning the match, or the single hand; 0 if there was no other move.
    double worth = 0;
};

/// Expert's opinion of each choice, the best first. It guesses the hidden tiles many times over
/// and plays every choice out in each guess. The work is fixed, so the answer is too.
/// There must be a hand in play whose opening is not due.
std::vector<Choice> weighChoices(const Observation& seen, const std::stop_token& stop = {});

} // namespace parlour::dominoes
