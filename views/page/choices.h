// SPDX-License-Identifier: MIT
#pragma once

#include "views/stage/stage.h"

/// The pictures of the small choices that forms and Progress share. The caller adds their targets.
namespace parlour::choices {

constexpr int TabHeight = 17;

/// Only its ground. Returns the ink for what is written on it.
Ink chip(Stage& stage, const QRect& area, bool isChosen);
/// A wide chip whose words lie between two arrows. Returns the place that turns it back.
QRect turner(Stage& stage, const QRect& area, const QString& words, bool isChosen);
/// From the left of `row`.
QList<QRect> tabPlaces(QRect row, int count);
/// The chosen one has the colour of the `ground` under it.
void tab(Stage& stage, QRect area, const QString& title, bool isChosen, Ink ground = Ink::Table);

} // namespace parlour::choices
