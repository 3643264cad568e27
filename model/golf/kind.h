// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game_kind.h"
#include "model/core/game_tool.h"

namespace parlour::golf {

const GameKind& gameKind();
const GameTool& gameTool();

} // namespace parlour::golf
