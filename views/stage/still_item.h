// SPDX-License-Identifier: MIT
#pragma once

#include "views/style/pixel_font.h"

#include <QColor>
#include <QGraphicsItem>
#include <QPixmap>

#include <variant>

namespace parlour {

/// Anything on the table that never travels: a box, a line of text or a picture.
class StillItem : public QGraphicsItem
{
public:
    struct Box {
        QColor colour;
        int corner = 0;
        int frame = 0; ///< thickness; 0 fills the box

        bool operator==(const Box&) const = default;
    };
    struct Text {
        QString text;
        const PixelFont* font = nullptr;
        QColor colour;
        int scale = 1;

        bool operator==(const Text&) const = default;
    };
    /// Repeats to fill its area.
    struct Picture {
        QPixmap pixmap;

        bool operator==(const Picture& other) const
        {
            return pixmap.cacheKey() == other.pixmap.cacheKey();
        }
    };
    using Content = std::variant<Box, Text, Picture>;

    /// Repaints only if something differs.
    void display(const QRect& area, const Content& content);
    const Content& content() const { return m_content; }
    QRect area() const { return m_area; }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QRect m_area;
    Content m_content = Box();
};

} // namespace parlour
