// SPDX-License-Identifier: MIT
#pragma once

#include <QColor>
#include <QGraphicsItem>
#include <QVariantAnimation>

#include <vector>

namespace parlour {

class Theme;

/// Two bursts of paper from the bottom corners, for a win. It hides itself when they have fallen.
class Confetti : public QGraphicsItem
{
public:
    Confetti(const QRect& area, const Theme& theme);

    QRectF boundingRect() const override { return m_area; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    /// In widths and heights of the area, and seconds.
    struct Scrap {
        QPointF start;
        QPointF speed;
        qreal launch;
        QColor colour;
    };

    QRect m_area;
    std::vector<Scrap> m_scraps;
    QVariantAnimation m_timeline;
};

} // namespace parlour
