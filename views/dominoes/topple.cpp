// SPDX-License-Identifier: MIT
#include "views/dominoes/topple.h"

#include "model/core/random.h"
#include "views/style/shapes.h"
#include "views/style/theme.h"

#include <QEasingCurve>
#include <QGraphicsPixmapItem>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace parlour::dominoes {
namespace {

using ToppleTime = Celebration::Seconds;

constexpr ToppleTime RiseWave{0.35};
constexpr ToppleTime RiseTime{0.25};
constexpr ToppleTime FirstFall{0.8};
constexpr ToppleTime LongestFallWave{1.5};
constexpr ToppleTime LongestBetweenFalls{0.12};
constexpr ToppleTime FallTime{0.2};
constexpr ToppleTime SomersaultTime{0.45};
constexpr ToppleTime SparkLife{0.9};
constexpr double SparkGravity = 420;

double shareOf(ToppleTime elapsed, ToppleTime whole)
{
    return std::clamp(elapsed / whole, 0.0, 1.0);
}

QPixmap sparkLook(const Theme& theme, int index)
{
    const Ink ink = Theme::hue(index);
    return theme.picture(QString("spark/%1").arg(int(ink)), {5, 5}, [&](QPainter& painter) {
        fillBox(painter, {0, 0, 5, 5}, theme[Ink::Outline], 1);
        painter.fillRect(1, 1, 3, 3, theme[ink]);
    });
}

} // namespace

QList<Topple::LaidTile> Topple::lineOn(const Stage& stage, const std::vector<Event>& events)
{
    const QMap<QString, QRect> areas = stage.pieces();
    QMap<End, QList<LaidTile>> arms;
    for (const Event& event : events) {
        const QString id = event.move.tile.toText();
        if (event.move.laysTile() && areas.contains(id))
            arms[arms.isEmpty() ? End::B : event.move.end].append(
                {id, areas[id], stage.lookOf(id)});
    }
    std::ranges::reverse(arms[End::A]);
    QList<LaidTile> line;
    for (const QList<LaidTile>& arm : std::as_const(arms))
        line << arm;
    return line;
}

Topple::Topple(const QList<LaidTile>& line, const Theme& theme)
{
    const int count = int(line.size());
    const Seconds between = std::min(LongestBetweenFalls, LongestFallWave / std::max(1, count));
    int direction = 1;
    for (int index = 0; index < count; ++index) {
        const LaidTile& tile = line[index];
        // The last one goes on as the one before it did.
        const int ahead = middleOf(line.value(index + 1, tile).area).x() - middleOf(tile.area).x();
        direction = ahead == 0 ? direction : ahead > 0 ? 1 : -1;
        auto* item = new QGraphicsPixmapItem(tile.look, this);
        item->setPos(tile.area.topLeft());
        m_fallers.push_back(
            {tile, direction, RiseWave * index / count, FirstFall + between * index, item});
    }
    for (const Faller& faller : m_fallers)
        addSparks(faller, 3, 130, theme);
    if (!m_fallers.empty())
        addSparks(m_fallers.back(), 28, 260, theme);
}

void Topple::addSparks(const Faller& faller, int count, double strength, const Theme& theme)
{
    Random random(m_sparks.size());
    for (int index = 0; index < count; ++index) {
        const double angle = std::numbers::pi * (20 + random.below(61)) / 100;
        const double speed = strength * (55 + random.below(46)) / 100;
        auto* item = new QGraphicsPixmapItem(sparkLook(theme, int(m_sparks.size())), this);
        item->hide();
        m_sparks.push_back({faller.fallsAt + FallTime, middleOf(faller.tile.area),
                            QPointF(std::cos(angle), -std::sin(angle)) * speed, item});
    }
}

Celebration::Seconds Topple::length() const
{
    return m_fallers.empty() ? Seconds(0) : m_fallers.back().fallsAt + FallTime + SparkLife;
}

Celebration::Seconds Topple::lengthAlone() const
{
    return length() - SparkLife / 2;
}

QStringList Topple::borrowedPieces() const
{
    QStringList ids;
    for (const Faller& faller : m_fallers)
        ids << faller.tile.id;
    return ids;
}

void Topple::pose(Faller& faller, Seconds time)
{
    const QRectF area = faller.tile.area;
    QPointF pivot = area.center();
    double angle = 0;
    QPointF shift;
    if (area.width() > area.height()) {
        // It stands on its near end, so that it falls exactly where it lay.
        const double risen = QEasingCurve(QEasingCurve::OutBack)
                                 .valueForProgress(shareOf(time - faller.risesAt, RiseTime));
        const double fallen = std::pow(shareOf(time - faller.fallsAt, FallTime), 2);
        pivot = faller.direction > 0 ? area.bottomLeft() : area.bottomRight();
        angle = -90 * faller.direction * (risen - fallen);
        shift.setX(area.height() * faller.direction * (risen - fallen)); // clear of its neighbour
    } else {
        // One that is upright already is knocked head over heels.
        const double turned = shareOf(time - faller.fallsAt, SomersaultTime);
        angle = std::fmod(360 * turned, 360) * faller.direction;
        shift.setY(-4 * turned * (1 - turned) * area.height() * 0.7);
    }
    if (angle == std::exchange(faller.angle, angle))
        return;

    // A turned picture keeps to the table's pixels, which a turned item would not.
    const QTransform turn = QTransform().rotate(angle);
    const QPixmap look = faller.tile.look.transformed(turn);
    const QPointF middle = pivot + turn.map(area.center() - pivot) + shift;
    faller.item->setPixmap(look);
    faller.item->setPos((middle - QPointF(look.width(), look.height()) / 2).toPoint());
    faller.item->setZValue(angle == 0 ? -1 : 0);
}

void Topple::advanceTo(Seconds time)
{
    for (Faller& faller : m_fallers)
        pose(faller, time);
    for (const Spark& spark : m_sparks) {
        const double age = (time - spark.fliesAt).count();
        // It goes out as it falls back to the table.
        const double life = std::min(SparkLife.count(), -2 * spark.speed.y() / SparkGravity + 0.1);
        spark.item->setVisible(age >= 0 && age < life);
        if (spark.item->isVisible()) {
            const QPointF drop(0, SparkGravity * age * age / 2);
            spark.item->setPos((spark.start + spark.speed * age + drop).toPoint());
        }
    }
}

} // namespace parlour::dominoes
