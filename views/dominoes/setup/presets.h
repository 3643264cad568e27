// SPDX-License-Identifier: MIT
#pragma once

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

/// Classic's come first.
QList<Preset> presets();

} // namespace parlour::dominoes
