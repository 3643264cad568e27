// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/game.h"
#include "views/common/stage.h"

namespace parlour::dominoes {

/// Partners share a colour.
Ink hueOf(const Table& table, Seat seat);

/// A seat's box, with its colour down the side. A ring marks whose turn it is, or who won.
void composeSeatBox(Stage& stage, const QRect& box, const DominoesGame& game, Seat seat);

/// A seat as the others see it: the backs of its tiles, and their faces once the hand is over.
void composeSeat(Stage& stage, const QRect& box, const DominoesGame& game, Seat seat);

} // namespace parlour::dominoes
