// SPDX-License-Identifier: MIT
#include "model/jacks/pace.h"

namespace parlour::jacks {
namespace {

/// Mostly a fixed time, so that each level, with its extra turns, is tighter than the one before.
struct Margin {
    int percentOfPar;
    Tick spare;
    Tick shortestFlight;
};

// In the order of Pace. docs/developers/jacks.md says how they were tuned.
constexpr std::array Margins = {
    Margin{30, 2 * TicksPerSecond, 4 * TicksPerSecond},
    Margin{5, 14 * StepTicks, 3 * TicksPerSecond},
    Margin{5, 8 * StepTicks, 2 * TicksPerSecond},
    Margin{0, 2 * StepTicks, 0},
};

} // namespace

Tick flightFor(Pace pace, int par)
{
    const Margin& margin = Margins[std::size_t(pace)];
    return std::max(par * StepTicks * (100 + margin.percentOfPar) / 100 + margin.spare,
                    margin.shortestFlight);
}

} // namespace parlour::jacks
