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
        {Figures::tr("Winning streak"), number(statistics.streak)},
        {Figures::tr("Longest streak"), number(statistics.bestStreak)},
        {Figures::tr("Best unhelped"),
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
                  const GameUi& ui)
{
    constexpr int Pitch = 9;
    stage.panel(area, Ink::Raised);
    QRect plot = area.adjusted(6, 2, -6, -5);
    QList<PastGame> games = newestFirst;
    // The total of a few holes would pass for a very good round.
    games.removeIf([](const PastGame& game) { return game.practice || game.holesPlayed; });
    games.resize(std::min<qsizetype>(games.size(), plot.width() / Pitch));
    stage.label(takeTop(plot, RowHeight + 2),
                games.isEmpty() ? Figures::tr("No results yet")
                                : Figures::tr("Tall bars are good games"),
                {Ink::Dim});

    const auto merit = [&](const PastGame& game) {
        return ui.kind().info().isLowScoreBest ? -qint64(game.score) : game.score;
    };
    qint64 lowest = 0;
    qint64 highest = 0;
    for (const PastGame& game : std::as_const(games)) {
        lowest = std::min(lowest, merit(game));
        highest = std::max(highest, merit(game));
    }
    constexpr int Stub = 3; // so that the worst score still shows
    constexpr int TickRoom = 10;
    const int range = plot.height() - Stub - TickRoom;
    stage.fill(takeBottom(plot, 1), Ink::Dim);
    for (const PastGame& game : games | std::views::reverse) {
        QRect slot = takeLeft(plot, Pitch);
        const int height =
            Stub + int((merit(game) - lowest) * range / std::max<qint64>(1, highest - lowest));
        const bool won = game.outcome == Outcome::Won;
        stage.fill(takeBottom(slot, height).adjusted(0, 0, -2, 0), won ? Ink::Good : Ink::Dim);
        if (won)
            stage.label(takeBottom(slot, TickRoom), "✓", {Ink::Good});
    }
}

void composeStandings(Stage& stage, const QRect& area, const QList<Statistics::Standing>& standings,
                      const GameUi& ui)
{
    const QStringList headings = {Figures::tr("Played"), Figures::tr("Won"), Figures::tr("Points")};
    int width = 48;
    for (const QString& heading : headings)
        width = std::max(width, stage.widthOf(heading) + ColumnGap);
    QRect rest = area;
    const auto addRow = [&](const QString& name, const QStringList& columns, Ink ink) {
        QRect row = takeTop(rest, RowHeight).adjusted(3, 0, -3, 0);
        stage.label(takeLeft(row, row.width() - width * int(columns.size())), name, {ink});
        for (const QString& column : columns)
            stage.label(takeLeft(row, width), column, {ink, Qt::AlignRight});
    };
    addRow(Figures::tr("Name"), headings, Ink::Dim);
    for (const Statistics::Standing& each : underShownNames(standings, ui))
        addRow(each.name, {number(each.tally.played), number(each.tally.won), number(each.points)},
               Ink::Text);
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

    QRect rest = row.adjusted(3, 0, -3, 0);
    stage.label(takeLeft(rest, 40), date, {Ink::Dim});
    stage.label(takeRight(rest, std::max(60, stage.widthOf(score) + ColumnGap)), score,
                {Ink::Text, Qt::AlignRight});
    const QString deal = game.deal ? u'#' + game.deal->toText() : QString();
    if (stage.widthOf(result) + stage.widthOf(deal) + ColumnGap <= rest.width())
        stage.label(rest, deal, {Ink::Dim, Qt::AlignRight});
    stage.label(rest, result, {game.outcome == Outcome::Won ? Ink::Good : Ink::Text});
    return QStringList{date, result, score}.join(", ");
}

} // namespace parlour::statistics
