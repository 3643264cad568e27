// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/viewpoint.h"
#include "views/stage/stage.h"

namespace parlour::dominoes {

/// A seat in one line, for the low table above the coach's strip: its name, how many tiles it has
/// and which numbers it lacks.
void composeSeatChip(Stage& stage, const QRect& box, const Viewpoint& view, Seat seat);

} // namespace parlour::dominoes
