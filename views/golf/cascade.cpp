// SPDX-License-Identifier: MIT
#include "views/golf/cascade.h"

#include "model/core/random.h"

#include <QGraphicsScene>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace parlour::golf {
namespace {

constexpr Celebration::Seconds LeapStep{1.0 / 60};
constexpr int MostLeapers = 16;
constexpr int StepsBetweenLeaps = 14;
constexpr int StepsToLeave = 130;
constexpr int StepsToWipe = 36;
constexpr double GravityPerHeight = 1.0 / 520;
constexpr double Springiness = 0.8;

} // namespace

Cascade::Cascade(const QRect& table, QPoint pile, const QList<QPixmap>& faces)
    : m_table(table), m_trails(table.size(), QImage::Format_ARGB32_Premultiplied)
{
    m_trails.fill(Qt::transparent);
    // Each win looks a little different, since each has other cards on top.
    Random random(faces.value(0).cacheKey());
    const double away = pile.x() > table.center().x() ? -1 : 1;
    for (const QPixmap& face : faces.mid(0, MostLeapers)) {
        const int index = int(m_leapers.size());
        const double stepsToCross = 62 + (index * 27 + random.below(12)) % 60;
        // The pile may lie on the table's floor, so the cards are thrown most of the way up.
        const double rise = (pile.y() - table.top()) * (45 + random.below(56)) / 100.0;
        const double upwards = std::sqrt(2 * table.height() * GravityPerHeight * rise);
        m_leapers.push_back({face,
                             index * StepsBetweenLeaps,
                             pile - table.topLeft(),
                             {away * table.width() / stepsToCross, -upwards}});
    }
}

Celebration::Seconds Cascade::length() const
{
    return LeapStep * (int(m_leapers.size()) * StepsBetweenLeaps + StepsToLeave + StepsToWipe);
}

QRect Cascade::step(Leaper& leaper, QPainter& trails) const
{
    const QRect mark(leaper.place.toPoint(), leaper.face.size());
    if (m_steps < leaper.firstStep || mark.right() < 0 || mark.left() >= m_table.width())
        return {};
    trails.drawPixmap(mark.topLeft(), leaper.face);

    const double lowest = m_table.height() - mark.height();
    leaper.speed.ry() += m_table.height() * GravityPerHeight;
    leaper.place += leaper.speed;
    if (leaper.place.y() > lowest) {
        leaper.place.setY(lowest);
        leaper.speed.ry() *= -Springiness;
    }
    return mark;
}

void Cascade::advanceTo(Seconds time)
{
    QPainter trails(&m_trails);
    for (; m_steps * LeapStep <= time; ++m_steps) {
        for (Leaper& leaper : m_leapers)
            repaint(step(leaper, trails));
    }

    // At the end the trails are wiped off, from the top down.
    const double unwiped = std::min(1.0, (length() - time) / (StepsToWipe * LeapStep));
    const int rows = qRound(m_table.height() * (1 - unwiped));
    const QRect strip(0, m_wipedRows, m_table.width(), rows - m_wipedRows);
    trails.setCompositionMode(QPainter::CompositionMode_Source);
    trails.fillRect(strip, Qt::transparent);
    repaint(strip);
    m_wipedRows = rows;
}

void Cascade::repaint(const QRect& part)
{
    // The item's own update() would join all the parts into one large rectangle.
    if (!part.isEmpty() && scene())
        scene()->update(part.translated(m_table.topLeft()));
}

void Cascade::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                    QWidget* /*widget*/)
{
    painter->drawImage(m_table.topLeft(), m_trails);
}

} // namespace parlour::golf
