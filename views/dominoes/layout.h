// SPDX-License-Identifier: MIT
#pragma once

#include <QList>
#include <QRect>

namespace parlour::dominoes {

/// The parts of the Dominoes table: other seats along the top, the line, and the near seat.
struct Layout {
    static constexpr int SeatHeight = 40;

    Layout(const QRect& table, int seatCount);

    /// Where tile `index` of the near seat's `count` stands.
    QRect handTile(int index, int count) const;

    QList<QRect> otherSeats; ///< in the order of play after the near seat
    QRect line;
    QRect nearSeat;
    QRect nearLeft;
    QRect nearRight;
    int handHalf = 0; ///< the side of half a tile in the hand
};

} // namespace parlour::dominoes
