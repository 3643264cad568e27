// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/viewpoint.h"
#include "views/stage/stage.h"

namespace parlour::dominoes {

/// Each side's points, once for a team. It keeps within `box`, which is at least 87×33.
void composeScoreboard(Stage& stage, const QRect& box, const Viewpoint& view);
/// The hands that each side has won at this sitting, in the same form.
void composeTally(Stage& stage, const QRect& box, const Viewpoint& view, const PerSeat<int>& won);

} // namespace parlour::dominoes
