// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/variant.h"

#include <QList>
#include <QRect>

namespace parlour::dominoes {

/// The parts of the Dominoes table: other seats along the top, the line, and the near seat.
struct Layout {
    static constexpr int SeatHeight = 40;

    /// `seatNeeds` are the widths that the other seats would like, if their tiles lie open.
    Layout(const QRect& area, const Variant& variant, int tilesInHand, QList<int> seatNeeds = {});

    /// Where tile `index` of the near seat stands.
    QRect handTile(int index) const { return m_firstTile.translated(index * m_pitch, 0); }

    QList<QRect> otherSeats; ///< in the order of play after the near seat
    QRect line;
    QRect boneyard; ///< this and the next are empty under rules that lack them
    QRect total;
    QRect nearSeat;
    QRect nearLeft; ///< a single line above the tiles when the hand is long
    QRect nearRight;
    bool isHandLong = false;
    int handHalf = 0; ///< the side of half a tile in the hand

private:
    void placeSeats(const QRect& row, QList<int> widths);
    void placeHand(int count);

    QRect m_firstTile;
    int m_pitch = 0;
};

} // namespace parlour::dominoes
