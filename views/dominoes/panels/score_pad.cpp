// SPDX-License-Identifier: MIT
#include "views/dominoes/panels/score_pad.h"

#include "views/dominoes/furniture.h"
#include "views/dominoes/seats/characters.h"
#include "views/dominoes/words.h"
#include "views/style/shapes.h"

namespace parlour::dominoes {
namespace {

struct ScorePadText {
    Q_DECLARE_TR_FUNCTIONS(ScorePadText)
};

constexpr int PadRow = 13;
/// A lower pad has room only for the totals.
constexpr int PadWithHands = 100;

QRect padColumn(const QRect& row, Seat side)
{
    return {row.left() + side * (row.width() + 1) / 2, row.top(), row.width() / 2, row.height()};
}

void composePadNames(Stage& stage, const QRect& row, const Viewpoint& view, Seat side)
{
    QRect cell = padColumn(row, side);
    const QString names =
        furniture::fitting(stage, DominoesWords(view).namesOfSide(side), cell.width() - 11);
    cell = centredIn(cell, {11 + stage.widthOf(names), cell.height()});
    const QRect badge = centredIn(takeLeft(cell, 9), {9, 9});
    stage.panel(badge, Ink::Bar, 1);
    stage.pictureIn(badge, emblemOf(stage.theme(), view.setup(), side));
    stage.label(cell, names, {Ink::Pip, Qt::AlignRight});
}

/// The score sheet says the same to a screen reader.
void composePadHands(Stage& stage, QRect area, const Viewpoint& view)
{
    std::vector<PublicState> hands = view.scoreSheet();
    std::erase_if(hands, [](const PublicState& hand) { return !hand.isHandOver(); });
    const std::size_t rows = area.height() / PadRow;
    const std::size_t first = hands.size() - std::min(hands.size(), rows);
    for (std::size_t index = first; index < first + rows; ++index) {
        QRect row = takeTop(area, PadRow);
        stage.fill(takeBottom(row, 1), Ink::PaperDim);
        for (Seat side = 0; index < hands.size() && side < 2; ++side) {
            const int points = hands[index].pointsOf(side);
            stage.label(padColumn(row, side), points > 0 ? QString("+%1").arg(points) : "–",
                        {points > 0 ? Ink::Pip : Ink::PipDim, Qt::AlignHCenter});
        }
    }
}

} // namespace

void composeScorePad(Stage& stage, const QRect& box, const Viewpoint& view)
{
    const PublicState& state = view.state();
    const bool hasHands = box.height() >= PadWithHands;
    furniture::plate(stage, box, Ink::Outline, Ink::Paper);
    QRect rest = box.adjusted(2, 1, -2, -1);
    const int rowHeight = hasHands ? PadRow + 2 : rest.height() / 3;
    const QStringList headings = {
        ScorePadText::tr("Points: first to %1 wins").arg(state.variant.target),
        ScorePadText::tr("Points, to %1").arg(state.variant.target),
        ScorePadText::tr("To %1").arg(state.variant.target)};
    stage.label(takeTop(rest, rowHeight), furniture::fitting(stage, headings, rest.width()),
                {Ink::PipDim, Qt::AlignHCenter});
    stage.fill({middleOf(rest).x(), rest.top(), 1, rest.height() - 1}, Ink::Hearts);

    const QRect names = takeTop(rest, rowHeight);
    stage.fill(takeTop(rest, 1), Ink::Hearts);
    const QRect totals = takeBottom(rest, hasHands ? 20 : rest.height());
    if (hasHands) {
        stage.fill(takeBottom(rest, 1), Ink::Hearts);
        stage.decoration(
            rest, [&view](Stage& same, const QRect& area) { composePadHands(same, area, view); });
    }
    for (Seat side = 0; side < 2; ++side) {
        const QString id = "score-" + QString::number(side);
        stage.describe(id, padColumn(names | totals, side), DominoesWords(view).scores()[side]);
        composePadNames(stage, names, view, side);
        stage.counter(
            id, padColumn(totals, side), {state.scores[side]},
            {Ink::Pip, Qt::AlignHCenter, totals.height() >= 13 ? Face::Title : Face::Text});
    }
}

} // namespace parlour::dominoes
