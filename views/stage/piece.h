// SPDX-License-Identifier: MIT
#pragma once

#include <QGraphicsPixmapItem>
#include <QVariantAnimation>

#include <chrono>
#include <optional>

namespace parlour {

/// How a piece gets to its place.
struct Journey {
    /// Where a new piece comes from; with none it just appears.
    std::optional<QPoint> from = {};
    /// A new piece stays out of sight for this long.
    std::chrono::milliseconds delay{0};
    std::chrono::milliseconds duration{150};

    static constexpr Journey instant() { return {.duration = std::chrono::milliseconds(0)}; }
    Journey at(double speed) const
    {
        using std::chrono::milliseconds;
        return {from, round<milliseconds>(delay / speed), round<milliseconds>(duration / speed)};
    }
};

/// A card, tile or jack. It knows nothing of the rules; it travels to where it is told to be.
class Piece : public QGraphicsPixmapItem
{
public:
    /// Added to a travelling piece's height, so that it passes over those at rest.
    static constexpr int Lift = 10'000;

    Piece();

    void setLook(const QPixmap& look);
    void setRestingHeight(int height);
    void travel(QPoint destination, const Journey& journey);
    void shake();
    /// Ends any motion at once.
    void settle();
    /// An opaque piece of the same size that may overlap this one from below, or null.
    void setCover(const Piece* cover) { m_cover = cover; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    enum class Motion { None, Travel, Shake };

    void start(Motion motion, std::chrono::milliseconds duration);
    void step(int elapsed);

    QVariantAnimation m_timeline;
    Motion m_motion = Motion::None;
    std::optional<QPoint> m_destination;
    const Piece* m_cover = nullptr;
    QPoint m_origin;
    int m_delay = 0;
    int m_restingHeight = 0;
};

} // namespace parlour
