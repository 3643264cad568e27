// SPDX-License-Identifier: MIT
#pragma once

#include <QRect>

namespace parlour::dominoes {

/// Cells along one side of half a tile.
constexpr int Square = 2;

/// Where one tile lies, on an endless grid whose cells are a quarter of a tile's length.
struct Placement {
    QRect near; ///< the half against the tile before; for a double, its middle
    QRect far;  ///< the half that the line goes on from; for a double, its middle again
    QPoint heading;
    /// The way from the tile before into `near`. It is the heading, except where a row begins.
    QPoint entry;

    /// In the middle of the grid, heading from end A to end B.
    static Placement lead(bool isDouble);

    bool isCrosswise() const { return near == far; }
    bool isInRow() const { return heading.y() == 0; }
    QRect cells() const;
    Placement reversed() const { return {far, near, -heading, -heading}; }
    /// Where a tile that is no double lies if it goes that way from this one.
    Placement followed(QPoint way) const;
    /// A double always lies across the line, straight ahead.
    Placement followedByDouble() const;

    bool operator==(const Placement&) const = default;
};

} // namespace parlour::dominoes
