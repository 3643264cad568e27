// SPDX-License-Identifier: MIT
#include "views/golf/course/course_map.h"

#include "views/golf/course/scenery.h"
#include "views/golf/course/terrain.h"
#include "views/style/shapes.h"

namespace parlour::golf {
namespace {

/// The middle row of holes is walked from right to left.
bool runsLeft(int hole)
{
    return hole / 3 == 1;
}

} // namespace

QList<QRect> CourseMap::compose(Stage& stage, const QRect& area) const
{
    const Theme& theme = stage.theme();
    const Scenery scenery = Scenery::of(course.id, theme.id(), area.size());
    const auto stand = [&](const QPixmap& sprite, QPoint foot, int left) {
        stage.picture(area.topLeft() + foot - QPoint(left, sprite.height() - 1), sprite);
    };
    stage.picture(area.topLeft(), terrainOf(course, theme, area.size()));

    const QPoint finish = scenery.path.last().middle.toPoint();
    if (scenery.isRoomy())
        stand(theme.sprite("trophy"), finish + QPoint(0, 4), 12);
    QList<QRect> markers;
    for (int hole = 0; hole < Round::Holes; ++hole) {
        const Scenery::Hole& place = scenery.holes[hole];
        stand(theme.sprite("map-flag", hole == present() ? Ink::Accent : Ink::Hue4), place.flag(),
              2);
        if (scenery.isRoomy() && hole <= present())
            composeTag(stage, hole, area.topLeft() + place.stop);
        markers << composeMarker(stage, hole, area.topLeft() + place.stop);
    }
    stand(theme.sprite("map-golfer"),
          present() < Round::Holes ? scenery.holes[present()].stop - QPoint(0, 10)
                                   : finish + QPoint(-20, 2),
          6);
    return markers;
}

void CourseMap::composeTag(Stage& stage, int hole, QPoint stop) const
{
    const bool isHere = hole == present();
    QString text = tr("You are here");
    Ink ink = Ink::OnAccent;
    if (!isHere) {
        const int over = scores[hole] - course.holes[hole].par;
        text =
            over == 0 ? tr("Par") : (over > 0 ? tr("%1 over") : tr("%1 under")).arg(std::abs(over));
        ink = over == 0 ? Ink::Text : over > 0 ? Ink::Warning : Ink::Good;
    }
    const int indent = isHere ? 13 : 11;
    const QSize size(stage.widthOf(text) + indent + 5, 13);
    const QRect tag(stop - QPoint(runsLeft(hole) ? size.width() : 0, size.height() / 2), size);
    if (isHere)
        stage.panel(grown(tag, 1), Ink::Outline, 3);
    stage.panel(tag, isHere ? Ink::Accent : Ink::Bar, 2);
    stage.label(tag.adjusted(runsLeft(hole) ? 5 : indent, 0, 0, 0), text, {ink});
}

QRect CourseMap::composeMarker(Stage& stage, int hole, QPoint stop) const
{
    const bool isHere = hole == present();
    const bool isPlayed = hole < present();
    const int side = isHere ? 19 : 15;
    const QRect disc = centredOn(stop, {side, side});
    if (hole == pointed)
        stage.panel(grown(disc, 2), Ink::Focus, side / 3 + 1);
    stage.panel(disc, Ink::Outline, side / 3);
    stage.panel(grown(disc, -1),
                isHere     ? Ink::Accent
                : isPlayed ? Ink::Paper
                           : Ink::Raised,
                side / 3 - 1);
    stage.label(disc, QString::number(hole + 1),
                {isHere || isPlayed ? Ink::OnAccent : Ink::Text, Qt::AlignHCenter,
                 isHere ? Face::Title : Face::Text});
    return disc;
}

} // namespace parlour::golf
