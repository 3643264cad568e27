// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/record.h"
#include "model/dominoes/setup.h"

namespace parlour::dominoes {

/// A new game's details, noting the rules that the player chose them for.
QJsonObject chosenDetails(RuleSet rules, const Setup& seating);
/// The last table, fit to be played again: with a human, though it was a demonstration's, and
/// suited to the rules, if --rules has changed those.
Record readyToPlay(Record setup);

} // namespace parlour::dominoes
