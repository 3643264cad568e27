// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/coach/move_label.h"
#include "views/dominoes/line/line_view.h"
#include "views/stage/stage.h"

namespace parlour::dominoes {

/// Says who laid a tile.
struct LineMark {
    Tile tile;
    Ink tint = Ink::Accent;
    /// The seat's small shape, which shows on a dark tag.
    QPixmap shape = {};
    /// Left out where there is no room for it, but always told to a screen reader.
    QString name = {};
};

/// A tile as it would lie.
struct LineGhost {
    LineView::Spot spot;
    /// What it would score, such as "+10", and a smaller line under that, such as "6 + 4".
    QString caption = {};
    QString detail = {};
    /// Whether Enter, a click or a drop would lay it there.
    bool isChosen = false;
    /// What the coach says of it, in place of a caption.
    std::optional<MoveLabel> label = {};
};

/// What is shown with the line.
struct LineLook {
    /// The middle of where the newest tile comes from, unless it is on the stage already.
    QPoint source = {};
    /// How long that tile takes to arrive, and the line to make room for it.
    std::chrono::milliseconds duration{220};
    QList<LineMark> marks = {};
    /// One at each end at the most. That end's letter moves out beyond it.
    QList<LineGhost> ghosts = {};
    /// Other places on offer, which are only outlined.
    QList<LineView::Spot> outlines = {};
    bool showsLetters = true;
    PerEnd<bool> isLit = {true, true, true, true};
    /// An illustration has no pieces, and a screen reader is not told its tiles.
    bool isIllustration = false;
};

/// Draws the line and describes its tiles, each of which is a piece named by Tile::toText(). It
/// adds no targets, but returns where the open ends' letters are, so that the caller can.
PerEnd<QRect> composeLine(Stage& stage, const LineView& line, const LineLook& look);

} // namespace parlour::dominoes
