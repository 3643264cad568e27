// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/variant.h"
#include "views/stage/stage.h"

/// Corner panels that keep a game's less familiar rules in view.
namespace parlour::dominoes::reminders {

constexpr int NarrowestChart = 112;

/// What each total of the ends scores in Fives and Threes. The one for `total` stands out.
void pointsChart(Stage& stage, const QRect& box, const Variant& variant, int total);
void counterClockwise(Stage& stage, const QRect& box);

} // namespace parlour::dominoes::reminders
