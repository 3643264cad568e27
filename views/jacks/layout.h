// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/floor.h"

namespace parlour::jacks {

/// The playground: the sky with the scores in it, a blackboard on the wall, and the floor below.
struct Layout {
    /// A review has its own panel, so the blackboard shrinks to one line and the floor gets the
    /// room.
    enum class Use : std::uint8_t { Play, Review };

    explicit Layout(const QRect& table, Use use = Use::Play);

    /// Fractions of a cell give the places in between.
    QPoint middleOf(QPointF place) const;
    QRect areaOf(Cell place) const;
    /// Where held jack number `index` of `count` is shown.
    QRect slot(int index, int count) const;

    int cell = 0;
    /// These two make up the table.
    QRect wall;
    QRect ground;

    QRect floor;
    QRect timeBar;
    QRect scores;
    QRect board;
    /// On the board: what this bounce is for, the jacks held, and a line of advice under both.
    QRect task;
    QRect holding;
    QRect advice;
    /// Above the board, where a tip covers nothing that is needed.
    QRect tip;
};

} // namespace parlour::jacks
