// SPDX-License-Identifier: MIT
#pragma once

#include "views/table/game_ui.h"

namespace parlour::dominoes {

/// The rules and the seating of the game that `header` sets up, and of no other.
QList<GameUi::RulePage> rulePagesFor(const Record& header);

} // namespace parlour::dominoes
