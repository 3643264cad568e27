// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"
#include "views/shell/chrome.h"

namespace parlour::golf {

/// The boxes that tell how a deal, a hole or a round went. The caller adds the choices.
struct GolfResult {
    Q_DECLARE_TR_FUNCTIONS(GolfResult)

public:
    static chrome::Prompt ofDeal(const State& state, bool isOwn);
    /// The scorecard, at any time in a round. It draws on `stage`.
    static chrome::Prompt ofRound(Stage& stage, const State& state);
};

} // namespace parlour::golf
