// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/preferences.h"
#include "model/dominoes/setup.h"

namespace parlour::dominoes {

/// A table's own rules for one game. A switch that does not apply with the present seats is kept.
struct Mix {
    House house = {};
    QString name = {}; ///< as it was typed, and perhaps empty
    bool isUsed = false;
};

/// What the player last asked of new games.
struct Choices {
    Setup setup = {};
    RuleSet chosenFor = RuleSet::Classic;
    /// Two people's names and portraits, which are kept even while their seats are empty.
    std::array<Occupant, 2> people = {};
    /// In the order of RuleSet.
    std::array<Mix, RuleSets.size()> mixes = {};

    /// False until the player has said who is playing.
    static bool wereMade(const Preferences& preferences);
    static Choices read(const Preferences& preferences);
    void write(Preferences& preferences) const;
    /// Fit to be played: with a human, even if it was chosen for a demonstration, and suited to
    /// `rules`, if it was chosen for others.
    Setup setupFor(RuleSet rules) const;
};

} // namespace parlour::dominoes
