// SPDX-License-Identifier: MIT
#include "views/style/shapes.h"

#include <QPainter>
#include <QRegion>

namespace parlour {
namespace {

QRegion regionOf(const QRect& box, int corner)
{
    QRegion region;
    for (int step = 0; step <= corner; ++step)
        region += box.adjusted(step, corner - step, -step, step - corner);
    return region;
}

void fill(QPainter& painter, const QRegion& region, const QColor& colour)
{
    for (const QRect& part : region)
        painter.fillRect(part, colour);
}

} // namespace

void fillBox(QPainter& painter, const QRect& box, const QColor& colour, int corner)
{
    fill(painter, regionOf(box, corner), colour);
}

void frameBox(QPainter& painter, const QRect& box, const QColor& colour, int corner, int thickness)
{
    const QRegion inside = regionOf(grown(box, -thickness), std::max(0, corner - 1));
    fill(painter, regionOf(box, corner) - inside, colour);
}

QRect takeTop(QRect& box, int height)
{
    box.setTop(box.top() + height);
    return {box.left(), box.top() - height, box.width(), height};
}

QRect takeBottom(QRect& box, int height)
{
    box.setHeight(box.height() - height);
    return {box.left(), box.top() + box.height(), box.width(), height};
}

QRect takeLeft(QRect& box, int width)
{
    box.setLeft(box.left() + width);
    return {box.left() - width, box.top(), width, box.height()};
}

QRect takeRight(QRect& box, int width)
{
    box.setWidth(box.width() - width);
    return {box.left() + box.width(), box.top(), width, box.height()};
}

} // namespace parlour
