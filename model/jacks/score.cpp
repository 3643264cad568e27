// SPDX-License-Identifier: MIT
#include "model/jacks/score.h"

#include <algorithm>

namespace parlour::jacks {

Award Award::of(int base, int stepsOverPar, int earlierCatches)
{
    const auto tenths = [base](int count) { return base * std::clamp(count, 0, 10) / 10; };
    return {base, tenths(10 - stepsOverPar), tenths(earlierCatches)};
}

} // namespace parlour::jacks
