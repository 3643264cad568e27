// SPDX-License-Identifier: MIT
#pragma once

#include "views/jacks/scene/comparison.h"
#include "views/jacks/scene/effects.h"

namespace parlour::jacks {

/// What the picture needs that the game does not hold.
struct Moment {
    const Effects& effects;
    double now = 0;    ///< ticks since the bounce
    QPointF hand = {}; ///< in cells
    /// What is left of the time to study the throw, from 1 to 0, if there is a limit.
    std::optional<double> lookLeft = {};
    int parSteps = 0;
    bool canStillCatch = true;
    /// Time is stopped in Fancies, where studying the throw is part of the race.
    bool hidesJacks = false;
    std::optional<Comparison> comparison = {};
    /// The stops that have been clicked, and the way through them.
    std::vector<Cell> stops = {};
    std::vector<Cell> queue = {};
    /// Where a click would lead the hand.
    std::vector<Cell> preview = {};
};

} // namespace parlour::jacks
