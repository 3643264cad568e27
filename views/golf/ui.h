// SPDX-License-Identifier: MIT
#pragma once

#include "views/table/game_ui.h"

namespace parlour::golf {

const GameUi& gameUi();

} // namespace parlour::golf
