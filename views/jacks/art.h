// SPDX-License-Identifier: MIT
#pragma once

#include "views/stage/stage.h"

namespace parlour::jacks {

/// Boards with a dot in the middle of each cell.
void composeFloor(Stage& stage, const QRect& area, int cell);
/// The size of a sprite that suits cells of this size.
QPixmap spriteFor(const Theme& theme, const QString& name, Ink tint, int cell);
/// `turns` picks another of its three poses.
QPixmap jackSprite(const Theme& theme, int jack, int cell, int turns = 0);
/// A third wider than it is high. With no thickness it is filled.
QPixmap oval(const Theme& theme, int radius, int thickness, Ink ink);
/// Eight sparks, `radius` from the middle.
QPixmap burst(const Theme& theme, int radius, Ink ink);
/// A small square with a dark edge, which shows on any floor.
QPixmap dot(const Theme& theme, int side, Ink ink);
/// A dot of the way that the hand has come.
QPixmap footprint(const Theme& theme, int side);
QPixmap shadowOf(const Theme& theme, const QPixmap& sprite);
/// The outline of a sprite, with every other pixel inside it.
QPixmap ghostOf(const Theme& theme, const QPixmap& sprite, Ink ink);

} // namespace parlour::jacks
