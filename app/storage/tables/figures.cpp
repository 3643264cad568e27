// SPDX-License-Identifier: MIT
#include "app/storage/tables/figures.h"

#include "app/storage/database.h"
#include "app/storage/tables/columns.h"

#include <QSet>

namespace parlour::history_figures {
namespace {

using Outcome = Summary::Outcome;

constexpr int MostStandings = 100;
constexpr int MostBestScores = 5;

struct Streaks {
    int present = 0;
    int longest = 0;
};

/// A game's result: - for any but a win, and otherwise w followed by the deal. A deal without a
/// number is known by its cards or tiles.
constexpr auto ResultOfRow = R"(
    iif(outcome != 'won', '-', 'w' || coalesce(deal, iif(json_valid(record),
        coalesce(json_extract(record, '$.board'), json_extract(record, '$.hands')), NULL), '')))";

/// Of the games before the row with that number. A second win of a deal neither adds to a streak
/// nor ends it.
Streaks countStreaks(Database& database, const Scope& scope, qint64 before = LLONG_MAX)
{
    // One string, because a hundred thousand rows are slow to fetch one by one.
    const QString results =
        database
            .value(QString("SELECT group_concat(result, char(9)) FROM (SELECT %1 AS result FROM "
                           "games WHERE game = ? AND rules = ? AND NOT practice AND number < ? "
                           "ORDER BY number)")
                       .arg(ResultOfRow),
                   {scope.game, scope.category, before})
            .toString();
    Streaks streaks;
    QSet<QStringView> dealsWon;
    for (const QStringView result : QStringTokenizer(results, u'\t', Qt::SkipEmptyParts)) {
        if (result.front() == u'-') {
            streaks.present = 0;
            continue;
        }
        const QStringView deal = result.sliced(1);
        streaks.present += deal.isEmpty() || !dealsWon.contains(deal) ? 1 : 0;
        streaks.longest = std::max(streaks.longest, streaks.present);
        dealsWon.insert(deal);
    }
    return streaks;
}

Streaks streaksOf(Database& database, const Scope& scope)
{
    QSqlQuery row =
        database.run("SELECT present, longest FROM streaks WHERE game = ? AND rules = ?",
                     {scope.game, scope.category});
    return database.next(row) ? Streaks{row.value(0).toInt(), row.value(1).toInt()}
                              : countStreaks(database, scope);
}

/// Leaves out the row with the id `except`.
std::optional<int> bestOf(Database& database, const Scope& scope, bool isLowScoreBest,
                          const QString& except = "")
{
    // Where less is better, stopping early would be the way to a best score.
    const QVariant score = database.value(
        QString("SELECT score FROM games INDEXED BY games_by_score WHERE game = ? AND rules = ? "
                "AND NOT practice AND NOT helped AND id != ? %1 LIMIT 1")
            .arg(isLowScoreBest ? "AND outcome != 'unfinished' ORDER BY score"
                                : "ORDER BY score DESC"),
        {scope.game, scope.category, except});
    return score.isNull() ? std::nullopt : std::optional(score.toInt());
}

void readTotals(Database& database, const Scope& scope, bool isLowScoreBest, Statistics& statistics)
{
    const column::Condition which = column::within(scope);
    QSqlQuery row = database.run(
        "SELECT outcome, helped, teams, games, score FROM totals WHERE " + which.sql, which.values);
    qint64 scores = 0;
    int scored = 0;
    while (database.next(row)) {
        const Outcome outcome = column::outcomeIn(row.value(0));
        const int games = row.value(3).toInt();
        statistics.tally.played += games;
        if (outcome == Outcome::Won) {
            statistics.tally.won += games;
            statistics.helpedWins += row.value(1).toBool() ? games : 0;
        }
        if (outcome != Outcome::Unfinished || !isLowScoreBest) {
            scored += games;
            scores += row.value(4).toLongLong();
        }
        const QList<Team> teams = column::teamsIn(row.value(2));
        if (outcome != Outcome::Unfinished && !teams.isEmpty())
            statistics.meetings.append({teams, games});
    }
    if (scored > 0 && !scope.category.isEmpty())
        statistics.averageScore = double(scores) / scored;
}

QList<Statistics::Standing> standingsOf(Database& database, const Scope& scope)
{
    const column::Condition which = column::within(scope);
    QSqlQuery row =
        database.run("SELECT name, sum(games), sum(won), sum(points) FROM standings WHERE " +
                         which.sql + " GROUP BY name ORDER BY 3 DESC, 4 DESC, 1 LIMIT ?",
                     which.values + QVariantList{MostStandings});
    QList<Statistics::Standing> standings;
    while (database.next(row))
        standings.append({row.value(0).toString(),
                          {row.value(1).toInt(), row.value(2).toInt()},
                          row.value(3).toLongLong()});
    return standings;
}

} // namespace

