// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/line.h"
#include "views/dominoes/line/line_path.h"

namespace parlour::dominoes {

/// Nothing for an unsteered tile.
QPoint stepOf(Direction direction);
Direction directionOf(QPoint heading);

/// Chooses where each tile of the line lies, once and for all.
///
/// The choice depends on the moves so far and on nothing else, so a record always has the same
/// shape. The line runs in rows within a frame of the felt's proportions, which stretches if it
/// must.
class LineLayout
{
public:
    explicit LineLayout(Line::Shape shape = Line::Shape::TwoEnds)
        : m_line(shape), m_awaitsSpinner(shape == Line::Shape::WithSpinner)
    {
    }

    /// Adds a lead or a play.
    void lay(const Move& move);

    const Line& line() const { return m_line; }
    /// In the order laid.
    const std::vector<Placement>& placements() const { return m_path.tiles(); }
    /// Where an unsteered tile goes.
    Placement usualSpot(End end, bool isDouble) const;
    /// The usual spot, and then those to which the tile may be steered.
    std::vector<Placement> spots(End end, bool isDouble) const;
    /// Steering that is not on offer, as an older record may have, is ignored.
    Placement spotFor(const Move& play) const;
    /// A tile's room at that end, which is clear of the other tiles and the other ends' rooms.
    const Placement& letterSpot(End end) const { return m_letterSpots[int(end)]; }
    /// The cells that the tiles span.
    QRect bounds() const { return m_path.bounds(); }
    /// What must be in sight: the tiles, and the letter and the usual spots at each open end.
    QRect extent() const;

private:
    LinePath::Headings wantedHeadings(End end) const;
    void planAhead();

    Line m_line;
    bool m_awaitsSpinner;
    LinePath m_path;
    PerEnd<Placement> m_usualSpots = {};
    PerEnd<Placement> m_letterSpots = {};
};

} // namespace parlour::dominoes
