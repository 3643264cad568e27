// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game_kind.h"
#include "model/core/game_tool.h"

namespace parlour::jacks {

const GameKind& gameKind();
const GameTool& gameTool();

} // namespace parlour::jacks
