// SPDX-License-Identifier: MIT
#include "views/common/still_item.h"

#include "views/common/shapes.h"

#include <QPainter>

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

void draw(QPainter& painter, const QRect& area, const StillItem::Picture& picture)
{
    const QSize tile = picture.pixmap.size();
    for (int y = 0; y < area.height(); y += tile.height()) {
        for (int x = 0; x < area.width(); x += tile.width()) {
            const QRect part({}, tile.boundedTo(area.size() - QSize(x, y)));
            painter.drawPixmap(area.topLeft() + QPoint(x, y), picture.pixmap, part);
        }
    }
}

} // namespace

void StillItem::display(const QRect& area, const Content& content)
{
    if (area == m_area && content == m_content)
        return;
    prepareGeometryChange();
    m_area = area;
    m_content = content;
    update();
}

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
