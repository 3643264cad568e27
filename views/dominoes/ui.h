// SPDX-License-Identifier: MIT
#pragma once

#include "views/table/game_ui.h"

namespace parlour::dominoes {

const GameUi& gameUi();

} // namespace parlour::dominoes
