// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/line/line_path.h"

namespace parlour::dominoes {

/// Nothing for an unsteered tile.
QPoint stepOf(Direction direction);

/// Where the tiles of the line lie.
///
/// A tile goes where it was steered if there is room, and otherwise where the line can best go
/// on. It touches only its neighbours. When an end has no room the whole line is laid out again,
/// as it is to bring a spinner to the middle, where its four arms can grow.
class LineLayout
{
public:
    explicit LineLayout(QSize grid, Line::Shape shape = Line::Shape::TwoEnds)
        : m_shape(shape), m_path{QRect({}, grid)}
    {
    }

    /// Adds a lead or a play. False only if the grid is too small for the line in any shape.
    bool lay(const Move& move);

    /// In the order laid. The lead heads from A to B.
    const std::vector<Placement>& placements() const { return m_path.tiles; }
    /// Where the next tile could go, the table's own choice first. Empty if there is no room.
    std::vector<Placement> spots(End end, bool isDouble) const;
    /// A free square beside each end, for its letter.
    PerEnd<QRect> markers() const;

private:
    bool layAgain();

    Line::Shape m_shape;
    LinePath m_path;
    std::vector<Move> m_moves;
};

} // namespace parlour::dominoes
