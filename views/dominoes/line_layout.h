// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/move.h"

#include <QRect>

namespace parlour::dominoes {

QPoint stepOf(Direction direction);

/// Where the tiles of the line lie, on a grid whose cells are a quarter of a tile's length.
///
/// A tile goes where it was steered if there is room, and otherwise where the line can best go
/// on. It touches only its neighbours. When an end has no room the whole line is laid out again.
class LineLayout
{
public:
    struct Placement {
        QRect near; ///< the half against the tile before; for a double, its middle
        QRect far;  ///< the half that the line goes on from; for a double, its middle again
        QPoint heading;

        bool isCrosswise() const { return near == far; }
        QRect cells() const;
    };

    explicit LineLayout(QSize grid) : m_grid({}, grid) {}

    /// Adds a lead or a play. False only if the grid is too small for the line in any shape.
    bool lay(const Move& move);

    /// In the order laid. The lead heads from A to B.
    const std::vector<Placement>& placements() const { return m_path.tiles; }
    /// Where the next tile could go, the table's own choice first. Empty if there is no room.
    std::vector<Placement> spots(End end, bool isDouble) const;
    /// A free square beside each end, for its letter.
    std::array<QRect, Ends.size()> markers() const;

private:
    struct Tip {
        Placement last;
        std::size_t index = 0;
    };
    struct Path {
        std::vector<Placement> tiles;
        std::array<Tip, Ends.size()> tips;

        void extend(End end, const Placement& placement);
    };
    /// For each tile to come, whether it is a double.
    using Shapes = std::vector<bool>;

    std::vector<QPoint> headings(const Path& path, End end) const;
    std::vector<Placement> freeSpots(const Path& path, End end, bool isDouble) const;
    bool extendAll(Path& path, End end, const Shapes& shapes, std::size_t from, int& budget) const;
    int prospects(const Path& path, End end) const;
    std::optional<std::array<QRect, Ends.size()>> markersOf(const Path& path) const;
    std::vector<Placement> wind(const Shapes& shapes) const;
    bool layAgain(int spareTiles);

    QRect m_grid;
    Path m_path;
    std::vector<Move> m_moves;
};

} // namespace parlour::dominoes
