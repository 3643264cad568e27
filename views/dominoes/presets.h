// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/record.h"
#include "model/dominoes/setup.h"

namespace parlour::dominoes {

/// A table that the set-up dialog offers by name.
struct Preset {
    QString title;
    RuleSet rules = RuleSet::Classic;
    Setup seating;

    /// Whether this is that table, whatever the names and whichever computer players sit at it.
    bool describes(RuleSet otherRules, const Setup& other) const;
};

/// The original's first.
QList<Preset> presets();

/// A new game's details, noting the rules that the player chose them for.
QJsonObject chosenDetails(RuleSet rules, const Setup& seating);
/// The last table may have been chosen for other rules, as when --rules starts a game. Beyond the
/// original's game, Club then takes Chance's seats and a match gets its usual target.
Record suitedToItsRules(Record setup);

} // namespace parlour::dominoes
