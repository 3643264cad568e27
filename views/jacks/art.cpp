// SPDX-License-Identifier: MIT
#include "views/jacks/art.h"

#include "model/jacks/floor.h"
#include "views/common/shapes.h"

#include <QPainter>

#include <cmath>

namespace parlour::jacks {
namespace {

constexpr int LargeCell = 19;

} // namespace

void composeFloor(Stage& stage, const QRect& area, int cell)
{
    const Theme& theme = stage.theme();
    constexpr int BoardLength = 7;
    const QSize size = QSize(2 * BoardLength, 5) * cell;
    stage.pattern(area, theme.picture("floor", size, [&](QPainter& painter) {
        const QColor line = theme[Ink::FloorLine];
        painter.fillRect(QRect({}, size), theme[Ink::Floor]);
        for (int row = 0; row * cell < size.height(); ++row) {
            for (int column = 0; column * cell < size.width(); ++column) {
                const QRect square(column * cell, row * cell, cell, cell);
                painter.fillRect(QRect(middleOf(square), QSize(1, 1)), line);
                if (theme.isFlat())
                    continue;
                painter.fillRect(square.adjusted(0, cell - 1, 0, 0), line);
                if ((column + 3 * row) % BoardLength == 0)
                    painter.fillRect(square.adjusted(cell - 1, 0, 0, 0), line);
            }
        }
    }));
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
