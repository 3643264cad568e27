// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/random.h"
#include "model/dominoes/observation.h"

namespace parlour::dominoes::test {

/// A yardstick for Expert that shares none of its habits, for Block between two sides. It deals the
/// unseen tiles 64 ways that fit the lead and the passes, solves each as if all hands lay open, and
/// takes the choice that wins most of them; of equals, the heaviest. Some tile must fit.
Move solverMove(const Observation& seen, Random& random);

} // namespace parlour::dominoes::test
