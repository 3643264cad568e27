// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/viewpoint.h"
#include "views/stage/stage.h"

namespace parlour::dominoes {

/// The score on paper, in a column for each of two teams, with as many of the latest hands as fit.
/// `box` is at least 78×33.
void composeScorePad(Stage& stage, const QRect& box, const Viewpoint& view);

} // namespace parlour::dominoes
