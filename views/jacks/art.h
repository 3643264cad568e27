// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/hand/aim.h"
#include "views/stage/stage.h"

namespace parlour::jacks {

/// From this size of cell on, the pieces have their large sprites.
constexpr int LargeCell = 19;
/// The size of cell whose sprites suit a line of text or a small picture.
constexpr int SmallCell = 14;

/// Whether the floor lies in a playground. The themes that have no shadows keep it plain.
bool hasScenery(const Theme& theme);

/// Paving, with a stone for each cell.
void composeFloor(Stage& stage, const QRect& area, int cell);
/// The size of a sprite that suits cells of this size.
QPixmap spriteFor(const Theme& theme, const QString& name, Ink tint, int cell);
/// `turns` picks another of its three poses.
QPixmap jackSprite(const Theme& theme, int jack, int cell, int turns = 0);
QPixmap basketSprite(const Theme& theme, int cell);
QPixmap penSprite(const Theme& theme, int cell);
/// It grows as `height` goes from 0 to 1.
QPixmap ballSprite(const Theme& theme, int cell, double height = 0);

enum class Grip : std::uint8_t { Open, Closed };
/// In a contest each `seat` has a glove of its own colour and pattern.
QPixmap gloveSprite(const Theme& theme, int cell, Grip grip = Grip::Open,
                    std::optional<int> seat = {});
Ink inkOfSeat(int seat);

constexpr int ringRadius(int cell)
{
    return int(cell * RingRadius);
}
/// The chalk ring, three cells across, with a mark round the cell on which the ball lands.
QPixmap ringSprite(const Theme& theme, int cell, Ink ink = Ink::Text);
/// With no thickness it is filled.
QPixmap ellipse(const Theme& theme, QSize radii, int thickness, Ink ink);
/// A third wider than it is high.
QPixmap oval(const Theme& theme, int radius, int thickness, Ink ink);
/// Eight sparks, `radius` from the middle.
QPixmap burst(const Theme& theme, int radius, Ink ink);
/// A small square with a dark edge, which shows on any floor.
QPixmap dot(const Theme& theme, int side, Ink ink);
/// A dot of the way that the hand has come.
QPixmap footprint(const Theme& theme, int side);
/// What lies under a piece of this width.
QPixmap groundShadow(const Theme& theme, int width);
/// The outline of a sprite, with every other pixel inside it.
QPixmap ghostOf(const Theme& theme, const QPixmap& sprite, Ink ink);
/// A few characters with a dark edge, which can be read against sky, bricks or floor.
QPixmap edgedText(const Theme& theme, const QString& text, const TextStyle& style);

} // namespace parlour::jacks
