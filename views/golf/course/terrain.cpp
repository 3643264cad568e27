// SPDX-License-Identifier: MIT
#include "views/golf/course/terrain.h"

#include "views/golf/course/scenery.h"
#include "views/style/shapes.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace parlour::golf {
namespace {

using Ground = Scenery::Ground;
using Dab = Scenery::Dab;
using Stroke = Scenery::Stroke;

/// A Catmull-Rom curve, from the second of four values to the third.
template <class Value>
Value onCurve(const Value& a, const Value& b, const Value& c, const Value& d, double t)
{
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/// Lays out the kinds of ground pixel by pixel, so that their edges stay crisp at any size.
class Landscaper
{
public:
    Landscaper(const Course& course, const Theme& theme, const Scenery& scenery);
    QImage picture();

private:
    Ground groundAt(QPoint point) const;
    void dab(const Dab& dab, Ground ground);
    void stroke(const Stroke& dabs, Ground ground);
    void layHole(const Scenery::Hole& hole);
    QRgb colourAt(QPoint point);
    bool hasPatternAt(QPoint point, Ground ground);
    bool isFree(const QRect& place) const;
    void plant();
    void place(const QString& sprite, QPoint middle);

    const Theme& m_theme;
    const Scenery& m_scenery;
    QRect m_sheet;
    Random m_random;
    std::vector<Ground> m_ground;
    QList<QRect> m_taken; ///< where nothing more may grow
    QList<std::pair<QRect, QPixmap>> m_sprites;
};

Landscaper::Landscaper(const Course& course, const Theme& theme, const Scenery& scenery)
    : m_theme(theme), m_scenery(scenery), m_sheet({}, scenery.size),
      m_random(std::uint64_t(&course - Course::all().data())),
      m_ground(std::size_t(m_sheet.width()) * m_sheet.height())
{
}

Ground Landscaper::groundAt(QPoint point) const
{
    return m_sheet.contains(point) ? m_ground[point.y() * m_sheet.width() + point.x()]
                                   : Ground::Rough;
}

void Landscaper::dab(const Dab& dab, Ground ground)
{
    const QRect box = grown({dab.middle.toPoint(), QSize(1, 1)}, int(dab.radius) + 2) & m_sheet;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x) {
            const QPointF apart = QPointF(x, y) - dab.middle;
            if (QPointF::dotProduct(apart, apart) > (dab.radius + 0.5) * (dab.radius + 0.5))
                continue;
            Ground& here = m_ground[y * m_sheet.width() + x];
            const bool crosses = ground == Ground::Path && here == Ground::Water;
            here = std::max(here, crosses ? Ground::Bridge : ground);
        }
    }
}

void Landscaper::stroke(const Stroke& dabs, Ground ground)
{
    const auto at = [&](qsizetype index) {
        return dabs[std::clamp<qsizetype>(index, 0, dabs.size() - 1)];
    };
    for (qsizetype index = 0; index + 1 < dabs.size(); ++index) {
        const auto [a, b, c, d] =
            std::array{at(index - 1), at(index), at(index + 1), at(index + 2)};
        const int steps = 1 + int((c.middle - b.middle).manhattanLength());
        for (int step = 0; step <= steps; ++step) {
            const double t = double(step) / steps;
            dab({onCurve(a.middle, b.middle, c.middle, d.middle, t),
                 onCurve(a.radius, b.radius, c.radius, d.radius, t)},
                ground);
        }
    }
}

void Landscaper::layHole(const Scenery::Hole& hole)
{
    const double scale = m_scenery.scale();
    // All courses share one plan, so each bends its fairways in its own way.
    Stroke fairway = hole.fairway;
    for (Dab& each : std::span(fairway.begin(), fairway.end() - 1)) {
        each.middle.ry() += (m_random.below(7) - 3) * scale;
        each.radius += (m_random.below(3) - 1) * scale;
    }
    stroke(fairway, Ground::Fairway);

    const QPointF across(2 * scale, 0);
    const double green = fairway.last().radius * 2 / 3;
    stroke({{hole.flag() - across, green}, {hole.flag() + across, green}}, Ground::Green);
    stroke({{hole.tee - across, 3 * scale}, {hole.tee + across, 3 * scale}}, Ground::Fairway);
    m_taken << centredOn(hole.stop, {20, 20}) << QRect(hole.flag() - QPoint(2, 14), QSize(12, 14));
}

bool Landscaper::hasPatternAt(QPoint point, Ground ground)
{
    const auto chanceAt = [](int x, int y, int odds) {
        return Random(std::uint64_t(x) << 16 | std::uint64_t(y)).below(odds) == 0;
    };
    switch (ground) {
    case Ground::Fairway:
        return (point.x() + point.y() / 2) / 6 % 2 == 0;
    case Ground::Bridge:
        return point.x() % 3 == 0;
    case Ground::Water:
        return chanceAt(point.x() / 3, point.y(), 36);
    default:
        return chanceAt(point.x() / 2, point.y(), 40);
    }
}

