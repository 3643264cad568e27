// SPDX-License-Identifier: MIT
#include "views/golf/scorecard.h"

#include "views/golf/words.h"
#include "views/style/shapes.h"

#include <algorithm>
#include <numeric>

namespace parlour::golf {
namespace {

/// Draws a column's heading and par, and returns the cell for its points.
QRect composeCardColumn(Stage& stage, QRect column, const QString& heading, const QString& par)
{
    const int rowHeight = column.height() * 3 / 10;
    stage.label(takeTop(column, rowHeight), heading, {Ink::Pip, Qt::AlignHCenter});
    stage.label(takeTop(column, rowHeight), par, {Ink::PipDim, Qt::AlignHCenter});
    return column;
}

/// A picture, because a flat theme would square the corners of a frame.
QPixmap scoreMark(const Theme& theme, QSize size, bool isRing)
{
    const Ink ring = theme.isFlat() ? Ink::Pip : Ink::RobeClubs;
    return theme.picture(isRing ? "under-par" : "over-par", size, [&](QPainter& painter) {
        frameBox(painter, {{}, size}, theme[isRing ? ring : Ink::Hearts], isRing ? 4 : 0);
    });
}

} // namespace

Scorecard Scorecard::of(const State& state)
{
    Scorecard card{.scores = state.scores(), .hole = state.round->hole};
    for (int index = 0; index < Round::Holes; ++index)
        card.pars[index] = state.par(index + 1) - state.par(index);
    return card;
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
    const int holeWidth = std::max(23, area.width() / 12);
    const int endWidth = (area.width() - Round::Holes * holeWidth) / 2;
    QRect rest = area;
    stage.panel(area, Ink::Paper);
    composeFoot(stage, takeBottom(rest, 13));

    const int rowHeight = rest.height() * 3 / 10;
    const QRect heading(rest.topLeft(), QSize(rest.width(), rowHeight));
    stage.panel(heading, Ink::KeyCap);
    if (hole < Round::Holes)
        stage.fill(
            {rest.left() + endWidth + hole * holeWidth, rest.top(), holeWidth, rest.height()},
            Ink::Accent);
    const Ink rule = stage.theme().isFlat() ? Ink::Outline : Ink::PaperDim;
    for (const int y : {heading.bottom(), heading.bottom() + rowHeight, rest.bottom() + 1})
        stage.fill({rest.left(), y, rest.width(), 1}, rule);
    for (int index = 0; index <= Round::Holes; ++index)
        stage.fill({rest.left() + endWidth + index * holeWidth, rest.top(), 1, rest.height()},
                   rule);

    stage.label(composeCardColumn(stage, takeLeft(rest, endWidth), tr("Hole"), tr("Par")),
                tr("Points"), {Ink::Pip, Qt::AlignHCenter});
    for (int index = 0; index < Round::Holes; ++index)
        composeHole(stage, takeLeft(rest, holeWidth).adjusted(1, 0, 0, 0), index);

    const int played = int(scores.size());
    const int total = std::accumulate(scores.begin(), scores.end(), 0);
    const QRect cell = composeCardColumn(
        stage, rest, played < Round::Holes ? tr("So far") : tr("Total"),
        GolfWords::points(std::accumulate(pars.begin(), pars.begin() + played, 0)));
    const int latest = hole < played ? scores[hole] : 0;
    stage.counter("total", cell, {total, total - latest, GolfWords::points},
                  {Ink::Pip, Qt::AlignHCenter, Face::Title});
}

void Scorecard::composeHole(Stage& stage, const QRect& column, int index) const
{
    const bool isPlayed = index < std::ssize(scores);
    const QString par = GolfWords::points(pars[index]);
    const QString points = isPlayed ? GolfWords::points(scores[index]) : QString();
    const QRect cell = composeCardColumn(stage, column, QString::number(index + 1), par);
    const Face face = cell.width() > 28 ? Face::Title : Face::Text;
    stage.label(cell, points, {Ink::Pip, Qt::AlignHCenter, face});
    // Golfers ring a score under par, and box one over it.
    if (isPlayed && scores[index] != pars[index]) {
        const bool isUnder = scores[index] < pars[index];
        const int height = std::min(17, cell.height() - 2);
        const int width = std::clamp(stage.widthOf(points, face) + 8, height, cell.width() - 2);
        const QRect mark = centredIn(cell, {width, height});
        stage.picture(mark.topLeft(), scoreMark(stage.theme(), mark.size(), isUnder));
    }

    const Target target{.id = cellId(index),
                        .name = tr("Hole %1, par %2").arg(index + 1).arg(par),
                        .area = column,
                        .activate = {},
                        .detail = isPlayed ? tr("Points: %1").arg(points) : tr("not played yet")};
    if (onCell)
        onCell(index, target);
    else
        stage.describe(target.id, column, target.name, target.detail);
}

void Scorecard::composeFoot(Stage& stage, QRect area) const
{
    const QString explanation = tr("A card left is 1 point. A card to spare is −1.");
    area.adjust(5, 1, -5, 0);
    if (standing.isEmpty()) {
        stage.label(area, explanation, {Ink::PipDim, Qt::AlignHCenter});
        return;
    }
    stage.label(area, standing, {Ink::Pip, Qt::AlignRight});
    if (stage.widthOf(explanation + "   " + standing) <= area.width())
        stage.label(area, explanation, {Ink::PipDim});
}

} // namespace parlour::golf
