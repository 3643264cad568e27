// SPDX-License-Identifier: MIT
#pragma once

#include "views/style/theme.h"

namespace parlour::dominoes {

/// The side of half a tile, at the smallest size that can be read.
constexpr int SmallHalf = 11;

enum class Shade : std::uint8_t { Bright, Dimmed };

/// A tile is one pixel more than two halves by one, so that neighbours share an outline.
QSize tileSize(int half, Qt::Orientation orientation);
/// `first` is the number at the left or the top.
QPixmap tileFace(const Theme& theme, int first, int second, int half, Qt::Orientation orientation,
                 Shade shade = Shade::Bright);
QPixmap tileBack(const Theme& theme, QSize size);

} // namespace parlour::dominoes
