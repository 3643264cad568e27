// SPDX-License-Identifier: MIT
#pragma once

#include "views/table/game_ui.h"

namespace parlour::golf {

/// The rules of the game that `header` sets up.
QList<GameUi::RulePage> rulePagesFor(const Record& header);

} // namespace parlour::golf