Tally tally(Database& database, const QString& game)
{
    QSqlQuery row = database.run(
        "SELECT total(games), total(games * (outcome = 'won')) FROM totals WHERE game = ?", {game});
    return database.next(row) ? Tally{row.value(0).toInt(), row.value(1).toInt()} : Tally();
}

Statistics statistics(Database& database, const Scope& scope, bool isLowScoreBest)
{
    Statistics statistics;
    readTotals(database, scope, isLowScoreBest, statistics);
    statistics.standings = standingsOf(database, scope);
    if (!scope.category.isEmpty()) {
        const Streaks streaks = streaksOf(database, scope);
        statistics.streak = streaks.present;
        statistics.bestStreak = streaks.longest;
        statistics.bestScore = bestOf(database, scope, isLowScoreBest);
    }
    return statistics;
}

QList<BestScore> bestScores(Database& database, const Scope& scope)
{
    QList<BestScore> scores;
    QSqlQuery row = database.run(
        "SELECT name, points, id FROM games JOIN seats USING (number) WHERE games.game = ? AND "
        "games.rules = ? AND points > 0 AND NOT helped ORDER BY points DESC, number LIMIT ?",
        {scope.game, scope.category, MostBestScores});
    while (database.next(row))
        scores.append({row.value(0).toString(), row.value(1).toInt(), row.value(2).toString()});
    return scores;
}

Placing placingOf(Database& database, const QString& id, bool isLowScoreBest)
{
    QSqlQuery row = database.run("SELECT number, game, rules, outcome, score, helped, practice, id "
                                 "FROM games ORDER BY number DESC LIMIT 1");
    if (!database.next(row) || row.value(6).toBool())
        return {};
    const QString rowId = row.value(7).toString();
    if (rowId != id && !rowId.startsWith(id + u'/'))
        return {};
    const Scope scope{row.value(1).toString(), row.value(2).toString()};
    const int score = row.value(4).toInt();

    Placing placing;
    const std::optional<int> best = bestOf(database, scope, isLowScoreBest, rowId);
    if (best && !row.value(5).toBool() && (isLowScoreBest ? score < *best : score > *best))
        placing.beatenBest = best;
    if (column::outcomeIn(row.value(3)) == Outcome::Won) {
        const Streaks before = countStreaks(database, scope, row.value(0).toLongLong());
        const Streaks now = streaksOf(database, scope);
        placing.streak = now.present > before.present ? now.present : 0;
        placing.isLongestStreak = now.longest > before.longest;
    }
    return placing;
}

QStringList names(Database& database, const QString& game)
{
    QStringList names;
    QSqlQuery row = database.run("SELECT DISTINCT name FROM standings WHERE game = ?", {game});
    while (database.next(row))
        names.append(row.value(0).toString());
    return names;
}

void keepStreaks(Database& database)
{
    QList<Scope> stale;
    QSqlQuery row =
        database.run("SELECT game, rules FROM totals EXCEPT SELECT game, rules FROM streaks");
    while (database.next(row))
        stale.append({row.value(0).toString(), row.value(1).toString()});
    for (const Scope& scope : std::as_const(stale)) {
        const Streaks streaks = countStreaks(database, scope);
        database.run("INSERT INTO streaks VALUES (?, ?, ?, ?)",
                     {scope.game, scope.category, streaks.present, streaks.longest});
    }
}

} // namespace parlour::history_figures
