// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/preferences.h"
#include "model/dominoes/setup.h"

namespace parlour::dominoes {

/// What the player last asked of new games.
struct Choices {
    Setup setup = {};
    RuleSet chosenFor = RuleSet::Classic;
    QString secondName = {}; ///< a second person's, which is kept even while their seat is empty

    static Choices read(const Preferences& preferences);
    void write(Preferences& preferences) const;
    /// Fit to be played: with a human, even if it was chosen for a demonstration, and suited to
    /// `rules`, if it was chosen for others.
    Setup setupFor(RuleSet rules) const;
};

} // namespace parlour::dominoes
