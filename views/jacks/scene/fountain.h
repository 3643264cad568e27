// SPDX-License-Identifier: MIT
#pragma once

#include "views/jacks/layout.h"
#include "views/stage/celebration.h"

#include <QPixmap>

#include <array>
#include <vector>

namespace parlour {
class Theme;
}

namespace parlour::jacks {

/// Jacks' win: jacks spout from the hand, rain down all over the floor, and twinkle away.
class Fountain : public Celebration
{
public:
    Fountain(const Layout& layout, Cell hand, const Theme& theme);

    Seconds length() const override;
    Seconds lengthAlone() const override { return Seconds(2); }
    void advanceTo(Seconds time) override;

private:
    struct Drop {
        Seconds leavesAt;
        QPointF end;
        double height;
        std::array<QPixmap, 3> poses;
        QPixmap twinkle;
        QGraphicsPixmapItem* item;
    };

    void place(const Drop& drop, Seconds age) const;

    QPointF m_spout;
    std::vector<Drop> m_drops;
};

} // namespace parlour::jacks
