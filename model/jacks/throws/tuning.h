// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/throws/run.h"

/// Every number of Fancies that may be tuned. A record spells out what they led to, so a change
/// here alters no replay. The first lap is the daily game, though, which must stay as it is.
namespace parlour::jacks::tuning {

template <class Value>
using ByLap = std::array<Value, LapCount>;

/// How many jacks each bounce needs, by lap and stage. A double bounce needs at least two.
inline constexpr ByLap<std::array<std::array<int, BouncesPerStage>, StageCount>> Needs = {{
    {{{1, 2, 3}, {1, 2, 3}, {1, 2, 3}, {2, 3, 4}, {4, 5, 5}}},
    {{{3, 4, 5}, {3, 4, 4}, {3, 3, 4}, {3, 4, 5}, {4, 5, 6}}},
    {{{4, 5, 6}, {4, 5, 5}, {3, 4, 4}, {4, 5, 5}, {5, 5, 6}}},
}};

/// In steps, both ends included.
struct Reach {
    int least;
    int most;
};

/// The nearer cluster has one jack more than is needed, up to this many. The other has the rest.
constexpr int LargestCluster = 5;
/// How far a jack may lie from the middle of its cluster.
inline constexpr ByLap<int> ClusterRadius = {2, 2, 1};
constexpr Reach NearCluster = {7, 10}; ///< from the ring
constexpr Reach FarCluster = {10, 14}; ///< from the ring
constexpr Reach PropFromRing = {4, 8}; ///< the basket, the pen or the second ring
constexpr Reach PropFromCluster = {3, 7};

/// The ball stays up for par, and then for all of the first three.
struct Timing {
    int percentOfPar;
    Tick spare;
    Tick perGoal;   ///< for each jack and each stop
    int lowPercent; ///< how much of that margin a low bounce keeps
    Tick look;      ///< 0 for no limit, which the first bounce of each new stage has anyway
};

/// Added to the first bounce of each new stage, which is for learning it, except in Puzzle.
constexpr Tick LessonSpare = TicksPerSecond;

/// In the order of Pace.
inline constexpr std::array<ByLap<Timing>, 4> Timings = {{
    // Gentle has time to hear where each goal is, and to tap the way there.
    {{{130, 180, 140, 50, 2700}, {120, 160, 130, 50, 2250}, {110, 140, 120, 50, 1800}}},
    {{{0, 91, 0, 50, 360}, {0, 80, 0, 50, 270}, {0, 46, 3, 50, 150}}},
    {{{0, 54, 2, 50, 270}, {0, 44, 2, 50, 180}, {0, 34, 2, 50, 120}}},
    {{{0, 4 * StepTicks, 0, 0, 0}, {0, 2 * StepTicks, 0, 0, 0}, {0, StepTicks, 0, 0, 0}}},
}};

} // namespace parlour::jacks::tuning
