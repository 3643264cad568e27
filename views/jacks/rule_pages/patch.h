// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/floor.h"
#include "views/stage/stage.h"

namespace parlour::jacks {

/// A patch of floor for a page of the rules, with 17×5 cells in its middle to put things on.
class Patch
{
public:
    Patch(Stage& stage, const QRect& area);

    void jack(QPointF at, int index) const;
    void hand(QPointF at, std::optional<int> seat = {}) const;
    void ball(QPointF at) const;
    void ring(QPointF at) const;
    void basket(QPointF at) const;
    void pen(QPointF at) const;
    void dot(QPointF at) const;
    /// Dots from each corner to the next.
    void trail(const QList<Cell>& corners) const;
    void caption(QPointF at, const QString& text, Ink ink = Ink::Text) const;

private:
    QPoint pixelOf(QPointF at) const;
    void put(QPointF at, const QPixmap& look) const;

    Stage& m_stage;
    QRect m_area;
    int m_cell;
    QPoint m_origin;
};

} // namespace parlour::jacks
