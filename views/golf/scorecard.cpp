// SPDX-License-Identifier: MIT
#include "views/golf/scorecard.h"

#include "views/golf/words.h"
#include "views/style/shapes.h"

#include <numeric>

namespace parlour::golf {

Scorecard Scorecard::of(const State& state)
{
    return {state.seen.rules, state.scores(), state.round->hole};
}

QStringList Scorecard::description() const
{
    QStringList phrases;
    for (const int score : scores)
        phrases << GolfWords::holeResult(int(phrases.size()), score);
    return phrases;
}

void Scorecard::compose(Stage& stage, const QRect& area) const
{
    constexpr int RowHeight = 14;
    constexpr int HoleWidth = 23;
    constexpr int EndWidth = (Size.width() - Round::Holes * HoleWidth) / 2;
    const TextStyle onPaper{Ink::Pip, Qt::AlignHCenter};

    QRect rest = centredIn(area, Size);
    stage.label(takeBottom(rest, 16), tr("A card left is 1 point. A card to spare is −1."),
                {Ink::Dim, Qt::AlignHCenter});
    stage.fill(rest, Ink::Outline);
    // Draws all of a column but its points, and returns their cell.
    const auto column = [&](int width, const QString& heading, const QString& par, Ink paper) {
        QRect cells = takeLeft(rest, width).adjusted(1, 1, 0, -1);
        const QRect top = takeTop(cells, RowHeight).adjusted(0, 0, 0, -1);
        stage.fill(top, Ink::Raised);
        stage.label(top, heading, {Ink::Text, Qt::AlignHCenter});
        const QRect middle = takeTop(cells, RowHeight).adjusted(0, 0, 0, -1);
        stage.fill(middle, Ink::PaperDim);
        stage.label(middle, par, onPaper);
        stage.fill(cells, paper);
        return cells;
    };

    const int par = parOf(rules) / Round::Holes;
    stage.label(column(EndWidth, tr("Hole"), tr("Par"), Ink::Paper), tr("Points"), onPaper);
    for (int index = 0; index < Round::Holes; ++index) {
        const bool isPlayed = index < std::ssize(scores);
        const QRect cell = column(HoleWidth, QString::number(index + 1), QString::number(par),
                                  index == hole ? Ink::Accent : Ink::Paper);
        const QString points = isPlayed ? GolfWords::points(scores[index]) : QString();
        stage.label(cell, points, onPaper);
        if (isPlayed && scores[index] <= 0)
            stage.frame(cell, Ink::Hearts, 1, 3); // as golfers ring a birdie
        stage.describe(QString("hole-%1").arg(index), cell.adjusted(0, -2 * RowHeight, 0, 0),
                       tr("Hole %1, par %2").arg(index + 1).arg(par),
                       isPlayed ? tr("Points: %1").arg(points) : tr("not played yet"));
    }
    const int total = std::accumulate(scores.begin(), scores.end(), 0);
    const QRect cell =
        column(EndWidth, std::ssize(scores) < Round::Holes ? tr("So far") : tr("Total"),
               QString::number(par * std::ssize(scores)), Ink::Paper);
    const int latest = hole < std::ssize(scores) ? scores[hole] : 0;
    stage.counter("total", cell, {total, total - latest, GolfWords::points}, onPaper);
}

} // namespace parlour::golf
