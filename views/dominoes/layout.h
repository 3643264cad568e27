// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/viewpoint.h"
#include "views/dominoes/seats/place.h"

#include <QList>
#include <QRect>

namespace parlour::dominoes {

/// The parts of one seat. Any but the plate, the portrait and the rack may be empty.
struct SeatLayout {
    static constexpr int LacksInARow = 4;

    Place place = Place::Bottom;
    bool isLarge = false;
    QRect plate;
    QRect portrait;
    QRect name;
    QRect detail; ///< the emblem, and the strength or the pips
    QRect status; ///< whose turn it is, or what the seat holds
    QRect lacks;
    QRect rack;
    QRect speech; ///< above the portrait, if there is room
};

/// The seats round the felt, and the panels in the corners. The felt and the portraits depend on
/// the area and the set-up alone, so they stay put. A long rack borrows the corner beside it.
class Layout
{
public:
    static constexpr int Rim = 7;

    Layout(QRect area, const Viewpoint& view, bool showsLacks);

    /// Above the coach's strip there is room for only one rack. Each other seat is then a plate of
    /// one line, over which the news lies when it matters.
    bool isLow = false;
    QRect felt;
    PerSeat<SeatLayout> seats;
    QRect scoreboard;
    /// For a cribbage board or a score pad, which then leaves the scoreboard's corner free.
    QRect scoreColumn;
    /// For a cribbage board, where the window is too narrow for that. Both may be empty.
    QRect pegStrip;
    /// For what the player should do, and for the last move unless that has a line of its own.
    QRect prompt;
    QRect newsLine;
    /// These two are empty while a rack needs them.
    QRect topRight;
    QRect bottomRight;

private:
    void arrangeLow(QRect area, const Viewpoint& view);
    void takeRoomForScore(QRect& area, const Variant& variant);
    SeatLayout seatAcross(const QRect& band, Place place, int tilesFaceUp);
    SeatLayout seatAtSide(QRect column, const Viewpoint& view, Seat seat, bool showsLacks) const;

    int m_seatWidth = 0;
};

} // namespace parlour::dominoes
