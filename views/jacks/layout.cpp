// SPDX-License-Identifier: MIT
#include "views/jacks/layout.h"

#include "views/style/shapes.h"

#include <algorithm>

namespace parlour::jacks {
namespace {

constexpr int Verge = 8; ///< between the wall and the floor
constexpr int Kerb = 4;  ///< on the floor's other three sides
constexpr int SlotPitch = 17;
constexpr int HoldingWidth = JackCount * SlotPitch + 14;
constexpr QSize BoardSize = {372, 49};
constexpr int ReviewBoardHeight = 22;
constexpr int BoardFrame = 3;
constexpr int ScoresHeight = 28;
constexpr int TallestSky = 130;

/// The floor grows first. Once its sprites are the large ones, the scenery gets its room.
int cellFor(QSize table, Layout::Use use)
{
    constexpr int FullCell = 20;
    constexpr QSize FullScenery = {80, 98};
    const auto leaving = [&](QSize room) {
        return std::min((table.width() - room.width()) / Floor.width(),
                        (table.height() - room.height() - Verge - Kerb) / Floor.height());
    };
    const int lowestWall =
        use == Layout::Use::Review ? ReviewBoardHeight + 1 : ScoresHeight + BoardSize.height() + 1;
    return std::max(std::min(FullCell, leaving({2 * Kerb, lowestWall})), leaving(FullScenery));
}

} // namespace

Layout::Layout(const QRect& table, Use use) : cell(cellFor(table.size(), use)), wall(table)
{
    const int needed = Verge + cell * Floor.height() + Kerb;
    ground = takeBottom(wall, needed + std::max(0, table.height() - needed - TallestSky) / 2);
    floor = centredIn(ground, Floor.size() * cell);
    floor.moveTop(ground.top() + Verge);
    timeBar = {floor.left(), ground.top() + 1, floor.width(), Verge - 4};

    scores = {wall.left() + Kerb, wall.top(), wall.width() - 2 * Kerb, ScoresHeight};
    board = centredIn(wall, use == Use::Play ? BoardSize : QSize(floor.width(), ReviewBoardHeight));
    board.moveBottom(wall.bottom() - 1);
    task = grown(board, -BoardFrame);
    if (use == Use::Play)
        advice = takeBottom(task, 12);
    holding = takeRight(task, HoldingWidth);

    constexpr int TipWidth = 392;
    tip = centredIn(wall, {TipWidth, wall.height()});
    constexpr int CaptionWidth = 42; // of the word under the score
    tip.setLeft(std::max(tip.left(), scores.left() + CaptionWidth));
    tip.setBottom(board.top() - 1);
}

QPoint Layout::middleOf(QPointF place) const
{
    return floor.topLeft() + (place * cell).toPoint() + QPoint(cell / 2, cell / 2);
}

QRect Layout::areaOf(Cell place) const
{
    return {floor.topLeft() + place * cell, QSize(cell, cell)};
}

QRect Layout::slot(int index, int count) const
{
    const int left = holding.left() + (holding.width() - count * SlotPitch + 2) / 2;
    return {left + index * SlotPitch, holding.bottom() - SlotPitch + 3, SlotPitch - 2,
            SlotPitch - 2};
}

} // namespace parlour::jacks
