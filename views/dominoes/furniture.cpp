// SPDX-License-Identifier: MIT
#include "views/dominoes/furniture.h"

#include "views/dominoes/layout.h"
#include "views/style/shapes.h"

#include <QPainter>

namespace parlour::dominoes::furniture {
namespace {

void paintFloor(QPainter& painter, const Theme& theme, const QRect& floor)
{
    painter.fillRect(floor, theme[Ink::Room]);
    painter.setPen(theme[Ink::RoomDot]);
    for (int y = 0; y < floor.height(); y += 8) {
        for (int x = y % 16; x < floor.width(); x += 16)
            painter.drawPoints(QPolygon({{x + 1, y}, {x, y + 1}, {x + 2, y + 1}, {x + 1, y + 2}}));
    }
}

void paintRounded(QPainter& painter, const QRect& box, const QColor& colour, int radius)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, radius, radius);
}

void paintRim(QPainter& painter, const Theme& theme, const QRect& felt)
{
    const QRect rim = grown(felt, Layout::Rim);
    if (theme.isFlat()) {
        painter.fillRect(rim, theme[Ink::Wood]);
        return;
    }
    paintRounded(painter, grown(rim, 1).adjusted(0, 0, 0, 2), theme[Ink::Outline], 12);
    paintRounded(painter, rim.translated(0, 2), theme[Ink::WoodDark], 11);
    paintRounded(painter, rim, theme[Ink::WoodLight], 11);
    paintRounded(painter, rim.adjusted(0, 1, 0, 0), theme[Ink::Wood], 11);

    const QColor grain = theme[Ink::Wood].darker(115);
    for (int along = 12; along + 30 < std::max(rim.width(), rim.height()); along += 23) {
        const int depth = 2 + along % 3;
        const int length = 6 + along % 11;
        if (along + 30 < rim.width()) {
            painter.fillRect(rim.left() + along, rim.top() + depth, length, 1, grain);
            painter.fillRect(rim.left() + along + 5, rim.bottom() - depth, length, 1, grain);
        }
        if (along + 30 < rim.height()) {
            painter.fillRect(rim.left() + depth, rim.top() + along, 1, length, grain);
            painter.fillRect(rim.right() - depth, rim.top() + along + 5, 1, length, grain);
        }
    }
    const QRect studs = grown(felt, 2);
    for (const QPoint stud : {studs.topLeft() - QPoint(1, 1), studs.topRight() - QPoint(0, 1),
                              studs.bottomLeft() - QPoint(1, 0), studs.bottomRight()})
        painter.fillRect(QRect(stud, QSize(2, 2)), theme[Ink::Accent]);
    paintRounded(painter, grown(felt, 1), theme[Ink::WoodDark], 5);
}

void paintFelt(QPainter& painter, const Theme& theme, const QRect& felt)
{
    const int corner = theme.isFlat() ? 0 : 3;
    fillBox(painter, felt, theme[Ink::Table], corner);
    fillBox(painter, felt, theme[Ink::TableShadow], corner);
    fillBox(painter, felt.adjusted(1, 2, 0, 0), theme[Ink::Table], corner);
    for (int y = 6; y < felt.height() - 2; y += 6) {
        for (int x = y % 12 == 0 ? 4 : 8; x < felt.width() - 2; x += 8)
            painter.fillRect(felt.left() + x, felt.top() + y, 1, 1, theme[Ink::TableDot]);
    }
}

} // namespace

void room(Stage& stage, const QRect& area, const QRect& felt)
{
    const Theme& theme = stage.theme();
    const QRect top = felt.translated(-area.topLeft());
    const QString key =
        QString("room/%1,%2,%3,%4").arg(top.x()).arg(top.y()).arg(top.width()).arg(top.height());
    stage.picture(area.topLeft(), theme.picture(key, area.size(), [&](QPainter& painter) {
        paintFloor(painter, theme, {{}, area.size()});
        paintRim(painter, theme, top);
        paintFelt(painter, theme, top);
    }));
}

void plate(Stage& stage, const QRect& box, Ink edge, Ink ground)
{
    stage.panel(box, edge, 2);
    stage.panel(grown(box, -1), ground, 1);
}

void rack(Stage& stage, const QRect& box, Ink edge, int ledge)
{
    plate(stage, box, edge, Ink::WoodDark);
    if (ledge == 0)
        return;
    QRect inside = grown(box, -1);
    QRect strip = takeBottom(inside, ledge - 1);
    stage.fill(takeTop(strip, 1), Ink::WoodLight);
    stage.fill(strip, Ink::Wood);
}

void speech(Stage& stage, const QRect& row, const QString& text, Qt::Edge edge, int tailX)
{
    const bool isTailBelow = edge == Qt::BottomEdge;
    QRect box = row.adjusted(0, isTailBelow ? 0 : 1, 0, isTailBelow ? -2 : 0);
    box.setWidth(stage.widthOf(text) + 6);
    box.moveLeft(
        std::max(row.left(), std::min(tailX - box.width() / 2, row.right() + 1 - box.width())));
    plate(stage, box, Ink::Outline, Ink::Paper);
    for (int step = 0; step < 3; ++step) {
        const int y = isTailBelow ? box.bottom() + step : box.top() - step;
        stage.fill({tailX - 2 + step, y, 5 - 2 * step, 1}, Ink::Paper);
    }
    stage.label(box, text, {Ink::Pip, Qt::AlignHCenter});
}

void keyAndLabel(Stage& stage, const QRect& area, const Command& command, Ink ink)
{
    const int capWidth = std::max(11, stage.widthOf(command.keyCap()) + 6);
    const int width = capWidth + 3 + stage.widthOf(command.label);
    QRect rest = centredIn(area, {std::min(width, area.width()), 11});
    if (width <= area.width()) {
        const QRect cap = takeLeft(rest, capWidth);
        stage.panel(cap, Ink::KeyCap, 1);
        stage.label(cap, command.keyCap(), {Ink::OnAccent, Qt::AlignHCenter});
        takeLeft(rest, 3);
    }
    stage.label(rest, command.label, {ink, Qt::AlignHCenter});
}

QString fitting(const Stage& stage, const QStringList& wordings, int width)
{
    const auto found = std::ranges::find_if(
        wordings, [&](const QString& words) { return stage.widthOf(words) <= width; });
    return found == wordings.end() ? QString() : *found;
}

QPixmap tileEdge(const Theme& theme, QSize size)
{
    return theme.picture("tile/edge", size, [&](QPainter& painter) {
        const QRect tile({}, size);
        fillBox(painter, tile, theme[Ink::Outline], theme.isFlat() ? 0 : 1);
        painter.fillRect(grown(tile, -1), theme[Ink::Back]);
        painter.fillRect(1, 1, size.width() - 2, 2, theme[Ink::Paper]);
        painter.fillRect(size.width() / 2, 1, 1, 2, theme[Ink::PaperDim]);
    });
}

} // namespace parlour::dominoes::furniture
