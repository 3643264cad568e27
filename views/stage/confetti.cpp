// SPDX-License-Identifier: MIT
#include "views/stage/confetti.h"

#include "model/core/random.h"
#include "views/style/theme.h"

#include <QPainter>

namespace parlour {
namespace {

constexpr int ScrapCount = 220;
constexpr qreal Gravity = 1.5;

} // namespace

Confetti::Confetti(const QRect& area, const Theme& theme) : m_area(area)
{
    Random random(1);
    const auto between = [&](qreal low, qreal high) {
        return low + (high - low) * random.below(1000) / 1000;
    };
    for (int index = 0; index < ScrapCount; ++index) {
        const bool fromLeft = index % 2 == 0;
        const QPointF speed(between(0.04, 0.5) * (fromLeft ? 1 : -1), -between(1.0, 1.75));
        m_scraps.push_back(
            {{fromLeft ? 0.0 : 1.0, 1.0}, speed, between(0, 1.2), theme[Theme::hue(index)]});
    }
}

void Confetti::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                     QWidget* /*widget*/)
{
    painter->setClipRect(m_area, Qt::IntersectClip);
    for (const Scrap& scrap : m_scraps) {
        const qreal age = m_time.count() - scrap.launch;
        if (age < 0)
            continue;
        const QPointF at = scrap.start + scrap.speed * age + QPointF(0, Gravity * age * age / 2);
        const QPoint pixel(qRound(at.x() * m_area.width()), qRound(at.y() * m_area.height()));
        const bool faceOn = int(age * 9) % 2 == 0;
        painter->fillRect(QRect(m_area.topLeft() + pixel, faceOn ? QSize(4, 3) : QSize(2, 4)),
                          scrap.colour);
    }
}

} // namespace parlour
