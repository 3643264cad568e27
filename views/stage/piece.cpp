// SPDX-License-Identifier: MIT
#include "views/stage/piece.h"

#include <QEasingCurve>
#include <QPainter>

using namespace std::chrono_literals;

namespace parlour {

Piece::Piece()
{
    setShapeMode(BoundingRectShape);
    QObject::connect(&m_timeline, &QVariantAnimation::valueChanged,
                     [this](const QVariant& elapsed) { step(elapsed.toInt()); });
    QObject::connect(&m_timeline, &QVariantAnimation::finished, [this] { settle(); });
}

void Piece::setLook(const QPixmap& look)
{
    if (look.cacheKey() != pixmap().cacheKey())
        setPixmap(look);
}

void Piece::setRestingHeight(int height)
{
    m_restingHeight = height;
    setZValue(height + (m_motion == Motion::Travel ? Lift : 0));
}

void Piece::travel(QPoint destination, const Journey& journey)
{
    if (destination == m_destination)
        return;
    const bool isNew = !m_destination;
    m_origin = isNew ? journey.from.value_or(destination) : pos().toPoint();
    m_destination = destination;
    if (journey.duration == 0ms || m_origin == destination) {
        settle();
        return;
    }
    const std::chrono::milliseconds delay = isNew ? journey.delay : 0ms;
    m_delay = int(delay.count());
    start(Motion::Travel, delay + journey.duration);
}

void Piece::shake()
{
    settle();
    start(Motion::Shake, 240ms);
}

void Piece::settle()
{
    m_timeline.stop();
    m_motion = Motion::None;
    setPos(m_destination.value_or(QPoint()));
    setRestingHeight(m_restingHeight);
    show();
}

void Piece::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                  QWidget* /*widget*/)
{
    // Painting what is hidden would be most of the work in a large window.
    constexpr int RoundedCorner = 4;
    QRect shown = pixmap().rect();
    if (m_cover && m_cover->isVisible() && m_cover->zValue() > zValue() && m_cover->x() == x() &&
        m_cover->y() > y())
        shown.setHeight(std::min(shown.height(), int(m_cover->y() - y()) + RoundedCorner));
    painter->drawPixmap(QPoint(), pixmap(), shown);
}

void Piece::start(Motion motion, std::chrono::milliseconds duration)
{
    m_timeline.stop();
    m_motion = Motion::None;
    m_timeline.setStartValue(0);
    m_timeline.setEndValue(int(duration.count()));
    m_timeline.setDuration(int(duration.count()));
    m_timeline.start();
    m_motion = motion;
    setRestingHeight(m_restingHeight);
    step(0);
}

void Piece::step(int elapsed)
{
    if (m_motion == Motion::Shake) {
        setPos(*m_destination + QPoint(elapsed / 60 % 2 == 0 ? 2 : -2, 0));
    } else if (m_motion == Motion::Travel) {
        const qreal progress = qreal(elapsed - m_delay) / (m_timeline.duration() - m_delay);
        const qreal eased = QEasingCurve(QEasingCurve::OutCubic).valueForProgress(progress);
        setVisible(elapsed >= m_delay);
        setPos(m_origin + (*m_destination - m_origin) * eased); // QPoint keeps to whole art pixels
    }
}

} // namespace parlour
