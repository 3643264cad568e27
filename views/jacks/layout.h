// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/floor.h"

namespace parlour::jacks {

/// The room: a wall with two panels on it, and the floor below.
struct Layout {
    explicit Layout(const QRect& table);

    /// Fractions of a cell give the places in between.
    QPoint middleOf(QPointF place) const;
    QRect areaOf(Cell place) const;
    /// The nearest cell, for a point off the floor.
    Cell cellAt(QPoint point) const;
    /// Whether `point` is well inside its cell, rather than cutting a corner of it.
    bool isNearMiddle(QPoint point) const;
    /// Where held jack number `index` of `count` is shown.
    QRect slot(int index, int count) const;
    /// Room for a prompt that hides neither the panels, the ring nor the hand that it speaks of.
    QRect promptClearOf(Cell hand) const;

    int cell = 0;
    QRect wall;
    QRect skirting;
    QRect floor;
    QRect timeBar;
    QRect ladder;
    /// Between the two panels. The score is its top line.
    QRect notice;
    QRect score;
    QRect holding;
    /// Above the panels, where a tip covers nothing.
    QRect tip;
};

} // namespace parlour::jacks
