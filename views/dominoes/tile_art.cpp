// SPDX-License-Identifier: MIT
#include "views/dominoes/tile_art.h"

#include "views/style/shapes.h"

#include <QPainter>

namespace parlour::dominoes {
namespace {

/// On an upright tile, in steps from the middle.
QList<QPoint> pipPlaces(int number)
{
    QList<QPoint> places;
    if (number % 2 == 1)
        places << QPoint(0, 0);
    if (number >= 2)
        places << QPoint(1, -1) << QPoint(-1, 1);
    if (number >= 4)
        places << QPoint(-1, -1) << QPoint(1, 1);
    if (number == 6)
        places << QPoint(-1, 0) << QPoint(1, 0);
    return places;
}

void paintHalf(QPainter& painter, const QRect& field, int number, const QColor& colour, bool isFlat)
{
    // Where there is room, a pip is odd or even as the field is, so that one can be centred.
    const int side = field.width();
    const int pip = side < 13 ? 2 : (side >= 20 ? 4 : 2) + side % 2;
    const int step = std::max(pip + 1, (side + 2) * 2 / 7);
    const int corner = !isFlat && pip > 3 ? 1 : 0;
    for (const QPoint place : pipPlaces(number))
        fillBox(painter, centredIn(field, {pip, pip}).translated(place * step), colour, corner);
}

} // namespace

QSize tileSize(int half, Qt::Orientation orientation)
{
    const QSize upright(half + 1, 2 * half + 1);
    return orientation == Qt::Vertical ? upright : upright.transposed();
}

QPixmap tileFace(const Theme& theme, int first, int second, int half, Qt::Orientation orientation,
                 Shade shade)
{
    const QString key = QString("tile/%1-%2/%3").arg(first).arg(second).arg(int(shade));
    return theme.picture(key, tileSize(half, orientation), [&](QPainter& painter) {
        if (orientation == Qt::Horizontal)
            painter.setTransform(QTransform(0, 1, 1, 0, 0, 0));
        const bool isDimmed = shade == Shade::Dimmed;
        const QRect tile({}, tileSize(half, Qt::Vertical));
        const int corner = theme.isFlat() ? 0 : half > 12 ? 2 : 1;
        fillBox(painter, tile, theme[Ink::Outline], corner);
        fillBox(painter, grown(tile, -1), theme[isDimmed ? Ink::PaperDim : Ink::Paper], corner / 2);
        // With no corners, a full bar would look like a joint.
        const int inset = theme.isFlat() ? half / 3 : corner;
        painter.fillRect(tile.adjusted(inset, half, -inset, -half), theme[Ink::PipDim]);

        const QRect field(1, 1, half - 1, half - 1);
        const QColor pips = theme[isDimmed ? Ink::PipDim : Ink::Pip];
        paintHalf(painter, field, first, pips, theme.isFlat());
        paintHalf(painter, field.translated(0, half), second, pips, theme.isFlat());
    });
}

QPixmap tileBack(const Theme& theme, QSize size)
{
    return theme.picture("tile/back", size, [&](QPainter& painter) {
        const QRect tile({}, size);
        const int corner = theme.isFlat() ? 0 : 1;
        fillBox(painter, tile, theme[Ink::Outline], corner);
        painter.fillRect(grown(tile, -1), theme[Ink::Back]);
        if (size.width() > 12)
            frameBox(painter, grown(tile, -4), theme[Ink::Back].lighter(), corner);
        else if (!theme.isFlat())
            painter.fillRect(1, 1, 1, size.height() - 2, theme[Ink::Back].lighter());
    });
}

} // namespace parlour::dominoes
