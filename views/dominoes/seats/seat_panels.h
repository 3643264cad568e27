// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/viewpoint.h"
#include "views/stage/stage.h"

namespace parlour::dominoes {

struct SeatLook {
    bool showsPasses = false;
    std::optional<QPoint> drawnFrom = {}; ///< where its newest tile comes from
    std::optional<Tile> marked = {};
};

/// Partners share a colour.
Ink hueOf(const Variant& variant, Seat seat);

/// A seat's box, with its colour down the side. A ring marks whose turn it is, or who won.
void composeSeatBox(Stage& stage, const QRect& box, const Viewpoint& view, Seat seat);
/// Takes its room from the right of `heading`, if the table keeps score.
void composeScore(Stage& stage, QRect& heading, const Viewpoint& view, Seat seat);

/// The width in which so many open tiles lie side by side.
int widthForOpenTiles(int count);
/// A seat as the others see it. Its tiles lie face up if they may be seen.
void composeSeat(Stage& stage, const QRect& box, const Viewpoint& view, Seat seat,
                 const SeatLook& look);

} // namespace parlour::dominoes
