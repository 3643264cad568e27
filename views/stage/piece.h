// SPDX-License-Identifier: MIT
#pragma once

#include "views/stage/animator.h"
#include "views/stage/journey.h"
#include "views/stage/solid.h"

#include <QGraphicsPixmapItem>

#include <optional>

namespace parlour {

/// A card, tile or jack. It knows nothing of the rules; it travels to where it is told to be.
class Piece : public QGraphicsPixmapItem, public Solid
{
public:
    /// Added to a travelling piece's height, so that it passes over those at rest.
    static constexpr int Lift = 10'000;

    explicit Piece(Animator& animator);

    /// Sets off, unless it is there or on its way there already.
    void travel(QPoint destination, const QPixmap& look, const Journey& journey);
    /// What it shows at rest.
    const QPixmap& look() const { return m_look; }
    bool isTravelling() const { return m_journey.has_value(); }
    double restingHeight() const { return m_restingHeight; }
    void setRestingHeight(double height);
    void shake();
    /// An opaque piece of the same size that may overlap this one from below, or null.
    void setCover(const Piece* cover) { m_cover = cover; }

    QRect solidArea() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void step();
    void showTurn(double turn);

    Timeline m_timeline; ///< of the journey if there is one, and otherwise of a shake
    std::optional<Journey> m_journey;
    std::optional<QPoint> m_destination;
    QPixmap m_look;
    mutable std::optional<QRect> m_solidRows; ///< of the pixmap, once asked for
    const Piece* m_cover = nullptr;
    double m_restingHeight = 0;
};

} // namespace parlour
