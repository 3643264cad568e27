// SPDX-License-Identifier: MIT
#include "views/dominoes/line/line_view.h"

#include "views/dominoes/tile_art.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

using namespace std::chrono_literals;

namespace parlour::dominoes {
namespace {

/// Three rows of this width hold all 28 tiles with room to spare.
constexpr QSize SmallestGrid(43, 14);
/// A spinner's arms need room above and below it.
constexpr QSize SmallestGridWithSpinner(43, 16);
/// Two seats that do not draw lay 14 tiles at most, so theirs can be larger. Twelve rows let a tile
/// leave the opening double by either end.
constexpr QSize SmallestGridForTwo(32, 12);
constexpr int LargestCell = 14;
/// Where tiles are drawn, a line may take all 28, but it starts out large.
constexpr std::size_t ShortLine = 8;

std::array<int, 2> inReadingOrder(Tile tile, int farNumber, const Placement& placement)
{
    const bool isFarFirst = placement.far.topLeft() == placement.cells().topLeft();
    const int first = isFarFirst ? farNumber : tile.opposite(farNumber);
    return {first, tile.opposite(first)};
}

Direction directionOf(QPoint heading)
{
    if (heading.x() != 0)
        return heading.x() < 0 ? Direction::Left : Direction::Right;
    return heading.y() < 0 ? Direction::Up : Direction::Down;
}

} // namespace

void LineView::update(const std::vector<Event>& events, const QRect& area, const Variant& variant)
{
    std::vector<Event> laid = events;
    std::erase_if(laid, [](const Event& event) { return !event.move.laysTile(); });
    const auto lay = [this](const Event& event) { return m_layout.lay(event.move); };
    const auto isShort = [&](const std::vector<Event>& line) {
        return variant.hasDrawing() && line.size() <= ShortLine;
    };
    const auto [added, known] = std::ranges::mismatch(laid, m_laid, {}, &Event::move, &Event::move);
    const bool hasOnlyGrown =
        area == m_area && known == m_laid.end() && isShort(laid) == isShort(m_laid);
    m_laid = laid;
    m_area = area;
    if (hasOnlyGrown && std::all_of(added, laid.end(), lay))
        return;

    const QSize room = area.size() - QSize(1, 1);
    const bool hasSpinner = variant.hasSpinner();
    const bool isRoomy = variant.hasDrawing() ? isShort(laid) : variant.seats == 2;
    const QSize needed = isRoomy      ? SmallestGridForTwo
                         : hasSpinner ? SmallestGridWithSpinner
                                      : SmallestGrid;
    m_cell =
        std::min({LargestCell, room.width() / needed.width(), room.height() / needed.height()});
    // Smaller tiles are the last resort, so that no legal tile can ever be refused.
    for (;; --m_cell) {
        const QSize grid(room.width() / m_cell, room.height() / m_cell);
        m_origin = centredIn(area, grid * m_cell + QSize(1, 1)).topLeft();
        m_layout = LineLayout(grid, hasSpinner ? Line::Shape::WithSpinner : Line::Shape::TwoEnds);
        if (std::ranges::all_of(m_laid, lay))
            break;
    }
}

QRect LineView::toPixels(const QRect& cells) const
{
    return {m_origin + cells.topLeft() * m_cell, cells.size() * m_cell + QSize(1, 1)};
}

std::vector<LineView::Spot> LineView::spots(Tile tile, End end) const
{
    std::vector<Spot> found;
    for (const Placement& placement : m_layout.spots(end, tile.isDouble())) {
        Move move = Move::play(tile, end);
        if (!found.empty())
            move.direction = directionOf(placement.heading);
        found.push_back({move, toPixels(placement.cells()), placement});
    }
    if (found.empty())
        found.push_back({Move::play(tile, end), markerArea(end), std::nullopt});
    return found;
}

std::array<int, 2> LineView::numbersOn(int index) const
{
    const Event& event = m_laid[index];
    const int farNumber = event.line.numberAt(index == 0 ? End::B : event.move.end);
    return inReadingOrder(event.move.tile, farNumber, m_layout.placements()[index]);
}

QPixmap LineView::faceOf(const Theme& theme, std::array<int, 2> numbers, const QRect& area) const
{
    return tileFace(theme, numbers[0], numbers[1], half(),
                    area.width() > area.height() ? Qt::Horizontal : Qt::Vertical);
}

void LineView::compose(Stage& stage, QPoint source, Ink ring) const
{
    const int count = int(m_laid.size());
    for (int index = 0; index < count; ++index)
        stage.panel(tileArea(index).translated(1, 2), Ink::TableShadow);
    for (int index = 0; index < count; ++index) {
        stage.piece(
            m_laid[index].move.tile.toText(), tileArea(index).topLeft(),
            faceOf(stage.theme(), numbersOn(index), tileArea(index)),
            {.from = index == count - 1 ? std::optional(source) : std::nullopt, .duration = 220ms});
        const Move& move = m_laid[index].move;
        stage.describe(move.tile.toText(), tileArea(index), move.tile.toText(),
                       index == 0 ? tr("In the line, the opening tile")
                                  : tr("In the line, towards end %1").arg(letterOf(move.end)));
    }
    if (count > 1)
        stage.frame(grown(tileArea(count - 1), 1), ring, 2, 2);
}

void LineView::composeSuggestion(Stage& stage, const Move& move) const
{
    if (move.kind == Move::Kind::Play)
        stage.frame(spots(move.tile, move.end).front().area, Ink::Accent, 2);
}

void LineView::composePreview(Stage& stage, const Spot& spot) const
{
    if (spot.placement) {
        const int farNumber = spot.move.tile.opposite(m_laid.back().line.numberAt(spot.move.end));
        stage.picture(spot.area.topLeft(),
                      faceOf(stage.theme(),
                             inReadingOrder(spot.move.tile, farNumber, *spot.placement),
                             spot.area));
    }
    chrome::focusMark(stage, grown(spot.area, -1));
}

} // namespace parlour::dominoes
