// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/throws/run.h"

/// Every number of Fancies that may be tuned. A record spells out what they led to, so a change
/// here alters no replay.
namespace parlour::jacks::tuning {

template <class Value>
using ByLap = std::array<Value, LapCount>;

/// How many jacks each bounce needs, by lap and stage. A double bounce needs at least two.
inline constexpr ByLap<std::array<std::array<int, BouncesPerStage>, StageCount>> Needs = {{
    {{{1, 2, 3}, {1, 2, 3}, {1, 2, 2}, {1, 2, 3}, {2, 3, 3}}},
    {{{3, 3, 4}, {2, 3, 4}, {2, 2, 3}, {2, 3, 3}, {3, 4, 4}}},
    {{{4, 5, 6}, {3, 4, 5}, {2, 3, 3}, {3, 4, 4}, {4, 5, 5}}},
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
constexpr Reach NearCluster = {5, 8};  ///< from the ring
constexpr Reach FarCluster = {8, 13};  ///< from the ring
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

/// In the order of Pace.
inline constexpr std::array<ByLap<Timing>, 4> Timings = {{
    {{{50, 270, 45, 50, 2700}, {40, 225, 36, 50, 2250}, {30, 180, 27, 50, 1800}}},
    {{{10, 130, 18, 50, 720}, {5, 100, 12, 50, 450}, {5, 70, 8, 50, 270}}},
    {{{5, 90, 10, 50, 450}, {5, 65, 7, 50, 270}, {0, 50, 5, 50, 180}}},
    {{{0, 4 * StepTicks, 0, 0, 0}, {0, 2 * StepTicks, 0, 0, 0}, {0, StepTicks, 0, 0, 0}}},
}};

} // namespace parlour::jacks::tuning
