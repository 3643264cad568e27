// SPDX-License-Identifier: MIT
#include "app/storage/history.h"

#include "app/catalog/catalog.h"
#include "app/catalog/load.h"
#include "app/storage/database.h"
#include "app/storage/history_rows.h"
#include "model/core/game_kind.h"

#include <QSet>
#include <QSqlRecord>

namespace parlour {
namespace {

constexpr int MostStandings = 100;
constexpr int MostBestScores = 5;

QByteArray storedRecord(Database& database, const QString& id)
{
    return database.value("SELECT record FROM games WHERE id = ?", {id}).toString().toUtf8();
}

/// The table has no column for how far a round got, so its record is asked.
void readProgress(Database& database, PastGame& game)
{
    try {
        const Summary summary = load::fromBytes(storedRecord(database, game.id))->summary();
        game.score = summary.score;
        game.holesPlayed = summary.holesPlayed;
    } catch (const BadRecord&) {
        return; // the player is told why on opening it
    }
}

QByteArray lineOfRow(const QVariantList& columns)
{
    try {
        QByteArray line = history_rows::recordOf(columns).toFile();
        // Release 1.0.0 let a ladder grow past the limit, and an import would stop at it.
        return line.size() <= Record::LargestSize ? line : QByteArray();
    } catch (const BadRecord&) {
        return {};
    }
}

/// A game's result: - for any but a win, and otherwise w, or h with help, followed by the deal.
/// A deal without a number is known by its cards or tiles.
constexpr auto ResultOfRow = R"(
    iif(outcome != 'won', '-', iif(helped, 'h', 'w') || coalesce(deal, iif(json_valid(record),
        coalesce(json_extract(record, '$.board'), json_extract(record, '$.hands')), NULL), '')))";

/// `results` has the oldest first, with tabs between. A second win of a deal neither adds to a
/// streak nor ends it.
void countResults(const QString& results, Statistics& statistics)
{
    QSet<QStringView> dealsWon;
    for (const QStringView result : QStringTokenizer(results, u'\t', Qt::SkipEmptyParts)) {
        ++statistics.tally.played;
        if (result.front() == u'-') {
            statistics.streak = 0;
            continue;
        }
        ++statistics.tally.won;
        statistics.helpedWins += result.front() == u'h' ? 1 : 0;
        const QStringView deal = result.sliced(1);
        statistics.streak += deal.isEmpty() || !dealsWon.contains(deal) ? 1 : 0;
        statistics.bestStreak = std::max(statistics.bestStreak, statistics.streak);
        dealsWon.insert(deal);
    }
}

} // namespace

void History::add(const HistoryEntry& entry) const
{
    m_file.write([&](Database& database) {
        history_rows::add(database, entry, history_rows::Source::Play);
    });
}

int History::merge(const QList<HistoryEntry>& entries) const
{
    int added = 0;
    m_file.write([&](Database& database) {
        const qint64 last = history_rows::lastNumber(database);
        added = 0;
        for (const HistoryEntry& entry : entries)
            added += history_rows::add(database, entry, history_rows::Source::Import) ? 1 : 0;
        history_rows::mergeByDate(database, last);
    });
    return added;
}

void History::reset(const Scope& scope, const QDateTime& asked) const
{
    m_file.write([&](Database& database) {
        // A date in the future comes from a wrong clock, and spares nothing.
        const QString doomed =
            "FROM games WHERE game = ? AND rules = ? AND (ended <= ? OR ended > ?)";
        const QVariantList which = {scope.game, scope.category, asked.toSecsSinceEpoch(),
                                    QDateTime::currentSecsSinceEpoch()};
        database.run("DELETE FROM seats WHERE number IN (SELECT number " + doomed + ")", which);
        database.run("DELETE " + doomed, which);
    });
}

void History::checkWritable() const
{
    m_file.write([](Database&) {});
}

Tally History::tally(const QString& game) const
{
    Tally tally;
    m_file.read([&](Database& database) {
        QSqlQuery row = database.run(
            "SELECT count(*), total(outcome = 'won') FROM games WHERE game = ? AND NOT practice",
            {game});
        if (database.next(row))
            tally = {row.value(0).toInt(), row.value(1).toInt()};
    });
    return tally;
}

