// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/pace.h"
#include "views/stage/stage.h"

/// The small pictures on the chooser's cards.
namespace parlour::jacks::pictures {

void fancies(Stage& stage, const QRect& area);
void ladder(Stage& stage, const QRect& area);
void playground(Stage& stage, const QRect& area);
void twoHands(Stage& stage, const QRect& area);
void rival(Stage& stage, const QRect& area);
Drawing pace(Pace pace);

} // namespace parlour::jacks::pictures
