// SPDX-License-Identifier: MIT
#pragma once

#include "views/stage/celebration.h"

#include <QColor>

#include <vector>

namespace parlour {

class Theme;

/// Two bursts of paper from the bottom corners, for a win. It hides itself when they have fallen.
class Confetti : public Celebration
{
public:
    Confetti(const QRect& area, const Theme& theme);

    Seconds length() const override { return Seconds(3.6); }
    Seconds lengthAlone() const override { return Seconds(1.5); }
    void advanceTo(Seconds time) override
    {
        m_time = time;
        update();
    }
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
    Seconds m_time{0};
};

} // namespace parlour
