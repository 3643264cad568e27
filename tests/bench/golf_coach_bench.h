// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"

namespace parlour::bench {

/// Reviews each simulated player's games.
void measureCoach(golf::RuleSet rules, int first, int count);
/// Compares the losses of random play with those that a finer model of the stock finds.
void measureNoise(golf::RuleSet rules, int first, int count);

} // namespace parlour::bench