QRgb Landscaper::colourAt(QPoint point)
{
    const Ground ground = groundAt(point);
    Ground highest = ground;
    for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
        highest = std::max(highest, groundAt(point + step));
    const Scenery::Inks& inks = m_scenery.inks[int(highest)];
    if (highest != ground)
        return inks.edge;
    return hasPatternAt(point, ground) ? inks.pattern : inks.plain;
}

bool Landscaper::isFree(const QRect& place) const
{
    if (std::ranges::any_of(m_taken, [&](const QRect& each) { return each.intersects(place); }))
        return false;
    for (int y = place.top(); y <= place.bottom() + 1; ++y) {
        for (int x = place.left() - 1; x <= place.right() + 1; ++x) {
            if (groundAt({x, y}) != Ground::Rough)
                return false;
        }
    }
    return true;
}

void Landscaper::place(const QString& sprite, QPoint middle)
{
    const QPixmap pixmap = m_theme.sprite("map-" + sprite);
    const QRect box = centredOn(middle, pixmap.size());
    m_sprites.append({box, pixmap});
    m_taken << box.adjusted(3, 3, -3, -3); // neighbours may overlap a little
}

void Landscaper::plant()
{
    constexpr int TriesForEachGrove = 40;
    const auto scatter = [this](int spread) {
        return qRound((m_random.fraction() - m_random.fraction()) * spread * m_scenery.scale());
    };
    for (const QPoint grove : m_scenery.groves) {
        for (int tries = 0; tries < TriesForEachGrove; ++tries) {
            const QString& sprite = m_scenery.plants[m_random.below(int(m_scenery.plants.size()))];
            const QPoint middle = grove + QPoint{scatter(40), scatter(28)};
            if (isFree(centredOn(middle, m_theme.sprite("map-" + sprite).size())))
                place(sprite, middle);
        }
    }
}

QImage Landscaper::picture()
{
    for (const Stroke& water : m_scenery.waters)
        stroke(water, Ground::Water);
    for (const Scenery::Hole& hole : m_scenery.holes)
        layHole(hole);
    for (const Stroke& bunker : m_scenery.bunkers)
        stroke(bunker, Ground::Sand);
    stroke(m_scenery.path, Ground::Path);

    QImage image(m_sheet.size(), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, colourAt({x, y}));
    }

    const bool isRoomy = m_scenery.isRoomy();
    place(isRoomy ? "clubhouse" : "clubhouse-small",
          m_scenery.path.first().middle.toPoint() - QPoint(0, isRoomy ? 18 : 10));
    m_taken << centredOn(m_scenery.path.last().middle.toPoint(), {28, 44});
    for (const Scenery::Prop& prop : m_scenery.props)
        place(prop.sprite, prop.middle);
    plant();

    std::ranges::stable_sort(m_sprites, {}, [](const auto& each) { return each.first.bottom(); });
    QPainter painter(&image);
    for (const auto& [box, pixmap] : std::as_const(m_sprites)) {
        fillBox(painter, {box.left() + 2, box.bottom() - 1, box.width(), 3}, m_theme[Ink::Shadow],
                1);
        painter.drawPixmap(box.topLeft(), pixmap);
    }
    painter.end();
    if (m_scenery.palette.isEmpty())
        return image;
    return image.convertToFormat(QImage::Format_Indexed8, m_scenery.palette);
}

} // namespace

QPixmap terrainOf(const Course& course, const Theme& theme, QSize size)
{
    return theme.picture("terrain/" + course.id, size, [&](QPainter& painter) {
        const Scenery scenery = Scenery::of(course.id, theme.id(), size);
        painter.drawImage(0, 0, Landscaper(course, theme, scenery).picture());
    });
}

QPixmap glimpseOf(const Course& course, const Theme& theme, QSize size)
{
    return theme.picture("glimpse/" + course.id, size, [&](QPainter& painter) {
        // The eighth green lies by the water on most courses.
        constexpr QSize Whole(360, 190);
        const QPoint flag = Scenery::of(course.id, theme.id(), Whole).holes[7].flag();
        const QPoint corner =
            centredOn(flag + QPoint(size.width() / 3, -size.height() / 4), size).topLeft();
        painter.drawPixmap(-corner, terrainOf(course, theme, Whole));
        const QPixmap pennant = theme.sprite("map-flag", Ink::Hue4);
        painter.drawPixmap(flag - corner - QPoint(2, pennant.height() - 1), pennant);
    });
}

} // namespace parlour::golf
