// SPDX-License-Identifier: MIT
#pragma once

#include "views/style/theme.h"

#include <optional>

namespace parlour::dominoes {

/// The side of half a tile, at the smallest size that is easy to read.
constexpr int SmallHalf = 11;

/// A dimmed tile has darker paper, and pips that are as easy to read as ever.
enum class Shade : std::uint8_t { Bright, Dimmed };

/// Two halves by one, and one pixel more for the outline.
QSize tileSize(int half, Qt::Orientation orientation);
/// `first` is the number at the left or the top. A `tint` colours the paper a little.
QPixmap tileFace(const Theme& theme, int first, int second, int half, Qt::Orientation orientation,
                 Shade shade = Shade::Bright, std::optional<Ink> tint = {});
/// A tile that is not there yet. Its outline is dashed, or solid if it is the chosen one.
QPixmap tileGhost(const Theme& theme, int first, int second, int half, Qt::Orientation orientation,
                  bool isChosen);
/// The dashed outline of a place for a tile.
QPixmap tileOutline(const Theme& theme, QSize size);
QPixmap tileBack(const Theme& theme, QSize size);
/// The same picture with its shadow on the felt, which adds to its right and bottom.
QPixmap withShadow(const Theme& theme, const QPixmap& tile);

} // namespace parlour::dominoes
