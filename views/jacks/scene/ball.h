// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/rules.h"

#include <QPointF>

namespace parlour::jacks {

/// From 0 on the floor to 1 at the top of a flight that is `progress` of the way through.
constexpr double heightAt(double progress)
{
    return 4 * progress * (1 - progress);
}

double easedOut(double progress);
/// Three hops, each lower than the last, from 0 to 1.
double hopAt(double progress);

/// Where the ball is, at a moment that may lie between two ticks.
struct BallPose {
    QPointF ground = {}; ///< in cells: where its shadow lies
    double height = 0;   ///< from 0 to 1, which is the top of the table
    bool isSquashed = false;

    static BallPose inFlight(const State& state, double now);
    /// `since` runs from 0 to 1 after the flight has ended. A dropped ball rolls away meanwhile.
    static BallPose afterFlight(const State& state, double since);
};

} // namespace parlour::jacks
