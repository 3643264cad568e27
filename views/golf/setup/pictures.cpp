// SPDX-License-Identifier: MIT
#include "views/golf/setup/pictures.h"

#include "views/golf/card_art.h"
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
