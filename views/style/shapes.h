// SPDX-License-Identifier: MIT
#pragma once

#include <QRect>

class QColor;
class QPainter;

namespace parlour {

/// A box whose corners step in by `corner` pixels.
void fillBox(QPainter& painter, const QRect& box, const QColor& colour, int corner = 0);
/// The outermost `thickness` pixels of the same box.
void frameBox(QPainter& painter, const QRect& box, const QColor& colour, int corner = 0,
              int thickness = 1);

constexpr QRect grown(const QRect& box, int by)
{
    return box.adjusted(-by, -by, by, by);
}

/// QRect::center() leans up and left, which would show at this size.
constexpr QPoint middleOf(const QRect& box)
{
    return {box.x() + box.width() / 2, box.y() + box.height() / 2};
}

constexpr QRect centredOn(QPoint middle, QSize size)
{
    return {QPoint(middle.x() - size.width() / 2, middle.y() - size.height() / 2), size};
}

constexpr QRect centredIn(const QRect& box, QSize size)
{
    return {box.topLeft() +
                QPoint((box.width() - size.width()) / 2, (box.height() - size.height()) / 2),
            size};
}

/// Each of these cuts a strip off one side of `box` and returns the strip.
QRect takeTop(QRect& box, int height);
QRect takeBottom(QRect& box, int height);
QRect takeLeft(QRect& box, int width);
QRect takeRight(QRect& box, int width);

} // namespace parlour
