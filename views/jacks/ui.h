// SPDX-License-Identifier: MIT
#pragma once

#include "views/table/game_ui.h"

namespace parlour::jacks {

const GameUi& gameUi();

} // namespace parlour::jacks
