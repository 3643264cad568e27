// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/viewpoint.h"
#include "views/dominoes/line/line_view.h"

namespace parlour::dominoes {

/// Follows a human through choosing a tile, an end and a direction. Tile and end may come in
/// either order. It changes nothing in the game: each step says what should happen next.
class TileChooser
{
    Q_DECLARE_TR_FUNCTIONS(TileChooser)

public:
    using Spot = LineView::Spot;

    struct Reply {
        std::optional<Move> move = {};
        std::optional<Refusal> refusal = {};
        /// The target that takes the focus or, with a refusal, the piece that was refused.
        QString subject = {};
    };

    TileChooser(const Viewpoint& view, const LineView& line) : m_view(view), m_line(line) {}

    /// The tile that has been taken up, to be placed.
    std::optional<Tile> tile() const { return m_tile; }
    std::optional<End> end() const { return m_end; }
    /// Where the tile may go, given any end already chosen.
    std::vector<End> endsFor(Tile tile) const;
    /// The same, but only the first of any that are alike.
    std::vector<End> choicesFor(Tile tile) const;
    /// Whether it has such an end, or may lead.
    bool fits(Tile tile) const { return isLeading() || !endsFor(tile).empty(); }
    std::vector<Spot> spotsFor(Tile tile) const;
    /// One spot for each choice or, once there is only one, all the ways to lay it there.
    std::vector<Spot> offeredFor(Tile tile) const;
    std::optional<Spot> spotNearest(Tile tile, QPoint point) const;

    Reply clickTile(Tile tile);
    Reply dropTile(Tile tile, QPoint point) const;
    Reply pickTile(Tile tile);
    Reply clickEnd(End end);
    /// `focus` is the target that has the focus, here and below.
    Reply pickEnd(End end, const QString& focus);
    /// While there is a choice of ends, the arrows choose among those instead.
    Reply steer(QPoint heading, const QString& focus) const;
    Reply putBack();

private:
    Reply refusalOf(Tile tile, std::optional<End> end) const;
    Reply hold(Tile tile);
    bool isLeading() const { return m_view.state().line.isEmpty(); }

    const Viewpoint& m_view;
    const LineView& m_line;
    std::optional<Tile> m_tile;
    std::optional<End> m_end;
};

} // namespace parlour::dominoes
