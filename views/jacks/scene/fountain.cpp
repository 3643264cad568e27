// SPDX-License-Identifier: MIT
#include "views/jacks/scene/fountain.h"

#include "model/core/random.h"
#include "views/jacks/art.h"
#include "views/jacks/scene/ball.h"
#include "views/style/shapes.h"

#include <QGraphicsPixmapItem>

#include <algorithm>
#include <cmath>

namespace parlour::jacks {
namespace {

constexpr int DropCount = 12 * JackCount;
constexpr Celebration::Seconds BetweenDrops{0.028};
constexpr Celebration::Seconds DropFlight{1.0};
constexpr Celebration::Seconds DropHop{0.25};
constexpr Celebration::Seconds DropLife{2.6};
constexpr Celebration::Seconds Twinkle{0.12};

} // namespace

Fountain::Fountain(const Layout& layout, Cell hand, const Theme& theme)
    : m_spout(layout.middleOf(hand))
{
    Random random(DropCount);
    for (int index = 0; index < DropCount; ++index) {
        // Two jets, which open out and close again like a fan.
        const double spread = 0.15 + 0.85 * std::abs(std::sin(index * 0.075));
        const double reach = (index % 2 == 0 ? -1 : 1) * spread * (80 + random.below(21)) / 100;
        const QPointF end = layout.middleOf(
            {Floor.right() * (1 + reach) / 2, random.below(10 * Floor.bottom()) / 10.0});
        const double headroom = (m_spout.y() + end.y()) / 2 - layout.wall.top() - layout.cell;

        Drop drop{BetweenDrops * index,
                  end,
                  headroom * (1 - 0.35 * spread),
                  {},
                  burst(theme, layout.cell / 3, Theme::hue(index)),
                  new QGraphicsPixmapItem(this)};
        for (int turns = 0; turns < std::ssize(drop.poses); ++turns)
            drop.poses[turns] = jackSprite(theme, index % JackCount, layout.cell, turns);
        m_drops.push_back(drop);
    }
}

Celebration::Seconds Fountain::length() const
{
    return m_drops.back().leavesAt + DropLife;
}

void Fountain::place(const Drop& drop, Seconds age) const
{
    const double flown = std::min(1.0, age / DropFlight);
    const double hopped = std::clamp((age - DropFlight) / DropHop, 0.0, 1.0);
    const double height = drop.height * (heightAt(flown) + heightAt(hopped) / 14);
    const QPointF at = m_spout + (drop.end - m_spout) * (0.92 * flown + 0.08 * hopped);

    const auto turns = std::size_t(9 * flown + 3 * hopped + drop.end.x());
    const QPixmap& look =
        age > DropLife - Twinkle ? drop.twinkle : drop.poses[turns % drop.poses.size()];
    if (look.cacheKey() != drop.item->pixmap().cacheKey())
        drop.item->setPixmap(look);
    drop.item->setPos(centredOn((at - QPointF(0, height)).toPoint(), look.size()).topLeft());
}

void Fountain::advanceTo(Seconds time)
{
    for (const Drop& drop : m_drops) {
        const Seconds age = time - drop.leavesAt;
        drop.item->setVisible(age >= Seconds(0) && age < DropLife);
        if (drop.item->isVisible())
            place(drop, age);
    }
}

} // namespace parlour::jacks
