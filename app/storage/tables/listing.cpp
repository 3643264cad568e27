// SPDX-License-Identifier: MIT
#include "app/storage/tables/listing.h"

#include "app/catalog/catalog.h"
#include "app/catalog/load.h"
#include "app/storage/database.h"
#include "app/storage/tables/columns.h"
#include "model/core/game_kind.h"

namespace parlour::history_listing {
namespace {

using column::Condition;

Condition matching(const Scope& scope, const Filter& filter)
{
    Condition which = column::within(scope);
    if (filter.isDaily)
        which.require("daily NOT NULL");
    if (filter.isCourse)
        which.require("course NOT NULL");
    if (filter.isWon)
        which.require("outcome = 'won'");
    if (filter.isStarred)
        which.require("starred");
    if (filter.difficulty)
        which.require("difficulty = ?", {column::of(filter.difficulty)});
    if (const std::optional<Filter::Search>& search = filter.search) {
        QVariantList values = {search->deal ? search->deal->value() : QVariant()};
        for (const QString& name : search->names)
            values.append(name);
        which.require(search->names.isEmpty()
                          ? "deal = ?"
                          : QString("(deal = ? OR EXISTS (SELECT 1 FROM seats WHERE seats.number "
                                    "= games.number AND name IN (%1)))")
                                .arg(QStringList(search->names.size(), "?").join(u',')),
                      values);
    }
    return which;
}

/// The table with an index that has all that a filter asks about, in the order of the list.
QString indexedFor(const Scope& scope, const Filter& filter)
{
    const bool isWholeCategory = !scope.category.isEmpty() && filter == Filter();
    return isWholeCategory ? "games INDEXED BY games_by_scope" : "games INDEXED BY games_listed";
}

/// `rest` is what follows FROM.
QList<PastGame> select(Database& database, const QString& rest, const QVariantList& values)
{
    QList<PastGame> games;
    QSqlQuery row = database.run("SELECT id, ended, outcome, score, deal, helped, practice, game, "
                                 "rules, daily, starred, accuracy, difficulty, teams FROM " +
                                     rest,
                                 values);
    while (database.next(row)) {
        games.append(
            {row.value(0).toString(), QDateTime::fromSecsSinceEpoch(row.value(1).toLongLong()),
             column::outcomeIn(row.value(2)), row.value(3).toInt(),
             DealNumber::from(row.value(4).toLongLong()), row.value(5).toBool(),
             row.value(6).toBool(), std::nullopt,
             Scope{row.value(7).toString(), row.value(8).toString()}, column::dayIn(row.value(9)),
             row.value(10).toBool(), column::accuracyIn(row.value(11)),
             column::difficultyIn(row.value(12)), column::teamsIn(row.value(13))});
    }
    return games;
}

/// The table has no column for how far a round got, so its record is asked.
void readProgress(Database& database, PastGame& game)
{
    try {
        const Summary summary = load::fromBytes(recordOf(database, game.id))->summary();
        game.score = summary.score;
        game.holesPlayed = summary.holesPlayed;
    } catch (const BadRecord&) {
        return; // the player is told why on opening it
    }
}

} // namespace

int count(Database& database, const Scope& scope, const Filter& filter)
{
    const Condition which = matching(scope, filter);
    return database
        .value("SELECT count(*) FROM " + indexedFor(scope, filter) + " WHERE " + which.sql,
               which.values)
        .toInt();
}

QList<PastGame> games(Database& database, const Scope& scope, const Filter& filter, int skip,
                      int count)
{
    const Condition which = matching(scope, filter);
    QList<PastGame> games = select(database,
                                   indexedFor(scope, filter) + " WHERE " + which.sql +
                                       " ORDER BY number DESC LIMIT ? OFFSET ?",
                                   which.values + QVariantList{count, skip});
    for (PastGame& game : games) {
        if (game.outcome == Summary::Outcome::Unfinished &&
            catalog::require(scope.game).info().isLowScoreBest)
            readProgress(database, game);
    }
    return games;
}

QList<PastGame> latestCounted(Database& database, const Scope& scope, int count)
{
    const Condition which = column::within(scope);
    return select(database,
                  indexedFor(scope, {}) + " WHERE " + which.sql +
                      " AND NOT practice ORDER BY number DESC LIMIT ?",
                  which.values + QVariantList{count});
}

QList<PastGame> dailyResults(Database& database, QDate from, QDate to)
{
    return select(database,
                  "games WHERE daily BETWEEN ? AND ? AND NOT second_go ORDER BY daily, game",
                  {from.isValid() ? column::of(from) : "0", to.isValid() ? column::of(to) : "A"});
}

QByteArray recordOf(Database& database, const QString& id)
{
    return database.value("SELECT record FROM games WHERE id = ?", {id}).toString().toUtf8();
}

} // namespace parlour::history_listing
