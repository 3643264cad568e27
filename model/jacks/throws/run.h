// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/floor.h"

namespace parlour::jacks {

/// The shape of a run of Fancies. Records depend on these, so they are rules and not tuning.
constexpr int BallCount = 3;
constexpr int BouncesPerStage = 3;
constexpr int StageCount = int(Tricks.size());
constexpr int LapCount = 3;
constexpr int BouncesPerLap = BouncesPerStage * StageCount;
constexpr int BouncesPerRun = BouncesPerLap * LapCount;

/// One of the bounces of a run. Each part counts from 0.
struct RunPlace {
    int lap = 0;
    int stage = 0;
    int bounce = 0;

    /// The bounce that follows so many catches, or the last one once the run is won.
    static constexpr RunPlace after(int catches)
    {
        const int index = std::min(catches, BouncesPerRun - 1);
        return {index / BouncesPerLap, index / BouncesPerStage % StageCount,
                index % BouncesPerStage};
    }

    constexpr Trick trick() const { return Tricks[stage]; }
};

} // namespace parlour::jacks
