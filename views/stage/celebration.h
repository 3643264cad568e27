// SPDX-License-Identifier: MIT
#pragma once

#include <QGraphicsItem>
#include <QStringList>

#include <chrono>

namespace parlour {

/// A game's own show for a win. It plays above the pieces and below the result, and is then
/// deleted. Unless it paints for itself, it is only the parent of the items that move.
class Celebration : public QGraphicsItem
{
public:
    using Seconds = std::chrono::duration<double>;

    virtual Seconds length() const = 0;
    /// How long it has the table to itself, before the result appears.
    virtual Seconds lengthAlone() const = 0;
    /// Called in each frame. The time never goes back.
    virtual void advanceTo(Seconds time) = 0;
    /// The stage hides the pieces with these ids while it plays.
    virtual QStringList borrowedPieces() const { return {}; }

    QRectF boundingRect() const override { return {}; }
    void paint(QPainter* /*painter*/, const QStyleOptionGraphicsItem* /*option*/,
               QWidget* /*widget*/) override
    {
    }
};

} // namespace parlour
