// SPDX-License-Identifier: MIT
#include "app/progress/results_layer.h"

#include "app/progress/controls.h"
#include "views/style/percent.h"
#include "views/style/shapes.h"
#include "views/table/game_ui.h"

#include <ranges>

namespace parlour::progress {

QString ResultsLayer::scoreText(double score) const
{
    const QString text = screen().ui().scoreText(screen().scope().category, qRound(score));
    return text == u"–" ? QLocale().toString(qRound(score)) : text;
}

void ResultsLayer::composeSection(Stage& stage, QRect area)
{
    const Tally& tally = screen().findings()->statistics.tally;
    if (tally.played == 0) {
        const QString text = tr("Your results will be shown here. Practice games do not count.");
        stage.speakOnce(text);
        stage.paragraph(composePlate(stage, area), text, {Ink::Dim, Qt::AlignHCenter});
        return;
    }
    const QString& category = screen().scope().category;
    stage.speakOnce(asSentences({screen().ui().title(),
                                 category.isEmpty() ? "" : screen().ui().categoryTitle(category),
                                 tr("You have won %L1 of %L2").arg(tally.won).arg(tally.played)}));
    composeFigures(stage, takeLeft(area, std::max(164, area.width() * 3 / 10)));
    composeCharts(stage, area.adjusted(Gap, 0, 0, 0));
}

void ResultsLayer::composeFigures(Stage& stage, const QRect& area) const
{
    const Statistics& statistics = screen().findings()->statistics;
    const Tally& tally = statistics.tally;
    const QLocale locale;
    const int percent = qRound(100.0 * tally.won / tally.played);
    QList<std::pair<QString, QString>> rows = {
        {tr("Played"), locale.toString(tally.played)},
        {tr("Won"), tr("%1 (%2%)").arg(locale.toString(tally.won), locale.toString(percent))},
        {tr("Won with help"), locale.toString(statistics.helpedWins)}};
    if (!screen().scope().category.isEmpty()) {
        rows +=
            {{tr("Wins in a row"), locale.toString(statistics.streak)},
             {tr("Most wins in a row"), locale.toString(statistics.bestStreak)},
             {tr("Average"), statistics.averageScore ? scoreText(*statistics.averageScore) : "–"},
             {tr("Best result"), statistics.bestScore ? scoreText(*statistics.bestScore) : "–"}};
    }

    QRect rest = composePlate(stage, area);
    const QString note = tr("An unfinished game counts as a loss until you finish it from History. "
                            "Practice games do not count.");
    const QRect foot = takeBottom(rest, stage.heightOf(note, rest.width()));
    // With room to spare, each figure stands large under its label.
    constexpr int TallRow = 27;
    constexpr int MostRows = 7;
    const bool isRoomy = rest.height() >= MostRows * TallRow;
    const int spacing = isRoomy ? std::min(2 * Gap, rest.height() / MostRows - TallRow) : 0;
    for (const auto& [label, value] : std::as_const(rows)) {
        const bool fits = stage.widthOf(label) + stage.widthOf(value) + Gap <= rest.width();
        QRect row = takeTop(rest, isRoomy ? TallRow : (fits ? 1 : 2) * chrome::LineHeight);
        const bool isStacked = isRoomy || !fits;
        stage.label(isStacked ? takeTop(row, chrome::LineHeight) : row, label);
        stage.label(row, value,
                    {Ink::Accent, isRoomy ? Qt::AlignLeft : Qt::AlignRight,
                     isRoomy ? Face::Title : Face::Text});
        takeTop(rest, spacing);
    }
    stage.paragraph(foot, note, {Ink::Dim});
}

QList<TrendChart> ResultsLayer::charts() const
{
    const GameKind& kind = screen().ui().kind();
    const QString none = tr("Your games will be charted here.");
    TrendChart wins{"wins", tr("Games won"), {}, asPercent, {{0, 100}}, false, none};
    TrendChart scores{"scores",
                      tr("Score"),
                      {{}, kind.info().isLowScoreBest},
                      [this](double score) { return scoreText(score); },
                      {},
                      true,
                      none};
    TrendChart accuracy{"accuracy",
                        tr("Accuracy"),
                        {},
                        asPercent,
                        {{80, 100}},
                        true,
                        tr("The coach goes through your latest games and marks your choices. The "
                           "best choice every time is 100%. Luck plays no part in it.")};
    for (const PastGame& game : screen().findings()->latest | std::views::reverse) {
        const QDate day = game.ended.date();
        wins.trend.points.append({day, game.outcome == Summary::Outcome::Won ? 100.0 : 0.0});
        // Where less is better, the total of a few holes would pass for a very good round.
        if (game.outcome != Summary::Outcome::Unfinished || !kind.info().isLowScoreBest)
            scores.trend.points.append({day, double(game.score)});
        if (game.accuracy)
            accuracy.trend.points.append({day, double(*game.accuracy)});
    }

    QList<TrendChart> all = {wins};
    if (!screen().scope().category.isEmpty())
        all.prepend(scores);
    if (kind.analyst())
        all.append(accuracy);
    return all;
}

void ResultsLayer::composeCharts(Stage& stage, QRect area)
{
    constexpr int LowestChart = 78;
    QList<TrendChart> shown = charts();
    if (area.height() < shown.size() * LowestChart || area.width() < 300) {
        const auto found = std::ranges::find(shown, m_chosenChart, &TrendChart::id);
        const TrendChart chosen = found == shown.end() ? shown.constFirst() : *found;
        QList<Chip> chips;
        for (const TrendChart& chart : std::as_const(shown))
            chips.append({"show-" + chart.id, chart.title,
                          [this, id = chart.id] { m_chosenChart = id; }, chart.id == chosen.id});
        QRect row = takeBottom(area, ChipHeight + Gap).adjusted(0, Gap, 0, 0);
        composeChips(stage, row, chips);
        shown = {chosen};
    }
    int axisWidth = 0;
    for (const TrendChart& chart : std::as_const(shown))
        axisWidth = std::max(axisWidth, chart.axisWidth(stage));
    for (qsizetype index = 0; index < shown.size(); ++index) {
        const auto left = int(shown.size() - index);
        shown[index].tellsOfShortfall = index == 0;
        shown[index].compose(stage, takeTop(area, (area.height() + Gap) / left - Gap), axisWidth);
        takeTop(area, Gap);
    }
}

} // namespace parlour::progress
