// SPDX-License-Identifier: MIT
#include "views/jacks/art.h"

#include "model/jacks/floor.h"
#include "views/style/shapes.h"

#include <QPainter>

#include <cmath>

namespace parlour::jacks {
namespace {

constexpr int LargeCell = 19;

} // namespace

// Rectangles, because enlarging one picture of the floor would take half of a full repaint.
void composeFloor(Stage& stage, const QRect& area, int cell)
{
    const Theme& theme = stage.theme();
    constexpr int BoardLength = 7;
    const QPixmap dots = theme.picture("dots", {Floor.width() * cell, 1}, [&](QPainter& painter) {
        for (int column = 0; column < Floor.width(); ++column)
            painter.fillRect(column * cell + cell / 2, 0, 1, 1, theme[Ink::FloorLine]);
    });
    stage.fill(area, Ink::Floor);
    for (int row = 0; row * cell < area.height(); ++row) {
        const QRect board(area.left(), area.top() + row * cell, area.width(), cell);
        stage.pattern(area & QRect(board.left(), middleOf(board).y(), board.width(), 1), dots);
        if (theme.isFlat())
            continue;
        stage.fill(area & board.adjusted(0, cell - 1, 0, 0), Ink::FloorLine);
        for (int end = 4 * row % BoardLength + 1; end * cell <= area.width(); end += BoardLength)
            stage.fill(area & QRect(board.left() + end * cell - 1, board.top(), 1, cell),
                       Ink::FloorLine);
    }
}

QPixmap spriteFor(const Theme& theme, const QString& name, Ink tint, int cell)
{
    if (!theme.isFlat())
        return theme.sprite(cell >= LargeCell ? name + "-large" : name, tint);
    // The ink of these cells leaves the last row and column blank.
    const int scale = std::max(2, cell / 7);
    const QString key = QString("cell/%1/%2").arg(name).arg(int(tint));
    return theme.picture(key, QSize(7, 7) * scale, [&](QPainter& painter) {
        painter.drawPixmap(0, 0, theme.sprite(name, tint, scale));
    });
}

QPixmap jackSprite(const Theme& theme, int jack, int cell, int turns)
{
    return spriteFor(theme, "jack-" + QString::number((jack + turns) % 3), Theme::hue(jack), cell);
}

QPixmap oval(const Theme& theme, int radius, int thickness, Ink ink)
{
    const auto halfHeight = [](int across) { return across * 0.75; };
    const auto isInside = [&](QPoint point, int across) {
        return std::hypot(point.x() / (across + 0.5), point.y() / (halfHeight(across) + 0.5)) <= 1;
    };
    const QString key = QString("oval/%1/%2").arg(thickness).arg(int(ink));
    return theme.picture(key, {2 * radius + 1, 2 * radius + 1}, [&](QPainter& painter) {
        for (int y = -radius; y <= radius; ++y) {
            for (int x = -radius; x <= radius; ++x) {
                if (isInside({x, y}, radius) &&
                    (thickness == 0 || !isInside({x, y}, radius - thickness)))
                    painter.fillRect(x + radius, y + radius, 1, 1, theme[ink]);
            }
        }
    });
}

QPixmap burst(const Theme& theme, int radius, Ink ink)
{
    const int side = 2 * radius + 3;
    return theme.picture(QString("burst/%1").arg(int(ink)), {side, side}, [&](QPainter& painter) {
        for (const QPoint way : Steps) {
            const QPointF spark = QPointF(way) * radius / std::hypot(way.x(), way.y());
            painter.fillRect(centredOn(spark.toPoint() + QPoint(side / 2, side / 2), {2, 2}),
                             theme[way.manhattanLength() == 1 ? ink : Ink::Text]);
        }
    });
}

QPixmap dot(const Theme& theme, int side, Ink ink)
{
    return theme.picture(QString("dot/%1").arg(int(ink)), {side, side}, [&](QPainter& painter) {
        painter.fillRect(0, 0, side, side, theme[Ink::Outline]);
        painter.fillRect(0, 0, side - 1, side - 1, theme[ink]);
    });
}

QPixmap footprint(const Theme& theme, int side)
{
    // A flat hand is all in the accent colour, and must stand out from its trail.
    return dot(theme, side, theme.isFlat() ? Ink::Text : Ink::Accent);
}

QPixmap shadowOf(const Theme& theme, const QPixmap& sprite)
{
    const QString key = QString("shadow/%1").arg(sprite.cacheKey());
    return theme.picture(key, sprite.size(), [&](QPainter& painter) {
        painter.drawPixmap(0, 0, sprite);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(sprite.rect(), theme[Ink::Shadow]);
    });
}

QPixmap ghostOf(const Theme& theme, const QPixmap& sprite, Ink ink)
{
    return theme.picture(QString("ghost/%1").arg(int(ink)), sprite.size(), [&](QPainter& painter) {
        const QImage image = sprite.toImage();
        const auto isInked = [&](QPoint at) {
            return image.valid(at) && qAlpha(image.pixel(at)) > 0;
        };
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const auto isInside = [&](QPoint step) { return isInked(QPoint(x, y) + step); };
                if (isInked({x, y}) && ((x + y) % 2 == 0 || !std::ranges::all_of(Steps, isInside)))
                    painter.fillRect(x, y, 1, 1, theme[ink]);
            }
        }
    });
}

} // namespace parlour::jacks
