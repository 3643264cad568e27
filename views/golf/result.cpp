// SPDX-License-Identifier: MIT
#include "views/golf/result.h"

#include "views/golf/words.h"
#include "views/style/shapes.h"

namespace parlour::golf {
namespace {

constexpr QSize Box(23, 15);
constexpr int TotalWidth = 46;
constexpr QSize ScorecardSize{Round::Holes * Box.width() + TotalWidth + 1, 2 * Box.height() + 4};

void composeScorecard(Stage& stage, const QRect& area, const State& state)
{
    QRect rest = centredIn(area, ScorecardSize);
    stage.fill(rest, Ink::Outline);
    const auto column = [&](int width, const QString& heading, const QString& value, Ink paper) {
        const QRect whole = takeLeft(rest, width);
        QRect cells = whole.adjusted(1, 1, 0, -1);
        const QRect top = takeTop(cells, Box.height() - 1);
        takeTop(cells, 1);
        stage.fill(top, Ink::Raised);
        stage.label(top, heading, {Ink::Text, Qt::AlignHCenter});
        stage.fill(cells, paper);
        stage.label(cells, value, {Ink::Pip, Qt::AlignHCenter});
        return std::pair(whole, cells);
    };

    const std::vector<int> scores = state.scores();
    for (int hole = 0; hole < Round::Holes; ++hole) {
        const bool isPlayed = hole < std::ssize(scores);
        const QString score = isPlayed ? GolfWords::score(scores[hole]) : QString();
        const auto [whole, cell] = column(Box.width(), QString::number(hole + 1), score,
                                          hole == state.round->hole ? Ink::Accent : Ink::Paper);
        if (isPlayed && scores[hole] <= 0)
            stage.frame(grown(cell, -1), Ink::Hearts, 1, 3); // as golfers ring a birdie
        stage.describe(QString("hole-%1").arg(hole), whole, GolfResult::tr("Hole %1").arg(hole + 1),
                       isPlayed ? score : GolfResult::tr("not played yet"));
    }
    column(TotalWidth, GolfResult::tr("Total"), GolfWords::score(state.total()), Ink::Paper);
}

QString standingOf(const State& state)
{
    const int over = state.overPar();
    const QString total = GolfWords::score(state.total());
    if (over == 0)
        return GolfResult::tr("Total %1: level with par.").arg(total);
    const QString form = over > 0 ? GolfResult::tr("Total %1, which is %2 over a par of %3.")
                                  : GolfResult::tr("Total %1, which is %2 under a par of %3.");
    return form.arg(total).arg(std::abs(over)).arg(GolfWords::score(state.total() - over));
}

} // namespace

chrome::Prompt GolfResult::ofDeal(const State& state, bool isOwn)
{
    if (!state.isWon()) {
        return {.title = tr("Lost by %n card(s)", nullptr, state.seen.cardsLeft()),
                .text = isOwn ? tr("Another game?") : QString(),
                .choices = {}};
    }
    return {.title = isOwn ? tr("You won!") : tr("Cleared!"),
            .text = tr("With %n card(s) to spare in the stock.", nullptr, state.seen.stockLeft),
            .choices = {},
            .sprite = "trophy"};
}

chrome::Prompt GolfResult::ofRound(Stage& stage, const State& state)
{
    chrome::Prompt prompt{
        .title = tr("Scorecard of round %1").arg(state.round->number.toText()),
        .text = standingOf(state),
        .choices = {},
        .inset = [&stage, state](const QRect& area) { composeScorecard(stage, area, state); },
        .insetSize = ScorecardSize + QSize(0, 8)};
    const int hole = state.round->hole + 1;
    if (state.isOver()) {
        const bool isWon = state.isGameWon();
        prompt.title = isWon ? tr("A winning round!") : tr("The round is over");
        prompt.sprite = isWon ? "trophy" : "";
    } else if (state.isWon()) {
        prompt.title = tr("Hole %1 cleared!").arg(hole);
    } else if (state.isHoleOver()) {
        prompt.title = tr("Hole %1: %n card(s) left", nullptr, state.seen.cardsLeft()).arg(hole);
    }
    return prompt;
}

} // namespace parlour::golf
