// SPDX-License-Identifier: MIT
#include "views/dominoes/tile_art.h"

#include "views/style/shapes.h"

#include <QPainter>

namespace parlour::dominoes {
namespace {

/// From this half on, a tile has room for its thickness and for rounder corners.
constexpr int DetailedHalf = 16;

QColor blended(const QColor& base, const QColor& other, float share)
{
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(base.redF(), other.redF()), mix(base.greenF(), other.greenF()),
                            mix(base.blueF(), other.blueF()));
}

int cornerOf(const Theme& theme, int half)
{
    return theme.isFlat() ? 0 : half > 12 ? 2 : 1;
}

/// On an upright tile, in steps from the top left pip's place.
QList<QPoint> pipPlaces(int number)
{
    QList<QPoint> places;
    if (number % 2 == 1)
        places << QPoint(1, 1);
    if (number >= 2)
        places << QPoint(2, 0) << QPoint(0, 2);
    if (number >= 4)
        places << QPoint(0, 0) << QPoint(2, 2);
    if (number == 6)
        places << QPoint(0, 1) << QPoint(2, 1);
    return places;
}

int pipWidth(int half)
{
    return half < SmallHalf ? 1 : half < 14 ? 2 : half < 19 ? 3 : std::max(4, (half + 4) / 6);
}

struct TileInks {
    QColor paper;
    QColor pips;
    QColor bar;
};

void paintPip(QPainter& painter, const Theme& theme, const QRect& pip, const TileInks& inks)
{
    const int width = pip.width();
    // Three pixels would make a square or a cross, so such a pip has half-tone corners.
    if (width == 3)
        painter.fillRect(pip, theme.isFlat() ? inks.pips : blended(inks.paper, inks.pips, 0.5F));
    fillBox(painter, pip, inks.pips, width < 3 ? 0 : width < 7 ? 1 : 2);
}

/// The pips and the bar of an upright tile.
void paintMarkings(QPainter& painter, const Theme& theme, std::array<int, 2> numbers, int half,
                   const TileInks& inks)
{
    // A bar from edge to edge would look like a joint.
    const int inset = theme.isFlat() ? half / 3 : half >= DetailedHalf ? 3 : 2;
    painter.fillRect(inset, half, half + 1 - 2 * inset, 1, inks.bar);

    const int pip = pipWidth(half);
    const int step = std::max(pip + 1, (half + 1) * 2 / 7);
    const int margin = 1 + (half - 1 - 2 * step - pip) / 2;
    QPoint corner(margin, margin);
    for (const int number : numbers) {
        for (const QPoint place : pipPlaces(number))
            paintPip(painter, theme, {corner + place * step, QSize(pip, pip)}, inks);
        // The lower half mirrors the upper, in case the pips cannot be centred.
        corner.setY(2 * half + 1 - margin - 2 * step - pip);
    }
}

void turnTo(QPainter& painter, Qt::Orientation orientation)
{
    if (orientation == Qt::Horizontal)
        painter.setTransform(QTransform(0, 1, 1, 0, 0, 0));
}

void paintDashes(QPainter& painter, const QRect& box, const QColor& colour)
{
    constexpr int Dash = 2;
    for (int x = box.left() + 1; x + Dash <= box.right(); x += 2 * Dash) {
        painter.fillRect(x, box.top(), Dash, 1, colour);
        painter.fillRect(x, box.bottom(), Dash, 1, colour);
    }
    for (int y = box.top() + 1; y + Dash <= box.bottom(); y += 2 * Dash) {
        painter.fillRect(box.left(), y, 1, Dash, colour);
        painter.fillRect(box.right(), y, 1, Dash, colour);
    }
}

} // namespace

QSize tileSize(int half, Qt::Orientation orientation)
{
    const QSize upright(half + 1, 2 * half + 1);
    return orientation == Qt::Vertical ? upright : upright.transposed();
}

