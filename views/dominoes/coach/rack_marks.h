// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/coach/move_label.h"
#include "views/dominoes/seats/rack_layout.h"

namespace parlour::dominoes {

/// Rings the tiles that the coach is talking about, and labels the moves on the rack's ledge.
/// `tiles` are in the order of `places`.
void composeRackMarks(Stage& stage, const Coach::Marks& marks, const QList<Tile>& tiles,
                      const RackLayout& places);

} // namespace parlour::dominoes
