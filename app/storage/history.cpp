// SPDX-License-Identifier: MIT
#include "app/storage/history.h"

#include "app/storage/database.h"
#include "app/storage/files.h"

#include <QFile>

namespace parlour {
namespace {

using Outcome = Summary::Outcome;

const QStringList OutcomeNames = {"won", "lost", "drawn", "unfinished"}; // in Outcome's order
constexpr int MostStandings = 100;
constexpr int MostBestScores = 5;

// The indexes hold all that the statistics need, so that those never read a record.
constexpr std::array Schema = {
    R"(CREATE TABLE games (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL,
        rules TEXT NOT NULL, deal INTEGER, ended INTEGER NOT NULL, outcome TEXT NOT NULL,
        score INTEGER NOT NULL, helped INTEGER NOT NULL, practice INTEGER NOT NULL,
        record TEXT NOT NULL))",
    "CREATE INDEX games_by_scope ON games (game, rules, number, practice, outcome, helped, score)",
    R"(CREATE TABLE seats (
        number INTEGER NOT NULL, seat INTEGER NOT NULL, game TEXT NOT NULL, rules TEXT NOT NULL,
        name TEXT NOT NULL, won INTEGER NOT NULL, points INTEGER NOT NULL,
        PRIMARY KEY (number, seat)) WITHOUT ROWID)",
    "CREATE INDEX seats_by_name ON seats (game, rules, name, won, points)",
};

Outcome outcomeNamed(const QVariant& name)
{
    const qsizetype index = OutcomeNames.indexOf(name.toString());
    return index < 0 ? Outcome::Unfinished : Outcome(index);
}

/// What the history has on one game. The number is null if it has nothing.
struct Entry {
    QVariant number = {};
    Outcome outcome = Outcome::Unfinished;
    bool helped = false;
};

Entry entryOf(Database& database, const QString& id)
{
    QSqlQuery row = database.run("SELECT number, outcome, helped FROM games WHERE id = ?", {id});
    return database.next(row)
               ? Entry{row.value(0), outcomeNamed(row.value(1)), row.value(2).toBool()}
               : Entry();
}

/// The numbers of the wins, in one game and category, of a deal that had been won before. A deal
/// without a number is known by its cards or tiles.
constexpr auto RepeatedWins = R"(
    SELECT number FROM (
        SELECT number, row_number() OVER (PARTITION BY which ORDER BY number) AS time FROM (
            SELECT number, CASE WHEN deal IS NULL AND json_valid(record)
                THEN coalesce(json_extract(record, '$.board'), json_extract(record, '$.hands'))
                ELSE deal END AS which
            FROM games WHERE game = ? AND rules = ? AND outcome = 'won' AND NOT practice)
        WHERE which IS NOT NULL)
    WHERE time > 1)";

/// One letter a game, oldest first: w for a win, h for a win with help, and - for the rest. A
/// repeated win is a capital, and neither adds to a streak nor ends it.
void countResults(const QString& results, Statistics& statistics)
{
    for (const QChar result : results) {
        const bool won = result != u'-';
        ++statistics.tally.played;
        statistics.tally.won += won ? 1 : 0;
        statistics.helpedWins += result.toLower() == u'h' ? 1 : 0;
        statistics.streak = won ? statistics.streak + (result.isLower() ? 1 : 0) : 0;
        statistics.bestStreak = std::max(statistics.bestStreak, statistics.streak);
    }
}

} // namespace

void History::use(Access access, const std::function<void(Database&)>& job) const
{
    const auto attempt = [&] {
        if (access == Access::Read && !QFile::exists(m_path))
            return;
        makeFolderFor(m_path);
        Database database(m_path);
        database.run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
        const int version = database.value("PRAGMA user_version").toInt();
        if (version > SchemaVersion)
            throw DiskError{tr("%1: version %2 is too new for this program")
                                .arg(m_path, QString::number(version)),
                            DiskError::Cause::LaterVersion};
        // A new file has no tables. One cut short in its header has no version either.
        if (version == 0 && database.value("SELECT count(*) FROM sqlite_master").toInt() > 0)
            throw DamagedDatabase();
        if (version == 0 && access == Access::Read)
            return;
        if (version == 0) {
            for (const char* statement : Schema)
                database.run(statement);
            database.run("PRAGMA user_version = " + QString::number(SchemaVersion));
        }
        job(database);
        database.run("COMMIT");
    };
    try {
        attempt();
    } catch (const DamagedDatabase&) {
        const QString aside = keepAside(m_path);
        QFile::rename(m_path + "-journal", aside + "-journal");
        m_notify(tr("Your history was damaged, so a new one begins. The old file is kept as %1.")
                     .arg(aside));
        try {
            attempt();
        } catch (const DamagedDatabase&) {
            throw DiskError{tr("%1: a new history cannot be made").arg(m_path)};
        }
    }
}

