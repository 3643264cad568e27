// SPDX-License-Identifier: MIT
#include "views/dominoes/line/line_painter.h"

#include "views/dominoes/line/free_space.h"
#include "views/dominoes/line/label_art.h"
#include "views/dominoes/tile_art.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

#include <algorithm>

namespace parlour::dominoes {
namespace {

/// Beside smaller tiles than this, names would crowd the line.
constexpr int NamedHalf = 14;
/// From this half on, captions and rings are bolder.
constexpr int RoomyHalf = 18;
constexpr int LongestTagName = 54;

Qt::Orientation orientationOf(const QRect& tile)
{
    return tile.width() > tile.height() ? Qt::Horizontal : Qt::Vertical;
}

/// Draws one LineLook. Everything that belongs to a laid tile is a piece, so that it all glides
/// together when the view moves.
class LinePainter
{
    Q_DECLARE_TR_FUNCTIONS(LinePainter)

public:
    LinePainter(Stage& stage, const LineView& line, const LineLook& look);

    PerEnd<QRect> compose();

private:
    const LineMark* markOn(Tile tile) const;
    const LineGhost* ghostAt(End end) const;
    void put(const QString& id, QPoint topLeft, const QPixmap& look,
             std::optional<QPoint> from = {});
    void composeTile(const LineView::Shown& tile);
    void describe(const LineView::Shown& tile);
    void composeMark(const LineView::Shown& tile, const LineMark& mark);
    void composeGhost(const LineGhost& ghost);
    QRect composeLetter(End end);
    void composeCaption(const LineGhost& ghost);
    void composeLabel(const LineGhost& ghost);

