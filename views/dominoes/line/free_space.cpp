// SPDX-License-Identifier: MIT
#include "views/dominoes/line/free_space.h"

#include "views/style/shapes.h"

#include <algorithm>

namespace parlour::dominoes {
namespace {

int pixelsIn(const QRect& place)
{
    return place.width() * place.height();
}

} // namespace

QRect placeAgainst(const QRect& anchor, QSize size, QPoint side)
{
    QRect place = centredIn(anchor, size);
    if (side.x() < 0)
        place.moveRight(anchor.left() - 1);
    else if (side.x() > 0)
        place.moveLeft(anchor.right() + 1);
    else if (side.y() < 0)
        place.moveBottom(anchor.top() - 1);
    else
        place.moveTop(anchor.bottom() + 1);
    return place;
}

int FreeSpace::costOf(const QRect& place) const
{
    int cost = pixelsIn(place) - pixelsIn(place & m_area);
    for (const QRect& taken : m_taken)
        cost += pixelsIn(place & taken);
    return cost;
}

QRect FreeSpace::beside(const QRect& anchor, QSize size, QPoint first) const
{
    const std::array sides = {first, -first, first.transposed(), -first.transposed()};
    QList<QRect> places;
    for (const QPoint side : sides)
        places.append(placeAgainst(anchor, size, side));
    // Then the same, but flush with one of the anchor's corners.
    const QSize spare = (anchor.size() - size) / 2;
    for (const QPoint side : sides) {
        const QPoint slide = side.x() == 0 ? QPoint(spare.width(), 0) : QPoint(0, spare.height());
        const QRect middle = placeAgainst(anchor, size, side);
        places << middle.translated(slide) << middle.translated(-slide);
    }
    return std::ranges::min(places, {}, [this](const QRect& place) { return costOf(place); });
}

} // namespace parlour::dominoes