void History::add(const Record& record, const Summary& summary, const QDateTime& ended) const
{
    use(Access::Write, [&](Database& database) {
        const Entry before = entryOf(database, record.id);
        const bool hadResult = before.outcome != Outcome::Unfinished;
        const bool isWin = summary.outcome == Outcome::Won;
        const QString text = QString::fromUtf8(record.toFile());
        const QString category = summary.categoryUnder(record.rules);
        if (before.outcome == Outcome::Won)
            return;
        if (hadResult && !isWin) {
            database.run("UPDATE games SET record = ? WHERE id = ?", {text, record.id});
            return;
        }
        database.run("DELETE FROM seats WHERE number = ?", {before.number});
        database.run("DELETE FROM games WHERE number = ?", {before.number});
        // A loss keeps its place, or the streaks on either side of it would join.
        const QVariant number =
            database
                .run("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {isWin ? QVariant() : before.number, record.id, record.game, category,
                      record.deal ? record.deal->value() : QVariant(), ended.toSecsSinceEpoch(),
                      OutcomeNames[int(summary.outcome)], summary.score,
                      record.helped || before.helped, record.practice, text})
                .lastInsertId();
        for (int seat = 0; seat < summary.players.size() && !record.practice; ++seat) {
            const Summary::Player& player = summary.players[seat];
            database.run(
                "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)",
                {number, seat, record.game, category, player.name, player.won, player.points});
        }
    });
}

void History::reset(const Scope& scope) const
{
    use(Access::Write, [&](Database& database) {
        database.run("DELETE FROM seats WHERE game = ? AND rules = ?",
                     {scope.game, scope.category});
        database.run("DELETE FROM games WHERE game = ? AND rules = ?",
                     {scope.game, scope.category});
    });
}

Tally History::tally(const QString& game) const
{
    Tally tally;
    use(Access::Read, [&](Database& database) {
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
    use(Access::Read, [&](Database& database) {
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
    use(Access::Read, [&](Database& database) {
        Statistics statistics;
        const QVariantList which = {scope.game, scope.category};
        const QString counted = "FROM games WHERE game = ? AND rules = ? AND NOT practice";
        // One string, because a hundred thousand rows are slow to fetch one by one.
        const QVariant results = database.value(
            QString(
                "SELECT group_concat(result, '') FROM (SELECT CASE WHEN outcome != 'won' THEN '-' "
                "WHEN number IN (%1) THEN iif(helped, 'H', 'W') ELSE iif(helped, 'h', 'w') END "
                "AS result %2 ORDER BY number)")
                .arg(RepeatedWins, counted),
            which + which);
        countResults(results.toString(), statistics);

        const QString best = isLowScoreBest ? "SELECT min(score) " : "SELECT max(score) ";
        if (const QVariant score = database.value(best + counted + " AND NOT helped", which);
            !score.isNull())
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
    use(Access::Read, [&](Database& database) {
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
    use(Access::Read, [&](Database& database) {
        QList<PastGame> games;
        QSqlQuery row =
            database.run("SELECT id, ended, outcome, score, deal, helped, practice FROM games "
                         "WHERE game = ? AND rules = ? ORDER BY number DESC LIMIT ? OFFSET ?",
                         {scope.game, scope.category, count, skip});
        while (database.next(row)) {
            games.append({row.value(0).toString(),
                          QDateTime::fromSecsSinceEpoch(row.value(1).toLongLong()),
                          outcomeNamed(row.value(2)), row.value(3).toInt(),
                          DealNumber::from(row.value(4).toLongLong()), row.value(5).toBool(),
                          row.value(6).toBool()});
        }
        found = games;
    });
    return found;
}

QByteArray History::recordOf(const QString& id) const
{
    QByteArray record;
    use(Access::Read, [&](Database& database) {
        record = database.value("SELECT record FROM games WHERE id = ?", {id}).toString().toUtf8();
    });
    return record;
}

} // namespace parlour
