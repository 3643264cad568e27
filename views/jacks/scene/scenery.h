// SPDX-License-Identifier: MIT
#pragma once

#include "views/jacks/layout.h"
#include "views/stage/stage.h"

namespace parlour::jacks {

/// The sky, the school and the wall, which stands on the bottom of `area`. Whatever does not fit is
/// cut off. The cat and the girl sit `aside` pixels from the middle.
void composeSkyline(Stage& stage, const QRect& area, int aside);
/// All that never moves: the skyline, the yard, and the floor inside its chalk line.
void composeScenery(Stage& stage, const Layout& layout);
/// A slate in a wooden frame.
void composeBlackboard(Stage& stage, const QRect& area);

} // namespace parlour::jacks
