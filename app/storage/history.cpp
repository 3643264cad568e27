// SPDX-License-Identifier: MIT
#include "app/storage/history.h"

#include "app/storage/database.h"
#include "app/storage/tables/figures.h"
#include "app/storage/tables/history_rows.h"
#include "app/storage/tables/listing.h"
#include "app/storage/tables/notes.h"

#include <QSqlRecord>

namespace parlour {
namespace {

/// What `query` makes of the database and the arguments. With no history yet, it is empty.
template <class Query, class... Arguments>
auto answerFrom(const HistoryFile& file, Query query, const Arguments&... arguments)
{
    std::invoke_result_t<Query, Database&, const Arguments&...> answer{};
    file.read([&](Database& database) { answer = query(database, arguments...); });
    return answer;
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

void History::setStarred(const QString& id, bool isStarred) const
{
    m_file.write([&](Database& database) {
        database.run("UPDATE games SET starred = ? WHERE id = ?", {isStarred, id});
    });
}

void History::checkWritable() const
{
    m_file.write([](Database&) {});
}

Tally History::tally(const QString& game) const
{
    return answerFrom(m_file, history_figures::tally, game);
}

QList<Scope> History::played(const QList<Scope>& scopes) const
{
    return answerFrom(m_file, [&](Database& database) {
        QList<Scope> found = scopes;
        found.removeIf([&](const Scope& scope) {
            return database
                .value("SELECT 1 FROM games WHERE game = ? AND rules = ? LIMIT 1",
                       {scope.game, scope.category})
                .isNull();
        });
        return found;
    });
}

Statistics History::statistics(const Scope& scope, bool isLowScoreBest) const
{
    return answerFrom(m_file, history_figures::statistics, scope, isLowScoreBest);
}

QList<BestScore> History::bestScores(const Scope& scope) const
{
    return answerFrom(m_file, history_figures::bestScores, scope);
}

Placing History::placingOf(const QString& id, bool isLowScoreBest) const
{
    return answerFrom(m_file, history_figures::placingOf, id, isLowScoreBest);
}

QStringList History::names(const QString& game) const
{
    return answerFrom(m_file, history_figures::names, game);
}

int History::count(const Scope& scope, const Filter& filter) const
{
    return answerFrom(m_file, history_listing::count, scope, filter);
}

QList<PastGame> History::games(const Scope& scope, int skip, int count, const Filter& filter) const
{
    return answerFrom(m_file, history_listing::games, scope, filter, skip, count);
}

QList<PastGame> History::latestCounted(const Scope& scope, int count) const
{
    return answerFrom(m_file, history_listing::latestCounted, scope, count);
}

QList<PastGame> History::dailyResults(QDate from, QDate to) const
{
    return answerFrom(m_file, history_listing::dailyResults, from, to);
}

QByteArray History::recordOf(const QString& id) const
{
    return answerFrom(m_file, history_listing::recordOf, id);
}

QByteArrayList History::lines() const
{
    QByteArrayList lines;
    m_file.readAnyVersion([&](Database& database) {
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

QList<StoredGame> History::gamesToNote(int count) const
{
    return answerFrom(m_file, history_notes::gamesToNote, count);
}

QStringList History::note(const QList<NotedGame>& games) const
{
    QStringList medals;
    m_file.write([&](Database& database) { medals = history_notes::note(database, games); });
    return medals;
}

std::optional<StoredGame> History::gameToAssess(const Scope& scope, int among) const
{
    return answerFrom(m_file, history_notes::gameToAssess, scope, among);
}

void History::setAccuracy(const QString& id, std::optional<int> accuracy) const
{
    m_file.write([&](Database& database) { history_notes::setAccuracy(database, id, accuracy); });
}

EarnedMedals History::medals() const
{
    return answerFrom(m_file, history_notes::medals);
}

bool History::award(const QString& medal, const QDateTime& earned) const
{
    bool isNew = false;
    m_file.write(
        [&](Database& database) { isNew = history_notes::award(database, medal, earned); });
    return isNew;
}

} // namespace parlour