    Stage& m_stage;
    const Theme& m_theme;
    const LineView& m_line;
    const LineLook& m_look;
    std::vector<LineView::Shown> m_tiles;
    std::span<const End> m_ends;
    FreeSpace m_space;
};

LinePainter::LinePainter(Stage& stage, const LineView& line, const LineLook& look)
    : m_stage(stage), m_theme(stage.theme()), m_line(line), m_look(look), m_tiles(line.tiles()),
      m_ends(line.layout().line().openEnds()), m_space(line.area())
{
    for (const LineView::Shown& tile : m_tiles)
        m_space.take(tile.area);
    for (const End end : m_ends)
        m_space.take(line.letterArea(end));
}

PerEnd<QRect> LinePainter::compose()
{
    // A shadow falls down and to the right, so the tiles there come later and cover it.
    std::vector<LineView::Shown> downwards = m_tiles;
    std::ranges::sort(downwards, {}, [](const LineView::Shown& tile) {
        return tile.area.center().x() + tile.area.center().y();
    });
    for (const LineView::Shown& tile : downwards)
        composeTile(tile);

    for (const LineView::Spot& spot : m_look.outlines)
        m_stage.picture(spot.area.topLeft(), tileOutline(m_theme, spot.area.size()));
    for (const LineGhost& ghost : m_look.ghosts)
        m_space.take(ghost.spot.area);
    for (const LineView::Shown& tile : m_tiles) {
        if (!m_look.isIllustration)
            describe(tile);
        if (const LineMark* mark = markOn(tile.move.tile))
            composeMark(tile, *mark);
    }
    for (const LineGhost& ghost : m_look.ghosts)
        composeGhost(ghost);

    PerEnd<QRect> letters;
    for (const End end : m_ends)
        letters[int(end)] = composeLetter(end);
    for (const LineGhost& ghost : m_look.ghosts)
        composeCaption(ghost);
    return letters;
}

const LineMark* LinePainter::markOn(Tile tile) const
{
    const auto found = std::ranges::find(m_look.marks, tile, &LineMark::tile);
    return found == m_look.marks.end() ? nullptr : &*found;
}

const LineGhost* LinePainter::ghostAt(End end) const
{
    const auto found = std::ranges::find(
        m_look.ghosts, end, [](const LineGhost& ghost) { return ghost.spot.move.end; });
    return found == m_look.ghosts.end() ? nullptr : &*found;
}

void LinePainter::put(const QString& id, QPoint topLeft, const QPixmap& look,
                      std::optional<QPoint> from)
{
    if (m_look.isIllustration)
        m_stage.picture(topLeft, look);
    else
        m_stage.piece(id, topLeft, look, {.from = from, .duration = m_look.duration});
}

void LinePainter::composeTile(const LineView::Shown& tile)
{
    const LineMark* mark = markOn(tile.move.tile);
    const QPixmap face =
        tileFace(m_theme, tile.numbers[0], tile.numbers[1], m_line.half(), orientationOf(tile.area),
                 Shade::Bright, mark ? std::optional(mark->tint) : std::nullopt);
    const bool isNewest = tile.move == m_tiles.back().move;
    const QPoint source = centredOn(m_look.source, face.size()).topLeft();
    put(tile.move.tile.toText(), tile.area.topLeft(), withShadow(m_theme, face),
        isNewest ? std::optional(source) : std::nullopt);
}

void LinePainter::describe(const LineView::Shown& tile)
{
    const QString id = tile.move.tile.toText();
    const LineMark* mark = markOn(tile.move.tile);
    QString detail = tile.move.kind == Move::Kind::Lead
                         ? tr("In the line, the opening tile")
                         : tr("In the line, towards end %1").arg(letterOf(tile.move.end));
    if (mark && !mark->name.isEmpty())
        detail = tr("%1, laid by %2").arg(detail, mark->name);
    m_stage.describe(id, tile.area, id, detail);
}

void LinePainter::composeMark(const LineView::Shown& tile, const LineMark& mark)
{
    const QString id = tile.move.tile.toText();
    if (!m_look.isIllustration && tile.move == m_tiles.back().move && m_stage.isLanding(id))
        return;

    // Tiles that share their outlines have no room for a ring outside them.
    const int half = m_line.half();
    const QRect ring = grown(tile.area, half >= RoomyHalf ? 2 : half > 12 ? 1 : 0);
    put("mark " + id, ring.topLeft(), markRing(m_theme, mark.tint, ring.size(), half > 12 ? 2 : 1));

    const QPoint side = orientationOf(tile.area) == Qt::Horizontal ? QPoint(0, 1) : QPoint(1, 0);
    const QString name = m_theme.font(Face::Text).elided(mark.name, LongestTagName);
    QPixmap tag = seatTag(m_theme, mark.tint, mark.shape, name);
    QRect place = m_space.beside(ring, tag.size(), side);
    if (half < NamedHalf || !m_space.isFree(place)) {
        tag = seatTag(m_theme, mark.tint, mark.shape, {});
        place = m_space.beside(ring, tag.size(), side);
    }
    m_space.take(place);
    put("tag " + id, place.topLeft(), tag);
}

void LinePainter::composeGhost(const LineGhost& ghost)
{
    const LineView::Shown tile = m_line.preview(ghost.spot);
    m_stage.picture(tile.area.topLeft(),
                    tileGhost(m_theme, tile.numbers[0], tile.numbers[1], m_line.half(),
                              orientationOf(tile.area), ghost.isChosen));
    if (ghost.isChosen)
        chrome::focusMark(m_stage, tile.area);
    else if (ghost.label)
        m_stage.frame(grown(tile.area, 1), ghost.label->ink(), 2);
}

QRect LinePainter::composeLetter(End end)
{
    QRect place = m_line.letterArea(end);
    QPoint towards = -m_line.layout().letterSpot(end).entry;
    if (const LineGhost* ghost = ghostAt(end)) {
        const QRect anchor = grown(ghost->spot.area, 1);
        place = m_space.beside(anchor, place.size(), ghost->spot.placement.heading);
        towards = place.right() < anchor.left()   ? QPoint(1, 0)
                  : place.left() > anchor.right() ? QPoint(-1, 0)
                  : place.top() > anchor.bottom() ? QPoint(0, -1)
                                                  : QPoint(0, 1);
        m_space.take(place);
    }
    if (m_look.showsLetters) {
        put("letter " + letterOf(end), place.topLeft(),
            letterBadge(m_theme, end, place.width(), towards, m_look.isLit[int(end)]));
    }
    return place;
}

void LinePainter::composeLabel(const LineGhost& ghost)
{
    const QSize size = ghost.label->size(m_stage);
    QRect place = m_space.beside(grown(ghost.spot.area, 2), size, {0, -1});
    if (!m_space.isFree(place)) {
        const QRect further =
            m_space.beside(grown(ghost.spot.area, 2 + m_line.half() / 2), size, {0, -1});
        place = m_space.isFree(further) ? further : place;
    }
    m_space.take(place);
    ghost.label->compose(m_stage, place);
}

void LinePainter::composeCaption(const LineGhost& ghost)
{
    if (ghost.label)
        return composeLabel(ghost);
    if (ghost.caption.isEmpty())
        return;
    const Face face = m_line.half() >= RoomyHalf ? Face::Title : Face::Text;
    const QSize brief(m_stage.widthOf(ghost.caption, face) + 8, m_theme.font(face).capHeight() + 6);
    const QSize full(std::max(brief.width(), m_stage.widthOf(ghost.detail) + 8),
                     brief.height() + 10);
    const QRect anchor = grown(ghost.spot.area, 3);
    QRect place = m_space.beside(anchor, full, {0, -1});
    const bool hasDetail = !ghost.detail.isEmpty() && m_space.isFree(place);
    if (!hasDetail)
        place = m_space.beside(anchor, brief, {0, -1});
    if (!m_space.isFree(place)) {
        // A double next to the ghost stands out by this much.
        const QRect further = m_space.beside(grown(anchor, m_line.half() / 2), brief, {0, -1});
        place = m_space.isFree(further) ? further : place;
    }
    m_space.take(place);

    m_stage.panel(place, Ink::Bar);
    m_stage.frame(place, Ink::Accent);
    m_stage.label(takeTop(place, brief.height()), ghost.caption,
                  {Ink::Accent, Qt::AlignHCenter, face});
    if (hasDetail)
        m_stage.label(place.translated(0, -2), ghost.detail, {Ink::Dim, Qt::AlignHCenter});
}

} // namespace

PerEnd<QRect> composeLine(Stage& stage, const LineView& line, const LineLook& look)
{
    return LinePainter(stage, line, look).compose();
}

} // namespace parlour::dominoes
