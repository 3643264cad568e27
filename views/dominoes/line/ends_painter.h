// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/turn/turn_input.h"

namespace parlour::dominoes {

/// What shows where a tile can go: the ends' letters, which flash as a turn begins, and the
/// outlines of the places for the tile that is held.
class EndsPainter : public QObject
{
    Q_OBJECT

public:
    EndsPainter(GameScreen& screen, const Viewpoint& view, const LineView& line, TurnInput& input);

    void composeEnds(Stage& stage) const;
    /// `lineArea` is where a dragged tile may be dropped.
    void composeSpots(Stage& stage, const QRect& lineArea) const;

private:
    void flash(int flashesLeft);

    GameScreen& m_screen;
    const Viewpoint& m_view;
    const LineView& m_line;
    TurnInput& m_input;
    Alarm m_nextFlash;
    bool m_areLit = true;
};

} // namespace parlour::dominoes
