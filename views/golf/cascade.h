// SPDX-License-Identifier: MIT
#pragma once

#include "views/stage/celebration.h"

#include <QImage>
#include <QPixmap>

#include <vector>

namespace parlour::golf {

/// Golf's win: cards leap off the pile and bounce away across the table, each leaving a trail.
class Cascade : public Celebration
{
public:
    /// The first of `faces` leaps first, from `pile`.
    Cascade(const QRect& table, QPoint pile, const QList<QPixmap>& faces);

    Seconds length() const override;
    Seconds lengthAlone() const override { return Seconds(2); }
    void advanceTo(Seconds time) override;

    QRectF boundingRect() const override { return m_table; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    /// In pixels from the table's corner, and steps.
    struct Leaper {
        QPixmap face;
        int firstStep;
        QPointF place;
        QPointF speed;
    };

    /// Returns where it has left its mark, if it is on the table.
    QRect step(Leaper& leaper, QPainter& trails) const;
    void repaint(const QRect& part);

    QRect m_table;
    QImage m_trails;
    std::vector<Leaper> m_leapers;
    int m_steps = 0;
    int m_wipedRows = 0;
};

} // namespace parlour::golf
