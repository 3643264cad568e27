// SPDX-License-Identifier: MIT
#include "views/dominoes/panels/scoreboard.h"

#include "views/dominoes/furniture.h"
#include "views/dominoes/seats/characters.h"
#include "views/dominoes/words.h"
#include "views/style/shapes.h"

namespace parlour::dominoes {
namespace {

struct ScoreboardText {
    Q_DECLARE_TR_FUNCTIONS(ScoreboardText)
};

/// A number for each side.
struct Board {
    QString id;
    QStringList headings; ///< the longest first
    PerSeat<int> numbers;
    QStringList spoken;
};

void composeBoard(Stage& stage, const QRect& box, const Viewpoint& view, const Board& board)
{
    furniture::plate(stage, box);
    QRect rest = box.adjusted(4, 1, -4, -2);
    const int rowHeight = rest.height() / 3;
    const QString heading = furniture::fitting(stage, board.headings, rest.width());
    stage.label(takeTop(rest, rest.height() - 2 * rowHeight), heading, {Ink::Dim});

    constexpr int ColumnGap = 6;
    const int sides = view.state().variant.sides();
    const int width = sides > 2 ? (rest.width() - ColumnGap) / 2 : rest.width();
    const Face face = sides == 2 && rowHeight >= 13 ? Face::Title : Face::Text;
    for (Seat side = 0; side < sides; ++side) {
        QRect cell(rest.left() + side / 2 * (width + ColumnGap), rest.top() + side % 2 * rowHeight,
                   width, rowHeight);
        const QString id = board.id + QString::number(side);
        const Ink ink = inkOf(view.setup(), side);
        stage.describe(id, cell, board.spoken[side]);
        stage.pictureIn(takeLeft(cell, 7), stage.theme().sprite(emblemOf(view.setup(), side), ink));
        takeLeft(cell, 3);
        const int figures = stage.widthOf(QString("%L1").arg(board.numbers[side]), face);
        stage.counter(id, takeRight(cell, figures + 3), {board.numbers[side]},
                      {ink, Qt::AlignRight, face});
        const QString names = DominoesWords(view).side(side);
        stage.label(cell, furniture::fitting(stage, {names, DominoesWords::initialsOf(names)},
                                             cell.width()));
    }
}

} // namespace

void composeScoreboard(Stage& stage, const QRect& box, const Viewpoint& view)
{
    const PublicState& state = view.state();
    QStringList headings = {ScoreboardText::tr("Points")};
    if (state.variant.isMatch()) {
        headings =
            QStringList{ScoreboardText::tr("Points: first to %1 wins").arg(state.variant.target),
                        ScoreboardText::tr("Points, to %1").arg(state.variant.target)} +
            headings;
    }
    composeBoard(stage, box, view,
                 {"score-", headings, state.scores, DominoesWords(view).scores()});
}

void composeTally(Stage& stage, const QRect& box, const Viewpoint& view, const PerSeat<int>& won)
{
    composeBoard(stage, box, view,
                 {"tally-",
                  {ScoreboardText::tr("Hands won today"), ScoreboardText::tr("Hands won")},
                  won,
                  DominoesWords(view).tally(won)});
}

} // namespace parlour::dominoes
