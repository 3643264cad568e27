// SPDX-License-Identifier: MIT
#include "views/stage/still_item.h"

#include "views/style/shapes.h"

#include <QGraphicsScene>
#include <QPainter>
#include <QPixmapCache>
#include <QStyleOptionGraphicsItem>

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
    QRect wanted({}, whole.size());
    if (painter.hasClipping())
        wanted &= painter.clipBoundingRect().toAlignedRect().translated(-whole.topLeft());
    const QPoint first(wanted.x() - wanted.x() % tile.width(),
                       wanted.y() - wanted.y() % tile.height());
    for (int y = first.y(); y <= wanted.bottom(); y += tile.height()) {
        for (int x = first.x(); x <= wanted.right(); x += tile.width()) {
            const QRect part({}, tile.size().boundedTo(whole.size() - QSize(x, y)));
            painter.drawPixmap(whole.topLeft() + QPoint(x, y), tile, part);
        }
    }
}

} // namespace

StillItem::StillItem(const QRect& area, Content content)
    : m_area(area), m_content(std::move(content))
{
    setFlag(ItemUsesExtendedStyleOption, !std::holds_alternative<Text>(m_content));
}

QRectF StillItem::boundingRect() const
{
    return grown(m_area, 1);
}

QRect StillItem::solidArea() const
{
    const auto* box = std::get_if<Box>(&m_content);
    if (box && box->frame == 0 && box->colour.alpha() == 255)
        return m_area.adjusted(0, box->corner, 0, -box->corner);
    const auto* picture = std::get_if<Picture>(&m_content);
    return picture && !picture->pixmap.hasAlphaChannel() ? m_area : QRect();
}

QRegion StillItem::uncovered(const QRect& area) const
{
    QRegion region(area);
    for (const QGraphicsItem* item : scene()->items(area, Qt::IntersectsItemBoundingRect)) {
        if (item == this)
            break; // the rest lie underneath
        if (const auto* solid = dynamic_cast<const Solid*>(item))
            region -= solid->solidArea();
    }
    return region;
}

void StillItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option,
                      QWidget* /*widget*/)
{
    const auto drawContent = [&](const auto& content) { draw(*painter, m_area, content); };
    // A large window waits mostly for memory, so there it pays not to paint a pixel twice.
    constexpr double ManyPixels = 1e6;
    const QSizeF exposed = painter->deviceTransform().mapRect(option->exposedRect).size();
    if (exposed.width() * exposed.height() < ManyPixels) {
        std::visit(drawContent, m_content);
        return;
    }
    for (const QRect& part : uncovered(grown(option->exposedRect.toAlignedRect(), 1))) {
        painter->save();
        painter->setClipRect(part, Qt::IntersectClip);
        std::visit(drawContent, m_content);
        painter->restore();
    }
}

} // namespace parlour
