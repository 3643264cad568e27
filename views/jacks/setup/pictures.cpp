// SPDX-License-Identifier: MIT
#include "views/jacks/setup/pictures.h"

#include "views/jacks/art.h"
#include "views/style/shapes.h"

namespace parlour::jacks::pictures {
namespace {

/// `offset` is from the middle, and is flattened where the picture is low.
void putOnCard(Stage& stage, const QRect& area, QPoint offset, const QPixmap& look)
{
    const int reach = std::max(0, (area.height() - look.height()) / 2 - 1);
    offset.setY(std::clamp(offset.y(), -reach, reach));
    stage.pictureIn(area.translated(offset), look);
}

} // namespace

void fancies(Stage& stage, const QRect& area)
{
    composeFloor(stage, area, SmallCell);
    const Theme& theme = stage.theme();
    putOnCard(stage, area, {-15, 8}, jackSprite(theme, 0, SmallCell));
    putOnCard(stage, area, {0, -14}, ballSprite(theme, SmallCell));
    putOnCard(stage, area, {13, 8}, basketSprite(theme, SmallCell));
}

void ladder(Stage& stage, const QRect& area)
{
    composeFloor(stage, area, SmallCell);
    for (int jack = 0; jack < 3; ++jack)
        putOnCard(stage, area, QPoint(14, -14) * (jack - 1),
                  jackSprite(stage.theme(), jack, SmallCell));
}

void playground(Stage& stage, const QRect& area)
{
    composeFloor(stage, area, SmallCell);
    int jack = 0;
    for (const QPoint offset : {QPoint(-15, -15), QPoint(-2, -9), QPoint(2, 16), QPoint(15, 8)})
        putOnCard(stage, area, offset, jackSprite(stage.theme(), jack++, SmallCell));
}

void twoHands(Stage& stage, const QRect& area)
{
    composeFloor(stage, area, SmallCell);
    const Theme& theme = stage.theme();
    putOnCard(stage, area, {0, -14}, ballSprite(theme, SmallCell));
    putOnCard(stage, area, {-14, 8}, gloveSprite(theme, SmallCell, Grip::Open, 0));
    putOnCard(stage, area, {14, 8}, gloveSprite(theme, SmallCell, Grip::Open, 1));
}

void rival(Stage& stage, const QRect& area)
{
    composeFloor(stage, area, SmallCell);
    const Theme& theme = stage.theme();
    putOnCard(stage, area, {-15, 0}, gloveSprite(theme, SmallCell, Grip::Open, 0));
    putOnCard(stage, area, {11, 0}, theme.sprite("computer", inkOfSeat(1)));
}

Drawing pace(Pace pace)
{
    const std::array sprites = {"snail", "stopwatch", "lightning", "jigsaw"};
    return [name = sprites[int(pace)]](Stage& stage, const QRect& area) {
        stage.pictureIn(area, stage.theme().sprite(name, Ink::Accent, area.height() >= 40 ? 2 : 1));
    };
}

} // namespace parlour::jacks::pictures
