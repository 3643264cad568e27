// SPDX-License-Identifier: MIT
#include "views/dominoes/line/placement.h"

namespace parlour::dominoes {

Placement Placement::lead(bool isDouble)
{
    const QRect middle(-1, -1, Square, Square);
    const QPoint right(1, 0);
    const QPoint apart = isDouble ? QPoint() : right;
    return {middle.translated(-apart), middle.translated(apart), right, right};
}

QRect Placement::cells() const
{
    const QPoint across = heading.transposed();
    return isCrosswise() ? near.translated(across) | near.translated(-across) : near | far;
}

Placement Placement::followed(QPoint way) const
{
    // A row begins beyond an upright tile, not beside it, which leaves room for doubles between
    // the rows. Turning off a double means leaving by its end, which stands out by one cell.
    const QPoint into = isInRow() || isCrosswise() ? way : heading;
    const int distance = isCrosswise() && way != heading ? Square + 1 : Square;
    const QRect next = far.translated(into * distance);
    return {next, next.translated(way * Square), way, into};
}

Placement Placement::followedByDouble() const
{
    const QRect next = far.translated(heading * Square);
    return {next, next, heading, heading};
}

} // namespace parlour::dominoes
