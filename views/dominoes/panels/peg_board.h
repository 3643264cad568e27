// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/viewpoint.h"
#include "views/dominoes/panels/peg_track.h"

namespace parlour::dominoes {

/// The pub game's score, pegged on a cribbage board. An upright board has the figures above it.
struct PegBoard {
    Q_DECLARE_TR_FUNCTIONS(PegBoard)

public:
    Stage& stage;
    const Viewpoint& view;
    /// The plays that are being tried. Each one's letter stands in the hole that it would reach.
    QList<Move> tried;

    void compose(QRect area) const;

private:
    void composeFigures(const QRect& box, Seat side) const;
    void composePegs(const PegTrack& track, Seat side) const;
    void composeLetters(const PegTrack& track) const;
};

} // namespace parlour::dominoes
