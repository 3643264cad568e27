// SPDX-License-Identifier: MIT
#include "views/jacks/scene/poster.h"

#include "views/jacks/art.h"
#include "views/jacks/scene/scenery.h"
#include "views/style/shapes.h"

namespace parlour::jacks {

void composePoster(Stage& stage, const QRect& area)
{
    const Theme& theme = stage.theme();
    const int cell = area.height() >= 110 && area.width() >= 140 ? 20 : SmallCell;
    QRect floor = area;
    if (hasScenery(theme)) {
        composeSkyline(stage, takeTop(floor, std::min(98, area.height() * 11 / 20)),
                       std::max(14, area.width() / 2 - 62));
        stage.fill(takeTop(floor, 3), Ink::TableShadow);
    }
    composeFloor(stage, floor, cell);

    const auto put = [&](const QRect& within, QPoint percent, const QPixmap& look) {
        const QPoint room(within.width() - look.width(), within.height() - look.height());
        const QRect place(within.topLeft() +
                              QPoint(room.x() * percent.x() / 100, room.y() * percent.y() / 100),
                          look.size());
        stage.picture(place.topLeft(), look);
    };
    put(floor, {50, 70}, oval(theme, std::min(cell, floor.height() / 2), 2, Ink::Text));
    put(floor, {50, 62}, groundShadow(theme, cell * 2 / 3));
    int jack = 0;
    for (const QPoint at : {QPoint(4, 16), QPoint(96, 20), QPoint(8, 90), QPoint(84, 88)})
        put(floor, at, jackSprite(theme, jack++, cell));
    put(floor, {25, 50}, gloveSprite(theme, cell));
    put(area, {50, 8}, ballSprite(theme, cell, 0.6));
}

} // namespace parlour::jacks
