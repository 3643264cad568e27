// SPDX-License-Identifier: MIT
#include "views/jacks/layout.h"

#include "views/style/shapes.h"

#include <algorithm>

namespace parlour::jacks {
namespace {

constexpr int Skirting = 4;
constexpr int TimeBar = 6;
constexpr int SlotPitch = 17;
constexpr QSize PanelSize = {JackCount * SlotPitch + 7, 44};
constexpr int PanelMargin = 2;
constexpr int TipHeight = 28;
constexpr int LowestWall = TipHeight + PanelSize.height() + 2 * PanelMargin;

} // namespace

Layout::Layout(const QRect& table)
    : cell(std::min((table.width() - 2 * Skirting) / Floor.width(),
                    (table.height() - LowestWall - 2 * Skirting - TimeBar) / Floor.height()))
{
    wall = table;
    timeBar = takeBottom(wall, TimeBar);
    skirting = takeBottom(wall, cell * Floor.height() + 2 * Skirting);
    floor = centredIn(skirting, Floor.size() * cell);

    // Low on the wall, near to where the eyes are.
    const int below = std::min(10, PanelMargin + (wall.height() - LowestWall) / 2);
    notice = centredIn(wall, {floor.width(), PanelSize.height()});
    notice.moveBottom(wall.bottom() - below);
    ladder = takeLeft(notice, PanelSize.width());
    holding = takeRight(notice, PanelSize.width());
    notice.adjust(PanelMargin, -PanelMargin, -PanelMargin, PanelMargin);
    score = {notice.topLeft(), QSize(notice.width(), 12)};
    tip = {floor.left(), wall.top(), floor.width(), notice.top() - wall.top()};
}

QPoint Layout::middleOf(QPointF place) const
{
    return floor.topLeft() + (place * cell).toPoint() + QPoint(cell / 2, cell / 2);
}

QRect Layout::areaOf(Cell place) const
{
    return {floor.topLeft() + place * cell, QSize(cell, cell)};
}

bool Layout::isNearMiddle(QPoint point) const
{
    return !floor.contains(point) ||
           (point - middleOf(cellAt(point))).manhattanLength() <= cell * 3 / 5;
}

Cell Layout::cellAt(QPoint point) const
{
    const QPoint inside = point - floor.topLeft();
    return {std::clamp(inside.x() / cell, 0, Floor.right()),
            std::clamp(inside.y() / cell, 0, Floor.bottom())};
}

QRect Layout::slot(int index, int count) const
{
    const int left = holding.left() + (holding.width() - count * SlotPitch + 2) / 2;
    return {left + index * SlotPitch, holding.top() + 24, SlotPitch - 2, SlotPitch - 2};
}

QRect Layout::promptClearOf(Cell hand) const
{
    constexpr int Clearance = 4;
    // Where every dealt throw has its ring; a record may put it where no room is left above.
    const Cell ring = Throw().landing;
    QRect place = skirting;
    place.setTop(ladder.bottom() + 1);
    place.setBottom(middleOf(ring).y() - cell);
    if (hand.y() >= ring.y())
        return place;
    if (hand.x() < Floor.width() / 2)
        place.setLeft(areaOf(hand).right() + Clearance);
    else
        place.setRight(areaOf(hand).left() - Clearance - 1);
    return place;
}

} // namespace parlour::jacks
