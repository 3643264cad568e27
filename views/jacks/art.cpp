// SPDX-License-Identifier: MIT
#include "views/jacks/art.h"

#include "model/core/random.h"
#include "model/jacks/floor.h"
#include "views/style/shapes.h"

#include <QPainter>

#include <cmath>

namespace parlour::jacks {
namespace {

/// The paving repeats after this many stones.
constexpr QSize PavingTile = {9, 5};

void paintPaving(QPainter& painter, const Theme& theme, int cell)
{
    const QColor stone = theme[Ink::Floor];
    const QColor joint = theme[Ink::FloorLine];
    Random random(PavingTile.width());
    for (int index = 0; index < PavingTile.width() * PavingTile.height(); ++index) {
        const QRect slab(QPoint(index % PavingTile.width(), index / PavingTile.width()) * cell,
                         QSize(cell, cell));
        if (!hasScenery(theme)) {
            painter.fillRect(slab, stone);
            painter.fillRect(QRect(middleOf(slab), QSize(1, 1)), joint);
            continue;
        }
        painter.fillRect(slab, joint);
        fillBox(painter, slab.adjusted(1, 1, 0, 0), stone.lighter(98 + random.below(5)),
                random.below(2));
        for (int speck = random.below(6); speck < 3; ++speck) {
            const QPoint at{2 + random.below(cell - 4), 2 + random.below(cell - 4)};
            painter.fillRect(QRect(slab.topLeft() + at, QSize(1 + speck % 2, 1)),
                             stone.lighter(speck == 2 ? 106 : 95));
        }
        if (index % 23 == 12) {
            painter.drawPixmap(slab.topLeft() + QPoint(1 + index % 4, 1),
                               theme.sprite(QString("crack-%1").arg(index % 2), Ink::FloorLine));
        }
    }
}

/// Row by row, since a ring that is closing needs a new one in most frames.
void paintEllipse(QPainter& painter, QPoint middle, QSize radii, int thickness,
                  const QColor& colour)
{
    const auto reach = [&](int y, int inset) {
        const double down = y / (radii.height() - inset + 0.5);
        return qAbs(down) >= 1 ? -1
                               : int((radii.width() - inset + 0.5) * std::sqrt(1 - down * down));
    };
    for (int y = -radii.height(); y <= radii.height(); ++y) {
        const int outer = reach(y, 0);
        const int inner = thickness == 0 ? -1 : reach(y, thickness);
        if (inner < 0) {
            painter.fillRect(middle.x() - outer, middle.y() + y, 2 * outer + 1, 1, colour);
            continue;
        }
        painter.fillRect(middle.x() - outer, middle.y() + y, outer - inner, 1, colour);
        painter.fillRect(middle.x() + inner + 1, middle.y() + y, outer - inner, 1, colour);
    }
}

} // namespace

bool hasScenery(const Theme& theme)
{
    return theme[Ink::Shadow].alpha() > 0;
}

// A pattern, because enlarging one picture of the floor would take half of a full repaint.
void composeFloor(Stage& stage, const QRect& area, int cell)
{
    const Theme& theme = stage.theme();
    stage.pattern(area, theme.picture("paving", PavingTile * cell, [&](QPainter& painter) {
        paintPaving(painter, theme, cell);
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

QPixmap basketSprite(const Theme& theme, int cell)
{
    return spriteFor(theme, "basket", Ink::Good, cell);
}

QPixmap penSprite(const Theme& theme, int cell)
{
    return spriteFor(theme, "pen", Ink::Good, cell);
}

QPixmap ballSprite(const Theme& theme, int cell, double height)
{
    if (theme.isFlat())
        return spriteFor(theme, "ball", Ink::Text, cell + 7 * qRound(height));
    const int growth = 2 * qRound(height * (cell >= LargeCell ? 5 : 4));
    if (growth == 0)
        return spriteFor(theme, "ball", Ink::Text, cell);
    return theme.sprite(QString("ball-%1").arg((cell >= LargeCell ? 19 : 13) + growth),
                        hasScenery(theme) ? Ink::Hue4 : Ink::Accent);
}

QPixmap gloveSprite(const Theme& theme, int cell, Grip grip, std::optional<int> seat)
{
    const QString pose = grip == Grip::Open ? "-open" : "-closed";
    return seat ? spriteFor(theme, "glove-" + QString::number(*seat) + pose, inkOfSeat(*seat), cell)
                : spriteFor(theme, "hand" + pose, Ink::Accent, cell);
}

Ink inkOfSeat(int seat)
{
    return seat == 0 ? Ink::Side1 : Ink::Side2;
}

QPixmap ringSprite(const Theme& theme, int cell, Ink ink)
{
    const int radius = ringRadius(cell);
    const QPoint middle(radius, radius);
    const QSize radii(radius, radius);
    const QString key = QString("ring/%1").arg(int(ink));
    return theme.picture(key, radii * 2 + QSize(1, 1), [&](QPainter& painter) {
        if (hasScenery(theme)) {
            QColor dust = theme[ink];
            dust.setAlpha(56);
            paintEllipse(painter, middle, radii, 0, dust);
        }
        paintEllipse(painter, middle, radii, cell >= LargeCell ? 3 : 2, theme[ink]);
        paintEllipse(painter, middle, QSize(cell, cell) * 0.6, 1, theme[ink]);
    });
}

QPixmap ellipse(const Theme& theme, QSize radii, int thickness, Ink ink)
{
    const QString key = QString("ellipse/%1/%2").arg(thickness).arg(int(ink));
    return theme.picture(key, radii * 2 + QSize(1, 1), [&](QPainter& painter) {
        paintEllipse(painter, {radii.width(), radii.height()}, radii, thickness, theme[ink]);
    });
}

QPixmap oval(const Theme& theme, int radius, int thickness, Ink ink)
{
    return ellipse(theme, {radius, radius * 3 / 4}, thickness, ink);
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

QPixmap groundShadow(const Theme& theme, int width)
{
    return ellipse(theme, {width / 2, width / 5}, 0, Ink::Shadow);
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

QPixmap edgedText(const Theme& theme, const QString& text, const TextStyle& style)
{
    const PixelFont& font = theme.font(style.face);
    const QSize size = QSize(font.width(text), font.height()) * style.scale + QSize(2, 3);
    const QString key = QString("edged/%1/%2").arg(int(style.ink)).arg(text);
    return theme.picture(key, size, [&](QPainter& painter) {
        const auto write = [&](QPoint at, Ink ink) {
            painter.setTransform(QTransform(style.scale, 0, 0, style.scale, at.x(), at.y()));
            font.draw(painter, {}, text, theme[ink]);
        };
        for (int y = 0; y < 4; ++y) {
            for (int x = 0; x < 3; ++x)
                write({x, y}, Ink::Bar);
        }
        write({1, 1}, style.ink);
        if (hasScenery(theme) && style.face == Face::Title) {
            painter.setClipRect(0, 0, size.width(), font.top() + font.capHeight() / 2);
            write({1, 1}, Ink::Text);
        }
    });
}

} // namespace parlour::jacks
