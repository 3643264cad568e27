// SPDX-License-Identifier: MIT
#pragma once

#include "views/stage/solid.h"
#include "views/style/pixel_font.h"

#include <QColor>
#include <QGraphicsItem>
#include <QPixmap>

#include <variant>

namespace parlour {

/// Anything on the table that never travels: a box, a line of text or a picture.
class StillItem : public QGraphicsItem, public Solid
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

    StillItem(const QRect& area, Content content);

    const Content& content() const { return m_content; }
    QRect area() const { return m_area; }
    double restingHeight() const { return zValue(); }
    void setRestingHeight(double height) { setZValue(height); }

    QRectF boundingRect() const override;
    QRect solidArea() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    /// What the items above leave to be seen of `area`.
    QRegion uncovered(const QRect& area) const;

    QRect m_area;
    Content m_content;
};

} // namespace parlour
