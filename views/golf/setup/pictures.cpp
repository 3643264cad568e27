// SPDX-License-Identifier: MIT
#include "views/golf/setup/pictures.h"

#include "views/golf/card_art.h"
#include "views/golf/course/terrain.h"
#include "views/style/shapes.h"

namespace parlour::golf::pictures {
namespace {

/// A card of the table would not fit, so this one is only a rank above a suit.
void miniature(Stage& stage, QPoint middle, Rank rank, bool isRed)
{
    QRect card = centredOn(middle, {17, 25});
    stage.panel(card, Ink::Outline);
    card = grown(card, -1);
    stage.panel(card, Ink::Paper, 1);
    const Ink ink = isRed ? Ink::Hearts : Ink::Spades;
    stage.label(takeTop(card, 11), rankLabel(rank), {ink, Qt::AlignHCenter});
    stage.pictureIn(card, stage.theme().sprite(isRed ? "heart" : "spade", ink));
}

} // namespace

void oneDeal(Stage& stage, const QRect& area)
{
    const QPoint step(13, std::clamp((area.height() - 27) / 2, 0, 6));
    miniature(stage, middleOf(area) - step, Rank(7), false);
    miniature(stage, middleOf(area), Rank(8), true);
    miniature(stage, middleOf(area) + step, Rank(9), false);
}

Drawing calendar(QDate day)
{
    return [day](Stage& stage, const QRect& area) {
        QRect leaf = centredIn(area, {28, std::min(30, area.height() - 2)});
        stage.panel(leaf, Ink::Outline);
        leaf = grown(leaf, -1);
        stage.panel(leaf, Ink::Paper, 1);
        stage.fill(takeTop(leaf, 7), Ink::Hearts);
        stage.label(leaf, QString::number(day.day()), {Ink::Pip, Qt::AlignHCenter, Face::Title});
    };
}

void medals(Stage& stage, const QRect& area)
{
    using enum Course::Medal;
    const int scale = area.height() >= 44 && area.width() >= 80 ? 2 : 1;
    const auto hang = [&](Course::Medal medal, QPoint offset) {
        stage.pictureIn(area.translated(offset * scale),
                        stage.theme().sprite(idOf(medal), Ink::Text, scale));
    };
    hang(Silver, {-12, 2});
    hang(Bronze, {12, 2});
    hang(Gold, {0, -2});
}

Drawing course(const Course& course, std::optional<Course::Medal> medal)
{
    return [&course, medal](Stage& stage, const QRect& area) {
        stage.picture(area.topLeft(), glimpseOf(course, stage.theme(), area.size()));
        if (!medal)
            return;
        const QPixmap picture = stage.theme().sprite(idOf(*medal));
        QRect plate({}, picture.size() + QSize(4, 4));
        plate.moveBottomRight(area.bottomRight());
        stage.panel(plate, Ink::Raised, 1);
        stage.pictureIn(plate, picture);
    };
}

Drawing ruleSet(RuleSet rules)
{
    return [rules](Stage& stage, const QRect& area) {
        const QPoint middle = middleOf(area);
        miniature(stage, middle - QPoint(17, 0), Rank::King, false);
        miniature(stage, middle + QPoint(17, 0), rules == RuleSet::Wrap ? Rank::Ace : Rank::Queen,
                  true);
        stage.pictureIn(area, rules == RuleSet::Strict
                                  ? stage.theme().sprite("refused", Ink::Hearts)
                                  : stage.theme().sprite("chosen", Ink::Good));
    };
}

} // namespace parlour::golf::pictures
