// SPDX-License-Identifier: MIT
#include "views/dominoes/layout.h"

#include "views/dominoes/tile_art.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

#include <numeric>

namespace parlour::dominoes {
namespace {

constexpr int Gap = 3;
constexpr int TileGap = 3;
constexpr int UsualHand = 7;
constexpr int UsualSeatWidth = 220;
constexpr int SideWidth = 46;
/// Below this a hand takes the room of the words beside it instead of shrinking.
constexpr int ComfortableHalf = 14;

int widthOfHand(int count, int half, int gap)
{
    return count * (half + 1 + gap) - gap;
}

} // namespace

Layout::Layout(const QRect& area, const Variant& variant, int tilesInHand, QList<int> seatNeeds)
    : handHalf(area.width() >= 560 && area.height() >= 280   ? 28
               : area.width() >= 470 && area.height() >= 245 ? 24
                                                             : 21)
{
    QRect rest = grown(area, -Gap);
    seatNeeds.resize(variant.seats - 1);
    placeSeats(takeTop(rest, SeatHeight), std::move(seatNeeds));
    nearSeat = takeBottom(rest, 2 * handHalf + 20);
    line = rest.adjusted(0, 1, 0, -1);
    if (variant.hasDrawing()) {
        const bool hasTotal = variant.scoresInPlay();
        QRect side = centredIn(takeRight(line, SideWidth), {SideWidth, hasTotal ? 110 : 56});
        boneyard = takeTop(side, 56);
        total = hasTotal ? side.adjusted(0, Gap, 0, 0) : QRect();
    }
    placeHand(tilesInHand);
}

/// Spare room goes to the narrowest, and any that is missing comes from the widest.
void Layout::placeSeats(const QRect& row, QList<int> widths)
{
    const int gaps = Gap * (int(widths.size()) - 1);
    int spare = row.width() - std::accumulate(widths.begin(), widths.end(), gaps);
    for (; spare > 0 && std::ranges::min(widths) < UsualSeatWidth; --spare)
        ++*std::ranges::min_element(widths);
    for (; spare < 0; ++spare)
        --*std::ranges::max_element(widths);
    QRect rest = centredIn(row, row.size() - QSize(spare, 0));
    for (const int width : std::as_const(widths)) {
        otherSeats.append(takeLeft(rest, width));
        takeLeft(rest, Gap);
    }
}

void Layout::placeHand(int count)
{
    QRect inside = nearSeat.adjusted(9, 3, -3, -3);
    QRect room =
        centredIn(nearSeat, {widthOfHand(UsualHand, handHalf, TileGap), nearSeat.height()});
    nearLeft = takeLeft(inside, room.left() - inside.left() - 4);
    nearRight = takeRight(inside, nearLeft.width() + 6).adjusted(0, 0, -3, 0);

    const int bottom = nearSeat.top() + 2 * handHalf + 8;
    isHandLong = widthOfHand(count, ComfortableHalf, TileGap) > room.width();
    if (isHandLong) {
        room.setLeft(nearLeft.left());
        nearLeft = {nearLeft.topLeft(), QSize(room.width(), chrome::LineHeight)};
        handHalf -= 7;
    }
    int gap = TileGap;
    const auto shrink = [&](int& length, int least) {
        while (length > least && widthOfHand(count, handHalf, gap) > room.width())
            --length;
    };
    shrink(handHalf, ComfortableHalf);
    shrink(gap, 1);
    shrink(handHalf, SmallHalf);

    const QSize size = tileSize(handHalf, Qt::Vertical);
    m_pitch = size.width() + gap;
    m_firstTile = {
        QPoint(middleOf(room).x() - widthOfHand(count, handHalf, gap) / 2, bottom - size.height()),
        size};
}

} // namespace parlour::dominoes
