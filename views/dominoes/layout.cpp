// SPDX-License-Identifier: MIT
#include "views/dominoes/layout.h"

#include "model/dominoes/rules.h"
#include "views/common/shapes.h"
#include "views/dominoes/tile_art.h"

namespace parlour::dominoes {
namespace {

constexpr int Gap = 3;
constexpr int TileGap = 3;

} // namespace

Layout::Layout(const QRect& table, int seatCount)
    : handHalf(table.width() >= 560 && table.height() >= 280   ? 28
               : table.width() >= 470 && table.height() >= 245 ? 24
                                                               : 21)
{
    QRect rest = grown(table, -Gap);
    const int others = seatCount - 1;
    const int width = std::min(220, (rest.width() - (others - 1) * Gap) / others);
    QRect row = centredIn(takeTop(rest, SeatHeight), {others * (width + Gap) - Gap, SeatHeight});
    for (int index = 0; index < others; ++index) {
        otherSeats.append(takeLeft(row, width));
        takeLeft(row, Gap);
    }
    nearSeat = takeBottom(rest, 2 * handHalf + 20);
    line = rest.adjusted(0, 1, 0, -1);

    QRect inside = nearSeat.adjusted(9, 3, -3, -3);
    nearLeft = takeLeft(inside, handTile(0, HandSize).left() - inside.left() - 4);
    nearRight = takeRight(inside, nearLeft.width() + 6).adjusted(0, 0, -3, 0);
}

QRect Layout::handTile(int index, int count) const
{
    const QSize size = tileSize(handHalf, Qt::Vertical);
    const int pitch = size.width() + TileGap;
    const int left = middleOf(nearSeat).x() - (count * pitch - TileGap) / 2;
    return {QPoint(left + index * pitch, nearSeat.top() + 7), size};
}

} // namespace parlour::dominoes
