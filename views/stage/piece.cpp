// SPDX-License-Identifier: MIT
#include "views/stage/piece.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

using namespace std::chrono_literals;

namespace parlour {
namespace {

/// A piece turns about its longer axis.
QPixmap foreshortened(const QPixmap& side, double share)
{
    const auto narrowed = [share](int length) { return std::max(2, qRound(length * share)); };
    return side.width() > side.height() ? side.scaled(side.width(), narrowed(side.height()))
                                        : side.scaled(narrowed(side.width()), side.height());
}

/// The rows about the middle of a picture that nothing shows through.
QRect solidRowsOf(const QPixmap& pixmap)
{
    const QImage image = pixmap.toImage().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const auto isSolid = [&](int y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)), image.width());
        return std::ranges::all_of(row, [](QRgb pixel) { return qAlpha(pixel) == 255; });
    };
    int top = image.height() / 2;
    int end = top;
    while (top > 0 && isSolid(top - 1))
        --top;
    while (end < image.height() && isSolid(end))
        ++end;
    return {0, top, image.width(), end - top};
}

} // namespace

Piece::Piece(Animator& animator) : m_timeline(animator, [this] { step(); })
{
    setShapeMode(BoundingRectShape);
}

void Piece::travel(QPoint destination, const QPixmap& look, const Journey& journey)
{
    const bool isNew = !m_destination;
    const QPixmap before = std::exchange(m_look, look);
    // Pictures that the cache has dropped come back the same but for their keys.
    const bool turnsOver = !isNew && journey.turnsOver && before.cacheKey() != look.cacheKey() &&
                           before.toImage() != look.toImage();
    if (destination != m_destination || turnsOver) {
        Journey planned = journey;
        planned.from = isNew ? journey.from.value_or(destination) : pos().toPoint();
        if (!isNew) {
            planned.delay = 0ms;
            planned.back = turnsOver ? before : QPixmap();
        }
        const bool staysPut =
            planned.from == destination && planned.via.empty() && planned.back.isNull();
        m_destination = destination;
        m_timeline.start(staysPut || journey.duration == 0ms ? 0s : planned.length());
        m_journey = std::move(planned);
    }
    step();
}

void Piece::setRestingHeight(double height)
{
    m_restingHeight = height;
    setZValue(height + (isTravelling() ? Lift : 0));
}

void Piece::shake()
{
    m_journey.reset();
    m_timeline.start(240ms);
    step();
}

void Piece::step()
{
    if (m_journey && !m_timeline.isRunning()) {
        m_journey.reset();
        m_timeline.animator().requestRefresh();
    }
    Journey::Pose pose{*m_destination};
    if (m_journey)
        pose = m_journey->poseAt(m_timeline.elapsed(), *m_destination);
    else if (m_timeline.isRunning())
        pose.position.rx() += int(m_timeline.elapsed() / 60ms) % 2 == 0 ? 2 : -2;
    setPos(pose.position);
    setVisible(pose.isVisible);
    setRestingHeight(m_restingHeight);
    showTurn(pose.turn);
}

void Piece::showTurn(double turn)
{
    QPixmap shown = turn < 0.5 ? m_journey->back : m_look;
    if (turn > 0 && turn < 1)
        shown = foreshortened(shown, std::abs(std::cos(turn * std::numbers::pi)));
    if (shown.cacheKey() != pixmap().cacheKey()) {
        setPixmap(shown);
        m_solidRows.reset();
    }
    const QSize spare = m_look.size() - shown.size();
    setOffset(QPoint(spare.width() / 2, spare.height() / 2));
}

QRect Piece::solidArea() const
{
    if (!m_solidRows)
        m_solidRows = solidRowsOf(pixmap());
    return opacity() == 1 ? m_solidRows->translated((pos() + offset()).toPoint()) : QRect();
}

void Piece::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                  QWidget* /*widget*/)
{
    // Painting what is hidden would be most of the work in a large window.
    constexpr int RoundedCorner = 4;
    QRect shown = pixmap().rect();
    if (m_cover && m_cover->isVisible() && m_cover->opacity() == 1 &&
        m_cover->zValue() > zValue() && m_cover->x() == x() && m_cover->y() > y() &&
        m_cover->pixmap().size() == m_look.size())
        shown.setHeight(std::min(shown.height(), int(m_cover->y() - y()) + RoundedCorner));
    painter->drawPixmap(offset(), pixmap(), shown);
}

} // namespace parlour
