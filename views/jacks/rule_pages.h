// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/setup.h"
#include "views/table/game_ui.h"

namespace parlour::jacks {

QList<GameUi::RulePage> rulePagesFor(const Setup& setup);

} // namespace parlour::jacks
