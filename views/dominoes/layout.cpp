// SPDX-License-Identifier: MIT
#include "views/dominoes/layout.h"

#include "views/dominoes/line/line_view.h"
#include "views/dominoes/panels/peg_track.h"
#include "views/dominoes/seats/characters.h"
#include "views/dominoes/seats/rack_layout.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

namespace parlour::dominoes {
namespace {

/// Of the seats at the top and the bottom, with their racks.
constexpr QSize SmallSeat(216, 39);
constexpr QSize LargeSeat(302, 54);
constexpr int NarrowestCorner = 87;
constexpr int WidestCorner = 200;
/// A narrower corner cannot hold the last move as well as what to do next.
constexpr int CornerForNews = 150;
/// Beside a score pad a tighter corner does, so that the felt keeps its height.
constexpr int CornerForNewsByPad = 120;
constexpr int CornerMargin = 5;
constexpr int ScoreColumnWidth = 82;
/// The least that the table needs, and the least that has room for the score in a column beside it.
constexpr int LowestTable = 230;
constexpr QSize TableWithColumn(570, 290);
constexpr int SideHeader = 51;
constexpr int SideGap = 3;
constexpr int SpeechHeight = 15;

/// What the seat at that side takes of the width, or the rim alone if nobody sits there.
int sideWidth(const QRect& area, const Viewpoint& view, Place place)
{
    const Setup& setup = view.setup();
    const int spare = (area.width() - LineView::SmallestArea.width()) / 2 - SideGap;
    for (Seat seat = 0; seat < std::ssize(setup.seats); ++seat) {
        if (placeOf(view, seat) == place)
            return setup.isHuman(seat) ? std::min(spare, 60) : std::min(spare / 12 + 37, 48);
    }
    return Layout::Rim;
}

} // namespace

Layout::Layout(QRect area, const Viewpoint& view, bool showsLacks)
{
    if (view.coachedSeat() && area.height() < LowestTable) {
        arrangeLow(area, view);
        return;
    }
    takeRoomForScore(area, view.state().variant);
    m_seatWidth = std::clamp(area.width() - 2 * (NarrowestCorner + CornerMargin), SmallSeat.width(),
                             LargeSeat.width());
    const int bandHeight =
        std::clamp(area.height() / 2 - 91, SmallSeat.height(), LargeSeat.height());
    const QSize corner(std::min((area.width() - m_seatWidth) / 2 - CornerMargin, WidestCorner),
                       std::min(bandHeight - 6, LargeSeat.height() - Rim - 2));
    QRect rest = area;
    const bool hasPad = view.state().variant.scoreKeeping() == ScoreKeeping::Pad;
    if (corner.width() < (hasPad ? CornerForNewsByPad : CornerForNews))
        newsLine = takeBottom(rest, chrome::LineHeight);
    const QRect top = takeTop(rest, bandHeight);
    const QRect bottom = takeBottom(rest, bandHeight);
    const QRect left = takeLeft(rest, sideWidth(area, view, Place::Left));
    const QRect right = takeRight(rest, sideWidth(area, view, Place::Right));
    felt = rest.adjusted(SideGap, 0, -SideGap, 0);

    const int inset = bandHeight > SmallSeat.height() ? 1 : 0;
    scoreboard = {top.topLeft() + QPoint(2, inset), corner};
    topRight = scoreboard.translated(area.width() - corner.width() - 4, 0);
    const int drop = bottom.bottom() - inset - scoreboard.bottom();
    bottomRight = topRight.translated(0, drop);
    prompt = scoreboard.translated(0, drop);
    prompt.setTop(bottom.top());

    for (Seat seat = 0; seat < view.state().variant.seats; ++seat) {
        const Place place = placeOf(view, seat);
        seats[seat] = isAtSide(place)
                          ? seatAtSide(place == Place::Left ? left : right, view, seat, showsLacks)
                          : seatAcross(place == Place::Top ? top : bottom, place,
                                       view.hand(seat).value_or(TileSet()).size());
        seats[seat].place = place;
    }
}

void Layout::arrangeLow(QRect area, const Viewpoint& view)
{
    constexpr int ChipHeight = 14;
    constexpr int WidestChip = 190;
    const Variant& variant = view.state().variant;
    isLow = true;
    m_seatWidth = std::clamp(area.width() - 2 * (NarrowestCorner + CornerMargin), SmallSeat.width(),
                             LargeSeat.width() - 1);
    newsLine = takeTop(area, ChipHeight);
    const QRect bottom = takeBottom(area, SmallSeat.height());
    felt = area.adjusted(Rim + SideGap, 2, -Rim - SideGap, 0);
    const QSize corner(std::min((area.width() - m_seatWidth) / 2 - CornerMargin, WidestCorner),
                       bottom.height() - 6);
    scoreboard = {bottom.topLeft() + QPoint(2, 6), corner};
    bottomRight = scoreboard.translated(area.width() - corner.width() - 4, 0);

    const Seat own = *view.coachedSeat();
    seats[own] = seatAcross(bottom, Place::Bottom, view.tileCount(own));
    QList<Seat> others;
    for (Seat seat = variant.seatAfter(own); seat != own; seat = variant.seatAfter(seat))
        others << seat;
    std::ranges::sort(others, {}, [&](Seat seat) { return placeOf(view, seat); });
    const int width = std::min(WidestChip, area.width() / int(others.size()));
    QRect row = centredIn(newsLine, {width * int(others.size()), ChipHeight});
    for (const Seat seat : std::as_const(others)) {
        seats[seat].place = Place::Top;
        seats[seat].plate = seats[seat].rack = takeLeft(row, width).adjusted(1, 0, -1, 0);
    }
}

void Layout::takeRoomForScore(QRect& area, const Variant& variant)
{
    const bool hasBoard = variant.scoreKeeping() == ScoreKeeping::CribbageBoard;
    if (!hasBoard && variant.scoreKeeping() != ScoreKeeping::Pad)
        return;
    const int stripHeight = PegTrack::flatHeightFor(variant) + 2;
    if (area.width() >= TableWithColumn.width() && area.height() >= TableWithColumn.height())
        scoreColumn = takeRight(area, ScoreColumnWidth).adjusted(1, 1, -2, -1);
    else if (hasBoard && area.height() - stripHeight >= LowestTable)
        pegStrip = takeTop(area, stripHeight).adjusted(2, 0, -2, -2);
}

SeatLayout Layout::seatAcross(const QRect& band, Place place, int tilesFaceUp)
{
    SeatLayout seat;
    seat.rack = centredIn(band, {m_seatWidth, band.height()});
    seat.isLarge = seat.rack.size() == LargeSeat;
    seat.plate = takeLeft(seat.rack, seat.isLarge ? 112 : 98);
    if (seat.isLarge) {
        QRect inside = seat.plate.adjusted(6, 4, -5, -3);
        seat.status = takeBottom(inside, 16);
        seat.portrait = centredIn(takeLeft(inside, PortraitSize.width()), PortraitSize);
        takeLeft(inside, 4);
        seat.name = takeTop(inside, 16);
        seat.detail = takeTop(inside, 13);
    } else {
        QRect inside = centredIn(seat.plate, {seat.plate.width() - 6, SmallSeat.height() - 4});
        seat.portrait = centredIn(takeLeft(inside, PortraitSize.width() + 2), PortraitSize);
        takeLeft(inside, 1);
        seat.name = takeTop(inside, 11);
        seat.detail = takeTop(inside, 11);
        seat.status = inside;
    }

    if (RackLayout::widthFor(tilesFaceUp, seat.isLarge) > seat.rack.width()) {
        QRect& corner = place == Place::Top ? topRight : bottomRight;
        seat.rack.setRight(std::exchange(corner, {}).right());
    }
    if (RackLayout::widthFor(tilesFaceUp, false) > seat.rack.width()) {
        seat.plate.setRight(seat.portrait.right() + 4);
        seat.rack.setLeft(seat.plate.right() + 1);
        seat.name = seat.detail = seat.status = {};
    }
    seat.lacks = seat.rack.adjusted(4, seat.rack.height() - 12, -4, -1);
    return seat;
}

SeatLayout Layout::seatAtSide(QRect column, const Viewpoint& view, Seat seat, bool showsLacks) const
{
    constexpr int TallestSeat = 192;
    const bool isHuman = view.setup().isHuman(seat);
    const bool isFaceUp = isHuman || view.hand(seat);
    if (isHuman) // whose name and buttons need all the width that there is
        column +=
            column.left() < felt.left() ? QMargins(0, 0, SideGap, 0) : QMargins(SideGap, 0, 0, 0);
    // In a low window it reaches past the felt, though never under a prompt that is on show.
    const int reach = felt.height() < TallestSeat ? Rim - 1 : 0;
    const bool hasPrompt = !view.state().isHandOver() && view.setup().humanCount() > 0;
    const int room = column.height() + (hasPrompt ? reach : 2 * reach);
    const int above = std::clamp((column.height() - SideHeader) / 2 - 52, -reach, column.height());
    column = {column.left(), column.top() + above, column.width(), room - reach - above};

    SeatLayout parts;
    if (above + reach >= SpeechHeight - 2)
        parts.speech = {column.left(), column.top() - SpeechHeight, column.width(), SpeechHeight};
    QRect rest = column.adjusted(1, 3, -1, -1);
    parts.portrait = centredIn(takeTop(rest, PortraitSize.height()), PortraitSize);
    parts.name = takeTop(rest, 11);
    parts.detail = takeTop(rest, 10);
    const int statusHeight = (isFaceUp ? 2 : 1) * chrome::LineHeight;
    const int rackHeight = isFaceUp ? std::min(rest.height() - statusHeight, 7 * 16 + 4)
                                    : 7 * (column.width() > 44 ? 9 : 6) + 4;
    parts.rack = takeTop(rest, rackHeight).adjusted(1, 0, -1, 0);
    parts.status = takeTop(rest, statusHeight);
    const int lacked = int(view.state().lacks[seat].toText({}).size());
    if (showsLacks && !isFaceUp && lacked > 0)
        parts.lacks = takeTop(rest, lacked > SeatLayout::LacksInARow ? 36 : 24);
    parts.plate = column;
    parts.plate.setBottom(rest.top() + 1);
    return parts;
}

} // namespace parlour::dominoes
