// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/pace.h"
#include "views/table/game_ui.h"

namespace parlour::jacks {

QList<GameUi::RulePage> fanciesPages(Pace pace, bool isOneLap);

} // namespace parlour::jacks
