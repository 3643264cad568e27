// SPDX-License-Identifier: MIT
#include "views/dominoes/line/line_view.h"

#include "views/dominoes/tile_art.h"
#include "views/style/shapes.h"

#include <QtMath>

#include <algorithm>

namespace parlour::dominoes {
namespace {

struct Zoom {
    int half;
    int pitch; ///< the felt shows between tiles that can spare the room
};

/// The larger halves are those whose pips are exactly centred.
constexpr std::array<Zoom, 19> Zooms = {{{32, 34},
                                         {28, 30},
                                         {26, 28},
                                         {23, 25},
                                         {21, 23},
                                         {19, 21},
                                         {18, 20},
                                         {16, 18},
                                         {14, 16},
                                         {14, 15},
                                         {13, 14},
                                         {12, 13},
                                         {12, 12},
                                         {11, 11},
                                         {10, 10},
                                         {9, 9},
                                         {8, 8},
                                         {7, 7},
                                         {6, 6}}};

/// In cells. Even the first tile is shown with room for a turn to either side.
constexpr QSize LeastExtent(12, 12);
constexpr int SmallestLetter = 11;
constexpr int LargestLetter = 23;

/// Where the tiles are spaced, a mark's ring needs a margin too.
QRect roomIn(const QRect& area, const Zoom& zoom)
{
    return zoom.pitch > zoom.half + 1 ? grown(area, -2) : area.adjusted(0, 0, -1, -1);
}

/// Rounds down on both sides of zero, so that an odd pitch keeps the tiles evenly spaced.
int pixelsFor(int cells, int pitch)
{
    return qFloor(cells * pitch / double(Square));
}

std::array<int, 2> inReadingOrder(Tile tile, int farNumber, const Placement& placement)
{
    const bool isFarFirst = placement.far.topLeft() == placement.cells().topLeft();
    const int first = isFarFirst ? farNumber : tile.opposite(farNumber);
    return {first, tile.opposite(first)};
}

} // namespace

void LineView::update(const std::vector<Event>& events, const QRect& area, const Variant& variant)
{
    std::vector<Event> laid = events;
    std::erase_if(laid, [](const Event& event) { return !event.move.laysTile(); });
    const auto shape = variant.hasSpinner() ? Line::Shape::WithSpinner : Line::Shape::TwoEnds;
    const bool hasOnlyGrown =
        std::ranges::mismatch(laid, m_laid, {}, &Event::move, &Event::move).in2 == m_laid.end();
    if (!hasOnlyGrown || area != m_area || shape != m_shape) {
        // Starting afresh makes the picture the same after an undo or a restart as it was in play.
        *this = {};
        m_area = area;
        m_origin = middleOf(area);
        m_shape = shape;
        m_layout = LineLayout(shape);
        aim(m_layout.extent());
    }
    for (const Event& event : std::span(laid).subspan(m_laid.size())) {
        m_laid.push_back(event);
        m_layout.lay(event.move);
        aim(m_layout.extent());
    }
}

void LineView::closeUp()
{
    m_zoom = 0;
    aim(m_layout.bounds());
}

void LineView::aim(const QRect& extent)
{
    const QSize needed = extent.size().expandedTo(LeastExtent);
    const auto fits = [&](const Zoom& zoom) {
        const QSize room = roomIn(m_area, zoom).size() * Square;
        return needed.width() * zoom.pitch <= room.width() &&
               needed.height() * zoom.pitch <= room.height();
    };
    const std::size_t before = m_zoom;
    while (m_zoom + 1 < Zooms.size() && !fits(Zooms[m_zoom]))
        ++m_zoom;

    const QRect room = roomIn(m_area, Zooms[m_zoom]);
    const QRect shown = toPixels(extent);
    if (!extent.isEmpty() && (m_zoom != before || !room.contains(shown)))
        m_origin += centredIn(room, shown.size()).topLeft() - shown.topLeft();
}

int LineView::half() const
{
    return Zooms[m_zoom].half;
}

int LineView::pitch() const
{
    return Zooms[m_zoom].pitch;
}

QRect LineView::toPixels(const QRect& cells) const
{
    const auto corner = [&](QPoint cell) {
        return m_origin + QPoint(pixelsFor(cell.x(), pitch()), pixelsFor(cell.y(), pitch()));
    };
    return {corner(cells.topLeft()), corner(cells.bottomRight() + QPoint(1, 1)) - QPoint(1, 1)};
}

QRect LineView::tileArea(const Placement& placement) const
{
    const QRect place = toPixels(placement.cells());
    return centredIn(
        place, tileSize(half(), place.width() > place.height() ? Qt::Horizontal : Qt::Vertical));
}

std::vector<LineView::Shown> LineView::tiles() const
{
    std::vector<Shown> all;
    all.reserve(m_laid.size());
    for (const Event& event : m_laid) {
        const Placement& placement = m_layout.placements()[all.size()];
        const int farNumber = event.line.numberAt(all.empty() ? End::B : event.move.end);
        all.push_back({event.move, tileArea(placement),
                       inReadingOrder(event.move.tile, farNumber, placement)});
    }
    return all;
}

LineView::Shown LineView::preview(const Spot& spot) const
{
    const int farNumber = spot.move.tile.opposite(m_layout.line().numberAt(spot.move.end));
    return {spot.move, spot.area, inReadingOrder(spot.move.tile, farNumber, spot.placement)};
}

QRect LineView::letterArea(End end) const
{
    const Placement& spot = m_layout.letterSpot(end);
    const QRect square = toPixels(spot.near);
    const int side = std::clamp(half() + 1, SmallestLetter, LargestLetter);
    // Whatever its size, it stands against its tile.
    return centredIn(square, {side, side}).translated(spot.entry * ((side - square.width()) / 2));
}

QRect LineView::bounds() const
{
    QRect all;
    for (const Placement& placement : m_layout.placements())
        all |= tileArea(placement);
    for (const End end : m_layout.line().openEnds())
        all |= letterArea(end);
    return all;
}

std::vector<LineView::Spot> LineView::spots(Tile tile, End end) const
{
    std::vector<Spot> found;
    for (const Placement& placement : m_layout.spots(end, tile.isDouble())) {
        const QRect place = tileArea(placement);
        if (found.empty())
            found.push_back({Move::play(tile, end), place, placement});
        else if (m_area.contains(place))
            found.push_back(
                {Move::play(tile, end, directionOf(placement.heading)), place, placement});
    }
    return found;
}

LineView::Spot LineView::spotFor(const Move& move) const
{
    const Placement placement = m_layout.spotFor(move);
    return {move, tileArea(placement), placement};
}

} // namespace parlour::dominoes
