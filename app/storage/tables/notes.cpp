// SPDX-License-Identifier: MIT
#include "app/storage/tables/notes.h"

#include "app/storage/database.h"
#include "app/storage/tables/columns.h"

namespace parlour::history_notes {
namespace {

QList<StoredGame> storedGamesIn(Database& database, QSqlQuery row)
{
    QList<StoredGame> games;
    while (database.next(row))
        games.append({row.value(0).toString(), row.value(1).toString().toUtf8(),
                      column::accuracyIn(row.value(2))});
    return games;
}

} // namespace

QList<StoredGame> gamesToNote(Database& database, int count)
{
    return storedGamesIn(database, database.run("SELECT id, record, accuracy FROM games INDEXED BY "
                                                "games_to_note WHERE NOT noted ORDER BY number "
                                                "DESC LIMIT ?",
                                                {count}));
}

QStringList note(Database& database, const QList<NotedGame>& games)
{
    QStringList news;
    for (const auto& [id, notes] : games) {
        database.run("UPDATE games SET noted = 1, difficulty = ?, teams = ? WHERE id = ?",
                     {column::of(notes.difficulty), column::of(notes.teams), id});
        if (notes.medals.isEmpty())
            continue;
        // The row knows of help that its record does not: that of the game's other lines.
        const QVariant ended = database.value(
            "SELECT ended FROM games WHERE id = ? AND NOT helped AND NOT practice", {id});
        for (const QString& medal : ended.isNull() ? QStringList() : notes.medals) {
            if (award(database, medal, QDateTime::fromSecsSinceEpoch(ended.toLongLong())))
                news.append(medal);
        }
    }
    return news;
}

std::optional<StoredGame> gameToAssess(Database& database, const Scope& scope, int among)
{
    const column::Condition which = column::within(scope);
    const QList<StoredGame> games = storedGamesIn(
        database,
        database.run("SELECT id, record, accuracy FROM games WHERE accuracy IS NULL AND number IN "
                     "(SELECT number FROM games WHERE " +
                         which.sql +
                         " AND NOT practice ORDER BY number DESC LIMIT ?) "
                         "ORDER BY number DESC LIMIT 1",
                     which.values + QVariantList{among}));
    return games.isEmpty() ? std::nullopt : std::optional(games.constFirst());
}

void setAccuracy(Database& database, const QString& id, std::optional<int> accuracy)
{
    database.run("UPDATE games SET accuracy = ?, noted = 0 WHERE id = ?",
                 {accuracy.value_or(column::NoAccuracy), id});
}

EarnedMedals medals(Database& database)
{
    EarnedMedals medals;
    QSqlQuery row = database.run("SELECT medal, earned FROM medals");
    while (database.next(row))
        medals[row.value(0).toString()] = QDateTime::fromSecsSinceEpoch(row.value(1).toLongLong());
    return medals;
}

bool award(Database& database, const QString& medal, const QDateTime& earned)
{
    const QVariant before = database.value("SELECT earned FROM medals WHERE medal = ?", {medal});
    if (before.isNull() || before.toLongLong() > earned.toSecsSinceEpoch())
        database.run("REPLACE INTO medals VALUES (?, ?)", {medal, earned.toSecsSinceEpoch()});
    return before.isNull();
}

} // namespace parlour::history_notes
