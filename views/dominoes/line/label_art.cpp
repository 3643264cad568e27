// SPDX-License-Identifier: MIT
#include "views/dominoes/line/label_art.h"

#include "views/dominoes/line/free_space.h"
#include "views/style/shapes.h"

#include <QPainter>

namespace parlour::dominoes {
namespace {

void drawCentred(QPainter& painter, const PixelFont& font, const QRect& box, const QString& text,
                 const QColor& colour)
{
    const QRect capitals = centredIn(box, {font.width(text), font.capHeight()});
    font.draw(painter, capitals.topLeft() - QPoint(0, font.top()), text, colour);
}

/// A triangle that stands out by `length` from one side of `box`.
void fillPointer(QPainter& painter, const QRect& box, QPoint side, int length, const QColor& colour)
{
    for (int step = 1; step <= length; ++step) {
        const QSize across(step, 2 * (length - step) + 1);
        painter.fillRect(placeAgainst(box, side.y() == 0 ? across : across.transposed(), side),
                         colour);
    }
}

} // namespace

QPixmap letterBadge(const Theme& theme, End end, int side, QPoint towards, bool isLit)
{
    const QString key = QString("tile/letter/%1/%2,%3/%4")
                            .arg(letterOf(end))
                            .arg(towards.x())
                            .arg(towards.y())
                            .arg(int(isLit));
    return theme.picture(key, {side, side}, [&](QPainter& painter) {
        const int pointer = side >= 19 ? 4 : side >= 13 ? 2 : 0;
        const QRect body =
            grown(QRect(0, 0, side, side), -pointer / 2).translated(-towards * (pointer / 2));
        const int corner = theme.isFlat() ? 0 : body.width() > 13 ? 3 : 2;
        const QColor fill = theme[isLit ? Ink::Accent : Ink::Bar];
        const QColor edge = theme[isLit ? Ink::Bar : Ink::Accent];
        fillBox(painter, body, edge, corner);
        fillPointer(painter, body, towards, pointer, edge);
        fillBox(painter, grown(body, -1), fill, std::max(0, corner - 1));
        fillPointer(painter, grown(body, -1), towards, pointer, fill);
        drawCentred(painter, theme.font(body.width() >= 17 ? Face::Title : Face::Text), body,
                    letterOf(end), theme[isLit ? Ink::OnAccent : Ink::Accent]);
    });
}

QPixmap seatTag(const Theme& theme, Ink tint, const QPixmap& shape, const QString& name)
{
    constexpr int Height = 13;
    constexpr int Padding = 3;
    const PixelFont& font = theme.font(Face::Text);
    const int nameWidth = name.isEmpty() ? 0 : font.width(name) + Padding;
    const QRect tag(0, 0, shape.width() + 2 * Padding + nameWidth, Height);
    const QString key = QString("tile/tag/%1/%2/%3").arg(int(tint)).arg(shape.cacheKey()).arg(name);
    return theme.picture(key, tag.size(), [&](QPainter& painter) {
        const int corner = theme.isFlat() ? 0 : 2;
        fillBox(painter, tag, theme[Ink::Bar], corner);
        frameBox(painter, tag, theme[tint], corner);
        QRect rest = tag.adjusted(Padding, 0, 0, 0);
        painter.drawPixmap(centredIn(takeLeft(rest, shape.width()), shape.size()), shape);
        drawCentred(painter, font, rest, name, theme[tint]);
    });
}

QPixmap markRing(const Theme& theme, Ink tint, QSize size, int thickness)
{
    const QString key = QString("tile/ring/%1/%2").arg(int(tint)).arg(thickness);
    return theme.picture(key, size, [&](QPainter& painter) {
        frameBox(painter, {{}, size}, theme[tint], theme.isFlat() ? 0 : thickness + 1, thickness);
    });
}

} // namespace parlour::dominoes
