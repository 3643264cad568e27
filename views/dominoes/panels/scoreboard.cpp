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
    int marks = 0; ///< how many boxes stand beside each number
};

constexpr int MarkPitch = 6;

/// A box for each hand that is needed, filled once it is won.
void composeMarks(Stage& stage, QRect row, int won, Ink ink)
{
    row = centredIn(row, {row.width(), std::min(9, row.height() - 3)});
    for (int mark = 0; row.width() >= MarkPitch; ++mark) {
        const QRect box = takeLeft(row, MarkPitch).adjusted(1, 0, 0, 0);
        if (mark < won)
            stage.fill(box, ink);
        else
            stage.frame(box, Ink::Dim, 1, 0);
    }
}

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
        stage.pictureIn(takeLeft(cell, 7), emblemOf(stage.theme(), view.setup(), side));
        takeLeft(cell, 3);
        // Beside marks every figure takes the same room, so that the two rows line up.
        const int widest = board.marks > 0 ? 0 : board.numbers[side];
        const int figures = stage.widthOf(QString("%L1").arg(widest), face);
        stage.counter(id, takeRight(cell, figures + 3), {board.numbers[side]},
                      {ink, Qt::AlignRight, face});
        composeMarks(stage, takeRight(cell, board.marks * MarkPitch), board.numbers[side], ink);
        stage.label(cell,
                    furniture::fitting(stage, DominoesWords(view).namesOfSide(side), cell.width()));
    }
}

} // namespace

void composeScoreboard(Stage& stage, const QRect& box, const Viewpoint& view)
{
    const PublicState& state = view.state();
    const int target = state.variant.target;
    QStringList headings = {ScoreboardText::tr("Points")};
    if (state.variant.hasExactFinish()) {
        headings = QStringList{ScoreboardText::tr("Points: exactly %1 wins").arg(target),
                               ScoreboardText::tr("Exactly %1 wins").arg(target)} +
                   headings;
    } else if (state.variant.isMatch() && state.variant.hasReset()) {
        headings = QStringList{ScoreboardText::tr("Win %n hand(s) in a row", nullptr, target),
                               ScoreboardText::tr("Win %1 in a row").arg(target)} +
                   headings;
    } else if (state.variant.isMatch()) {
        headings = QStringList{ScoreboardText::tr("Points: first to %1 wins").arg(target),
                               ScoreboardText::tr("Points, to %1").arg(target)} +
                   headings;
    }
    const int marks = state.variant.scoreKeeping() == ScoreKeeping::Marks ? target : 0;
    composeBoard(stage, box, view,
                 {"score-", headings, state.scores, DominoesWords(view).scores(), marks});
}

void composeTally(Stage& stage, const QRect& box, const Viewpoint& view, const PerSeat<int>& won)
{
    composeBoard(stage, box, view,
                 {"tally-",
                  {ScoreboardText::tr("Hands won so far"), ScoreboardText::tr("Hands won")},
                  won,
                  DominoesWords(view).tally(won)});
}

} // namespace parlour::dominoes
