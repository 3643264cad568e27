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
/// The last table, fit to be played again: with a human, though it was a demonstration's, and
/// suited to the rules, if --rules has changed those.
Record readyToPlay(Record setup);

} // namespace parlour::dominoes
