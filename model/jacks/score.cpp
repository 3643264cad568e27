// SPDX-License-Identifier: MIT
#include "model/jacks/score.h"

#include <algorithm>

namespace parlour::jacks {
namespace {

int tenthsOf(int base, int count)
{
    return base * std::clamp(count, 0, 10) / 10;
}

} // namespace

Award Award::of(int base, int stepsOverPar, int earlierCatches)
{
    return {base, tenthsOf(base, 10 - stepsOverPar), tenthsOf(base, earlierCatches)};
}

Award Award::ofFancy(int base, int ticksLeft, int earlierCatches, bool isLow)
{
    Award award{.base = base, .streak = tenthsOf(base, earlierCatches), .time = ticksLeft};
    award.low = isLow ? award.total() : 0;
    return award;
}

} // namespace parlour::jacks
