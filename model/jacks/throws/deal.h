// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/deal_number.h"
#include "model/jacks/pace.h"
#include "model/jacks/throws/run.h"

namespace parlour::jacks {

/// Throw number `index` of a deal. Only its flight depends on the level and the pace.
Throw dealThrow(DealNumber deal, int index, int level, Pace pace);

/// The same for Fancies, where the cells suit the bounce too. It can always be won, even low.
Throw dealFancyThrow(DealNumber deal, int index, RunPlace place, Pace pace);

} // namespace parlour::jacks
