// SPDX-License-Identifier: MIT
#include "views/stage/still_item.h"

#include "views/style/shapes.h"

#include <QPainter>
#include <QPixmapCache>

namespace parlour {
namespace {

void draw(QPainter& painter, const QRect& area, const StillItem::Box& box)
{
    if (box.frame > 0)
        frameBox(painter, area, box.colour, box.corner, box.frame);
    else
        fillBox(painter, area, box.colour, box.corner);
}

void draw(QPainter& painter, const QRect& area, const StillItem::Text& text)
{
    // A player's name may stack marks to any height.
    painter.setClipRect(grown(area, 1), Qt::IntersectClip);
    painter.translate(area.topLeft());
    painter.scale(text.scale, text.scale);
    text.font->draw(painter, {}, text.text, text.colour);
}

QPixmap enlarged(const QPixmap& pixmap, int scale)
{
    const QString key = QString("enlarged/%1/%2").arg(pixmap.cacheKey()).arg(scale);
    QPixmap large;
    if (!QPixmapCache::find(key, &large)) {
        large = pixmap.scaled(pixmap.size() * scale);
        QPixmapCache::insert(key, large);
    }
    return large;
}

void draw(QPainter& painter, const QRect& area, const StillItem::Picture& picture)
{
    if (area.size() == picture.pixmap.size()) {
        painter.drawPixmap(area.topLeft(), picture.pixmap);
        return;
    }
    // A pattern may fill the window, and copying device pixels is far quicker than scaling.
    const QTransform toDevice = painter.deviceTransform();
    const int scale = std::max(1, qRound(toDevice.m11()));
    painter.setWorldTransform(toDevice.inverted(), true);
    const QPixmap tile = enlarged(picture.pixmap, scale);
    const QRect whole(toDevice.map(area.topLeft()), area.size() * scale);
    for (int y = 0; y < whole.height(); y += tile.height()) {
        for (int x = 0; x < whole.width(); x += tile.width()) {
            const QRect part({}, tile.size().boundedTo(whole.size() - QSize(x, y)));
            painter.drawPixmap(whole.topLeft() + QPoint(x, y), tile, part);
        }
    }
}

} // namespace

QRectF StillItem::boundingRect() const
{
    return grown(m_area, 1);
}

void StillItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                      QWidget* /*widget*/)
{
    std::visit([&](const auto& content) { draw(*painter, m_area, content); }, m_content);
}

} // namespace parlour
