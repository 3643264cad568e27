// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/setup.h"
#include "views/stage/stage.h"

namespace parlour::dominoes {

/// The wood of a cribbage board, with a lane of holes for each side. An upright board goes up one
/// street and down another, and a flat one from left to right. A long match goes round again.
class PegTrack
{
public:
    PegTrack(const QRect& area, const Variant& variant);

    static int flatHeightFor(const Variant& variant);

    /// Without any pegs.
    void compose(Stage& stage, const Setup& setup) const;
    /// The middle of the hole in which a side stands with that score.
    QPoint holeFor(Seat side, int score) const;
    /// A side's emblem, edged so that it shows on any lane.
    static QPixmap peg(const Theme& theme, const Setup& setup, Seat side);

private:
    /// 0 is the start, and one past the last hole is the finish.
    QPoint placeOf(Seat side, int hole) const;
    QRect cellOf(Seat side, int hole) const;
    void paint(QPainter& painter, const Theme& theme, const Setup& setup) const;
    void paintBend(QPainter& painter, Seat side, const QColor& colour) const;
    void composeNumbers(Stage& stage) const;

    QRect m_area;
    int m_sides;
    int m_target;
    int m_holes;
    bool m_isUpright;
    int m_laneWidth;
    int m_pitch;
    QRect m_streets; ///< of an upright board, without the bend
};

} // namespace parlour::dominoes