QList<Scope> History::played(const QList<Scope>& scopes) const
{
    QList<Scope> found;
    m_file.read([&](Database& database) {
        found = scopes;
        found.removeIf([&](const Scope& scope) {
            return database
                .value("SELECT 1 FROM games WHERE game = ? AND rules = ? LIMIT 1",
                       {scope.game, scope.category})
                .isNull();
        });
    });
    return found;
}

Statistics History::statistics(const Scope& scope, bool isLowScoreBest) const
{
    Statistics found;
    m_file.read([&](Database& database) {
        Statistics statistics;
        const QVariantList which = {scope.game, scope.category};
        const QString counted = "FROM games WHERE game = ? AND rules = ? AND NOT practice";
        // One string, because a hundred thousand rows are slow to fetch one by one.
        const QVariant results = database.value(QString("SELECT group_concat(result, char(9)) FROM "
                                                        "(SELECT %1 AS result %2 ORDER BY number)")
                                                    .arg(ResultOfRow, counted),
                                                which);
        countResults(results.toString(), statistics);

        // Where less is better, stopping early would be the way to a best score.
        const QString best = isLowScoreBest
                                 ? "SELECT min(score) " + counted + " AND outcome != 'unfinished'"
                                 : "SELECT max(score) " + counted;
        if (const QVariant score = database.value(best + " AND NOT helped", which); !score.isNull())
            statistics.bestScore = score.toInt();

        QSqlQuery row = database.run(
            "SELECT name, count(*), sum(won), sum(points) FROM seats WHERE game = ? AND rules = ? "
            "GROUP BY name ORDER BY 3 DESC, 4 DESC, 1 LIMIT ?",
            which + QVariantList{MostStandings});
        while (database.next(row))
            statistics.standings.append({row.value(0).toString(),
                                         {row.value(1).toInt(), row.value(2).toInt()},
                                         row.value(3).toLongLong()});
        found = statistics;
    });
    return found;
}

QList<BestScore> History::bestScores(const Scope& scope) const
{
    QList<BestScore> found;
    m_file.read([&](Database& database) {
        QList<BestScore> scores;
        QSqlQuery row = database.run(
            "SELECT name, points, id FROM seats JOIN games USING (number) WHERE seats.game = ? "
            "AND seats.rules = ? AND points > 0 AND NOT helped ORDER BY points DESC, number LIMIT "
            "?",
            {scope.game, scope.category, MostBestScores});
        while (database.next(row))
            scores.append({row.value(0).toString(), row.value(1).toInt(), row.value(2).toString()});
        found = scores;
    });
    return found;
}

QList<PastGame> History::games(const Scope& scope, int skip, int count) const
{
    QList<PastGame> found;
    m_file.read([&](Database& database) {
        QList<PastGame> games;
        QSqlQuery row =
            database.run("SELECT id, ended, outcome, score, deal, helped, practice FROM games "
                         "WHERE game = ? AND rules = ? ORDER BY number DESC LIMIT ? OFFSET ?",
                         {scope.game, scope.category, count, skip});
        while (database.next(row)) {
            games.append({row.value(0).toString(),
                          QDateTime::fromSecsSinceEpoch(row.value(1).toLongLong()),
                          history_rows::outcomeNamed(row.value(2)), row.value(3).toInt(),
                          DealNumber::from(row.value(4).toLongLong()), row.value(5).toBool(),
                          row.value(6).toBool()});
        }
        for (PastGame& game : games) {
            if (game.outcome == Summary::Outcome::Unfinished &&
                catalog::require(scope.game).info().isLowScoreBest)
                readProgress(database, game);
        }
        found = games;
    });
    return found;
}

QByteArray History::recordOf(const QString& id) const
{
    QByteArray record;
    m_file.read([&](Database& database) { record = storedRecord(database, id); });
    return record;
}

QByteArrayList History::lines() const
{
    QByteArrayList lines;
    m_file.read([&](Database& database) {
        lines.clear();
        QSqlQuery row = database.run("SELECT * FROM games ORDER BY number");
        QVariantList columns(row.record().count());
        while (database.next(row)) {
            for (int column = 0; column < columns.size(); ++column)
                columns[column] = row.value(column);
            lines.append(lineOfRow(columns));
        }
    });
    return lines;
}

} // namespace parlour
