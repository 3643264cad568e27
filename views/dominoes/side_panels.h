// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/rules.h"
#include "views/stage/stage.h"

namespace parlour::dominoes {

/// The backs of the tiles left to draw, ringed when the player must take one.
void composeBoneyard(Stage& stage, const QRect& box, int tiles, bool isDue);
/// What the ends add up to in All Fives, lit if the last move scored it.
void composeTotal(Stage& stage, const QRect& box, const Line& line, bool hasScored);
/// How many of these tiles have each number.
void composeUnseen(Stage& stage, const QRect& area, TileSet unseen);

} // namespace parlour::dominoes
