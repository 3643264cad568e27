// SPDX-License-Identifier: MIT
#include "views/dominoes/seats/rack_painter.h"

#include "views/dominoes/coach/rack_marks.h"
#include "views/dominoes/furniture.h"
#include "views/dominoes/seats/characters.h"
#include "views/dominoes/seats/shuffle.h"
#include "views/dominoes/tile_art.h"
#include "views/style/shapes.h"

using namespace std::chrono_literals;

namespace parlour::dominoes {
namespace {

/// How far from its rack a tile may be let go, and still be put into it.
constexpr int RackReach = 4;

using Facing = RackLayout::Facing;

Facing facingOf(const Viewpoint& view, Seat seat)
{
    if (!view.hand(seat))
        return Facing::Down;
    return view.isPlayedHere(seat) ? Facing::UpWithKeys : Facing::Up;
}

} // namespace

RackPainter::RackPainter(const Context& context, Seat seat)
    : m_context(context), m_stage(context.stage), m_view(context.view), m_seat(seat),
      m_box(context.layout.seats[seat].rack),
      m_isAtSide(isAtSide(context.layout.seats[seat].place)),
      m_places(m_box, context.layout.seats[seat].place, m_view.tileCount(seat),
               facingOf(m_view, seat))
{
}

void RackPainter::compose() const
{
    if (m_isAtSide) {
        furniture::rack(m_stage, m_box, Ink::Bar, 0);
    } else {
        // Large tiles stand out above it.
        const Ink edge = m_view.isTurnOf(m_seat) ? Ink::Accent : inkOf(m_view.setup(), m_seat);
        furniture::rack(m_stage, m_box.adjusted(-1, std::max(0, m_box.height() - 47), 0, 0), edge,
                        RackLayout::Ledge);
    }
    for (int index = m_view.tileCount(m_seat); index < RackLayout::UsualCount; ++index) {
        // A hollow is left where each tile stood.
        const QRect hollow = grown(m_places.tile(index), -1).adjusted(0, m_isAtSide ? 0 : 9, 0, 1);
        if (m_box.contains(hollow))
            m_stage.fill(hollow, Ink::Shadow);
    }
    if (m_view.hand(m_seat)) {
        composeFaces();
        return;
    }
    composeBacks();
    if (m_view.isHumansTurn() && m_view.isTurnOf(m_seat))
        composeCover();
}

Journey RackPainter::arrival(int index, bool isDrawn) const
{
    const QSize size = m_places.tile(index).size();
    if (m_context.isDealing) {
        return shuffledAndDealt(m_stage.theme(), m_context.layout.felt,
                                index * m_view.state().variant.seats + m_seat, size);
    }
    Journey journey;
    if (isDrawn)
        journey = {.from = centredOn(m_context.boneyard, size).topLeft(), .duration = 240ms};
    if (m_view.hand(m_seat)) {
        journey.back = tileBack(m_stage.theme(), size);
        journey.wait = m_view.state().isHandOver() ? 300ms : 0ms; // until the last tile has landed
    }
    return journey;
}

void RackPainter::composeBacks() const
{
    const int count = m_view.tileCount(m_seat);
    const QSize size = m_places.tile(0).size();
    const QPixmap back =
        m_isAtSide ? furniture::tileEdge(m_stage.theme(), size) : tileBack(m_stage.theme(), size);
    const bool hasDrawn = m_view.hasJustDrawn() && m_view.isTurnOf(m_seat);
    for (int index = 0; index < count; ++index) {
        m_stage.piece(QString("back %1 %2").arg(m_seat).arg(index), m_places.tile(index).topLeft(),
                      back, arrival(index, hasDrawn && index == count - 1));
    }
}

void RackPainter::composeCover() const
{
    const Command show = m_context.input.uncoverCommand();
    const bool isPointedAt = m_stage.targets().isHovered(show.id);
    furniture::plate(m_stage, m_box, Ink::Accent, Ink::Bar);
    m_stage.panel(grown(m_box, -2), Ink::Focus);
    if (isPointedAt)
        m_stage.frame(grown(m_box, -1), Ink::Text, 2);
    if (m_isAtSide) {
        m_stage.paragraph(m_box, show.label, {Ink::OnAccent, Qt::AlignHCenter});
    } else {
        QRect rest = centredIn(m_box, {m_box.width() - 8, 30});
        m_stage.label(takeTop(rest, 17), show.label,
                      {Ink::OnAccent, Qt::AlignHCenter, Face::Title});
        furniture::keyAndLabel(m_stage, rest, show.withLabel(tr("or click")), Ink::OnAccent);
    }
    if (show.isEnabled) {
        m_stage.targets().add({show.id, show.label, m_box, show.action, show.keys});
        m_stage.targets().revealsFocus(show.id);
    }
}

bool RackPainter::isOffered(Tile tile) const
{
    const TurnInput& input = m_context.input;
    return isChoosing() && (!input.showsFitting() || input.chooser().fits(tile));
}

void RackPainter::composeFaces() const
{
    const QList<Tile> tiles = m_context.order.tilesOf(m_seat);
    const bool isInUse = m_context.isInPlay && m_view.isPlayedHere(m_seat);
    for (int index = 0; index < tiles.size(); ++index) {
        const QString id = tiles[index].toText();
        if (isInUse) {
            addTarget(tiles[index], index);
        } else {
            m_stage.describe(id, m_places.tile(index), id,
                             tr("%2's tile %1").arg(index + 1).arg(m_view.setup().nameOf(m_seat)));
        }
    }
    const auto first = std::ranges::find_if(tiles, [this](Tile tile) { return isOffered(tile); });
    if (first != tiles.end() && !m_view.isStuck())
        m_stage.targets().preferFocus(first->toText());

    // The others make way for a tile that is dragged along the rack.
    QList<Tile> shown = tiles;
    const std::optional<Pointer::Drag>& drag = m_context.drag;
    if (const std::optional<Tile> dragged = drag ? Tile::fromText(drag->id) : std::nullopt;
        dragged && tiles.contains(*dragged) && grown(m_box, RackReach).contains(drag->pointer))
        shown.move(shown.indexOf(*dragged), m_places.indexAt(drag->pointer));
    for (int index = 0; index < shown.size(); ++index)
        composeFace(shown[index], index);
    if (m_context.marks && m_seat == m_view.coachedSeat())
        composeRackMarks(m_stage, *m_context.marks, tiles, m_places);
}

void RackPainter::composeKey(int index, bool isOffered) const
{
    const QRect place = m_places.key(index);
    // Under the longest hands the numbers would run together, so only those that matter are shown.
    if (place.isEmpty() || (index >= 9 && place.width() < 13 && !isOffered))
        return;
    m_stage.panel(place, isOffered ? Ink::Accent : Ink::Bar, 1);
    m_stage.label(grown(place, 1), QString::number(index + 1),
                  {isOffered ? Ink::OnAccent : Ink::Dim, Qt::AlignHCenter});
}

void RackPainter::composeFace(Tile tile, int index) const
{
    const TurnInput& input = m_context.input;
    const QString id = tile.toText();
    const Shade shade = isChoosing() && !isOffered(tile) ? Shade::Dimmed : Shade::Bright;
    const auto face = [&](int half) {
        return tileFace(m_stage.theme(), tile.low(), tile.high(), half, m_places.orientation(),
                        shade);
    };
    if (isChoosing() && !m_view.isStuck())
        composeKey(index, isOffered(tile));

    if (const std::optional<Pointer::Drag>& drag = m_context.drag; drag && drag->id == id) {
        // Over the felt it shrinks and steps aside, so that the preview shows.
        if (isOffered(tile) && m_context.layout.felt.contains(drag->pointer))
            m_stage.carry(id, drag->pointer + QPoint(8, 8), face(SmallHalf));
        else
            m_stage.carry(id, centredOn(drag->pointer, m_places.tile(index).size()).topLeft(),
                          face(m_places.half()));
        return;
    }

    const QRect place = m_places.tile(index);
    m_stage.piece(id, place.topLeft(), face(m_places.half()),
                  arrival(index, tile == m_view.drawnTile()));
    const std::optional<Move> suggested = input.hint();
    if (tile == input.chooser().tile() || tile == input.focusedTile())
        chrome::focusMark(m_stage, grown(place, -1));
    else if (suggested && suggested->laysTile() && suggested->tile == tile)
        m_stage.frame(grown(place, 2), Ink::Accent, 2);
    else if (isOffered(tile) && m_stage.targets().isHovered(id))
        m_stage.frame(grown(place, 1), Ink::Accent, 2);
}

void RackPainter::addTarget(Tile tile, int index) const
{
    TurnInput& input = m_context.input;
    const auto drop = [&input, seat = m_seat, tile, places = m_places,
                       box = grown(m_box, RackReach), felt = m_context.layout.felt](QPoint point) {
        if (box.contains(point))
            input.rearrange(seat, tile, places.indexAt(point));
        else if (felt.contains(point))
            input.dropTile(tile, point);
    };
    QStringList ends;
    if (isChoosing() && input.showsFitting()) {
        for (const End end : input.chooser().endsFor(tile))
            ends << letterOf(end);
    }
    const QString number = QString::number(index + 1);
    const QString owner = m_view.setup().nameOf(m_seat);
    const bool hasChoice = isChoosing() && !m_view.isStuck() && !input.chooser().tile();
    m_stage.targets().add(
        {.id = tile.toText(),
         .name = tile.toText(),
         .area = m_places.tile(index) | m_places.key(index),
         .activate = [&input, tile] { input.clickTile(tile); },
         .reach = hasChoice ? Target::Reach::Arrows : Target::Reach::KeyOrPointer,
         .drop = drop,
         .detail = ends.isEmpty() ? tr("%2's tile %1").arg(number, owner)
                                  : tr("%2's tile %1, which fits %3")
                                        .arg(number, owner, QLocale().createSeparatedList(ends)),
         .isChosen = tile == input.chooser().tile()});
}

} // namespace parlour::dominoes
