// SPDX-License-Identifier: MIT
#include "app/screens/statistics_panels.h"

#include "views/style/shapes.h"
#include "views/table/game_ui.h"

#include <ranges>

namespace parlour::statistics {
namespace {

using Outcome = Summary::Outcome;

constexpr int ColumnGap = 5;

struct Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

QString number(qint64 value)
{
    return QLocale().toString(value);
}

QString nameOf(Outcome outcome)
{
    return QStringList{Figures::tr("Won", "one game"), Figures::tr("Lost"), Figures::tr("Drawn"),
                       Figures::tr("Unfinished")}[int(outcome)];
}

/// Several stored names may stand for one character, whose rows are then added up.
QList<Statistics::Standing> underShownNames(const QList<Statistics::Standing>& stored,
                                            const GameUi& ui)
{
    QList<Statistics::Standing> shown;
    for (const Statistics::Standing& each : stored) {
        const QString name = ui.standingName(each.name);
        auto row = std::ranges::find(shown, name, &Statistics::Standing::name);
        if (row == shown.end())
            row = shown.insert(row, {name, {}});
        row->tally.played += each.tally.played;
        row->tally.won += each.tally.won;
        row->points += each.points;
    }
    return shown;
}

} // namespace

void composeFigures(Stage& stage, const QRect& area, const Statistics& statistics, const GameUi& ui,
                    const QString& category)
{
    const Tally& tally = statistics.tally;
    const int percent = tally.played > 0 ? qRound(100.0 * tally.won / tally.played) : 0;
    const QList<std::pair<QString, QString>> rows = {
        {Figures::tr("Played"), number(tally.played)},
        {Figures::tr("Won"), Figures::tr("%1 (%2%)").arg(number(tally.won), number(percent))},
        {Figures::tr("Won with help"), number(statistics.helpedWins)},
        {Figures::tr("Wins in a row"), number(statistics.streak)},
        {Figures::tr("Most wins in a row"), number(statistics.bestStreak)},
        {Figures::tr("Best result"),
         statistics.bestScore ? ui.scoreText(category, *statistics.bestScore) : "–"}};

    stage.panel(area, Ink::Raised);
    QRect rest = centredIn(area, {area.width() - 12, int(rows.size()) * RowHeight});
    for (const auto& [label, value] : rows) {
        QRect row = takeTop(rest, RowHeight);
        const QRect right = takeRight(row, stage.widthOf(value));
        stage.label(row, label);
        stage.label(right, value, {Ink::Accent});
    }
}

void composeChart(Stage& stage, const QRect& area, const QList<PastGame>& newestFirst,
                  const GameUi& ui, const QString& category)
{
    constexpr int Pitch = 9;
    stage.panel(area, Ink::Raised);
    QRect plot = area.adjusted(6, 2, -6, -2);
    QList<PastGame> games = newestFirst;
    // The total of a few holes would pass for a very good round.
    games.removeIf([](const PastGame& game) { return game.practice || game.holesPlayed; });
    games.resize(std::min<qsizetype>(games.size(), plot.width() / Pitch));
    stage.label(takeTop(plot, RowHeight),
                games.isEmpty() ? Figures::tr("No results yet") : Figures::tr("Recent results"));
    if (games.isEmpty())
        return;

    const auto merit = [&](const PastGame& game) {
        return ui.kind().info().isLowScoreBest ? -qint64(game.score) : game.score;
    };
    // The axis runs from the worst of these results up to the best.
    const auto [worst, best] = std::ranges::minmax(games, {}, merit);
    const qint64 range = merit(best) - merit(worst);
    stage.label(takeTop(plot, RowHeight), ui.scoreText(category, best.score), {Ink::Dim});
    const QRect foot = takeBottom(plot, RowHeight);
    if (range > 0)
        stage.label(foot, ui.scoreText(category, worst.score), {Ink::Dim});
    stage.fill(takeTop(plot, 1), Ink::Dim);
    stage.fill(takeBottom(plot, 1), Ink::Dim);

    constexpr int Stub = 3; // so that the worst score still shows
    for (const PastGame& game : games | std::views::reverse) {
        QRect slot = takeLeft(plot, Pitch).adjusted(0, 0, -2, 0);
        const int height =
            range > 0 ? Stub + int((merit(game) - merit(worst)) * (plot.height() - Stub) / range)
                      : plot.height();
        // A win is solid and a loss is hollow.
        const bool won = game.outcome == Outcome::Won;
        stage.frame(takeBottom(slot, height), won ? Ink::Good : Ink::Dim, won ? 0 : 1, 0);
    }
}

void composeStandings(Stage& stage, const QRect& area, const QList<Statistics::Standing>& standings,
                      const GameUi& ui)
{
    const QStringList headings = {Figures::tr("Played"), Figures::tr("Won"), Figures::tr("Points")};
    QRect rest = area;
    const auto addRow = [&](const QString& name, const QStringList& columns, Ink ink) {
        QRect row = takeTop(rest, RowHeight).adjusted(3, 0, -3, 0);
        QList<QRect> places;
        for (const QString& heading : headings | std::views::reverse)
            places.prepend(takeRight(row, std::max(32, stage.widthOf(heading)) + ColumnGap));
        stage.label(row, name, {ink});
        for (qsizetype column = 0; column < columns.size(); ++column)
            stage.label(places[column], columns[column], {ink, Qt::AlignRight});
    };
    addRow(Figures::tr("Name"), headings, Ink::Dim);
    for (const Statistics::Standing& each : underShownNames(standings, ui))
        addRow(each.name, {number(each.tally.played), number(each.tally.won), number(each.points)},
               Ink::Text);
}

int pastGameHeight(int width)
{
    return width >= 350 ? RowHeight : 2 * RowHeight;
}

QString composePastGame(Stage& stage, const QRect& row, const PastGame& game, const GameUi& ui,
                        const QString& category)
{
    const bool isToday = game.ended.date() == QDate::currentDate();
    const QString date =
        QLocale().toString(game.ended, isToday ? Figures::tr("HH:mm", "a time's format")
                                               : Figures::tr("d MMM", "a date's format"));
    QString result = nameOf(game.outcome);
    if (game.practice)
        result = Figures::tr("%1, practice").arg(result);
    else if (game.helped)
        result = Figures::tr("%1, helped").arg(result);
    const QString score = game.holesPlayed
                              ? Figures::tr("%1 after %n hole(s)", nullptr, *game.holesPlayed)
                                    .arg(number(game.score).replace(u'-', u'−'))
                              : ui.scoreText(category, game.score);

    const QString deal = game.deal ? Figures::tr("Deal %1").arg(game.deal->toText()) : QString();

    QRect rest = row.adjusted(3, 0, -3, 0);
    QRect second = row.height() > RowHeight ? takeBottom(rest, RowHeight).translated(0, -2)
                                            : takeLeft(rest, 130);
    stage.label(takeLeft(second, 42), date, {Ink::Dim});
    stage.label(second, deal, {Ink::Dim});
    stage.label(takeRight(rest, stage.widthOf(score) + ColumnGap), score,
                {Ink::Text, Qt::AlignRight});
    stage.label(rest, result, {game.outcome == Outcome::Won ? Ink::Good : Ink::Text});
    return QStringList{date, result, score}.join(", ");
}

} // namespace parlour::statistics
