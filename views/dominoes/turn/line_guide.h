// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/layout.h"
#include "views/dominoes/line/line_painter.h"
#include "views/dominoes/turn/turn_input.h"

namespace parlour::dominoes {

/// Shows the line with all that guides a player along it: who laid the latest tiles, the ends'
/// letters, which flash as a turn begins, and where the tile that is being tried would go.
class LineGuide : public QObject
{
    Q_OBJECT

public:
    LineGuide(GameScreen& screen, const Viewpoint& view, const LineView& line, TurnInput& input);

    void compose(Stage& stage, const Layout& layout) const;
    /// The line as Enter, a click or a drop would leave it.
    std::optional<Line> preview() const;
    /// Those whose ghosts are on the felt.
    QList<Move> triedPlays() const;
    /// Whether something could lie over that part of the felt without hiding any of this.
    bool isClearOf(const QRect& area) const;

private:
    using Spot = LineView::Spot;

    void flash(int flashesLeft);
    QList<LineMark> marks(const Theme& theme) const;
    std::optional<Tile> draggedTile() const;
    /// Those of the tile that is dragged, held, focused or pointed at, in that order.
    std::vector<Spot> spotsOnOffer() const;
    std::optional<Spot> aimedAt(const std::vector<Spot>& spots) const;
    QList<LineGhost> ghosts() const;
    QList<LineGhost> coachsGhosts() const;
    LineGhost ghostAt(const Spot& spot, bool isChosen) const;
    void addTargets(Stage& stage, const PerEnd<QRect>& letters) const;

    GameScreen& m_screen;
    const Viewpoint& m_view;
    const LineView& m_line;
    TurnInput& m_input;
    Alarm m_nextFlash;
    bool m_areLit = true;
};

} // namespace parlour::dominoes