QPixmap tileFace(const Theme& theme, int first, int second, int half, Qt::Orientation orientation,
                 Shade shade, std::optional<Ink> tint)
{
    const QString key = QString("tile/%1-%2/%3/%4")
                            .arg(first)
                            .arg(second)
                            .arg(int(shade))
                            .arg(tint ? int(*tint) : -1);
    const QRect tile({}, tileSize(half, orientation));
    return theme.picture(key, tile.size(), [&](QPainter& painter) {
        QColor paper = theme[shade == Shade::Dimmed ? Ink::PaperDim : Ink::Paper];
        if (tint && !theme.isFlat())
            paper = blended(paper, theme[*tint], 0.27F);
        const int corner = cornerOf(theme, half);
        QRect face = grown(tile, -1);
        fillBox(painter, tile, theme[Ink::Outline], corner);
        if (half >= DetailedHalf && !theme.isFlat()) {
            fillBox(painter, face, blended(paper, theme[Ink::WoodDark], 0.22F), corner / 2);
            takeBottom(face, 1);
        }
        fillBox(painter, face, paper, corner / 2);
        turnTo(painter, orientation);
        paintMarkings(painter, theme, {first, second}, half,
                      {paper, theme[Ink::Pip], theme[Ink::PipDim]});
    });
}

QPixmap tileGhost(const Theme& theme, int first, int second, int half, Qt::Orientation orientation,
                  bool isChosen)
{
    const QString key = QString("tile/ghost/%1-%2/%3").arg(first).arg(second).arg(int(isChosen));
    const QRect tile({}, tileSize(half, orientation));
    return theme.picture(key, tile.size(), [&](QPainter& painter) {
        const TileInks inks{theme[Ink::Panel], theme[Ink::Accent], theme[Ink::Accent]};
        fillBox(painter, tile, inks.paper, cornerOf(theme, half) / 2);
        if (isChosen)
            frameBox(painter, tile, inks.pips, cornerOf(theme, half) / 2);
        else
            paintDashes(painter, tile, inks.pips);
        turnTo(painter, orientation);
        paintMarkings(painter, theme, {first, second}, half, inks);
    });
}

QPixmap tileOutline(const Theme& theme, QSize size)
{
    return theme.picture("tile/outline", size, [&](QPainter& painter) {
        paintDashes(painter, {{}, size}, theme[Ink::TableText]);
    });
}

QPixmap tileBack(const Theme& theme, QSize size)
{
    return theme.picture("tile/back", size, [&](QPainter& painter) {
        const QRect tile({}, size);
        const QRect face = grown(tile, -1);
        const int breadth = std::min(size.width(), size.height());
        const int corner = cornerOf(theme, breadth - 1);
        const QColor back = theme[Ink::Back];
        fillBox(painter, tile, theme[Ink::Outline], corner);
        if (theme.isFlat()) {
            painter.fillRect(face, back);
            return;
        }
        const QColor light = blended(back, Qt::white, 0.35F);
        fillBox(painter, face, back.darker(135), corner / 2);
        fillBox(painter, face.adjusted(0, 0, -1, -1), light, corner / 2);
        painter.fillRect(grown(face, -1), back);
        if (breadth > SmallHalf) {
            const QRect diamond = centredIn(tile, {6 - size.width() % 2, 6 - size.height() % 2});
            frameBox(painter, diamond, light, 2);
        }
    });
}

QPixmap withShadow(const Theme& theme, const QPixmap& tile)
{
    constexpr QPoint Offset(1, 2);
    const QString key = QString("tile/shadow/%1").arg(tile.cacheKey());
    return theme.picture(key, tile.size() + QSize(Offset.x(), Offset.y()), [&](QPainter& painter) {
        const int corner = cornerOf(theme, std::min(tile.width(), tile.height()) - 1);
        fillBox(painter, tile.rect().translated(Offset), theme[Ink::TableShadow], corner);
        painter.drawPixmap(0, 0, tile);
    });
}

} // namespace parlour::dominoes
