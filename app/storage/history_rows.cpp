// SPDX-License-Identifier: MIT
#include "app/storage/history_rows.h"

#include "app/storage/database.h"
#include "model/core/line_of_play.h"
#include "model/session/help_ledger.h"

#include <QJsonDocument>

namespace parlour::history_rows {
namespace {

using line_of_play::continues;
using line_of_play::length;
using Outcome = Summary::Outcome;

const QStringList OutcomeNames = {"won", "lost", "drawn", "unfinished"}; // in Outcome's order

// The indexes hold all that the statistics need, but for the deal of a game that was won.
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

/// The places of some columns of `games`.
enum Column { Ended = 5, Helped = 8, Practice = 9, RecordText = 10 };

struct Row {
    qint64 number = 0;
    Record record;
    Outcome outcome = Outcome::Unfinished;
    bool helped = false;
    bool counts = false;
};

Record recordIn(const QVariant& text)
{
    return Record::fromJson(QJsonDocument::fromJson(text.toString().toUtf8()).object());
}

/// A row is named after its record's id or, where that would not be unique, ID/SOMETHING.
QList<Row> rowsOf(Database& database, const Record& game)
{
    QList<Row> rows;
    QSqlQuery query =
        database.run("SELECT number, record, outcome, helped, NOT practice FROM games "
                     "WHERE id = ? OR (id > ? AND id < ?)", // 0 is the character after /
                     {game.id, QString(game.id + u'/'), QString(game.id + u'0')});
    while (database.next(query)) {
        try {
            const Record record = recordIn(query.value(1));
            if (line_of_play::isSameGame(record, game))
                rows.append({query.value(0).toLongLong(), record, outcomeNamed(query.value(2)),
                             query.value(3).toBool(), query.value(4).toBool()});
        } catch (const BadRecord&) {
            continue; // what cannot be read cannot be compared, and is left as it is
        }
    }
    return rows;
}

bool outranks(const HistoryEntry& entry, const Row& row)
{
    const Outcome outcome = entry.summary.outcome;
    if (row.outcome != Outcome::Unfinished)
        return outcome == Outcome::Won && row.outcome != Outcome::Won;
    return outcome != Outcome::Unfinished || length(entry.record) > length(row.record);
}

/// Whether a line that will not count says nothing that the row does not.
bool isCovered(const HistoryEntry& entry, const Row& row, Source source)
{
    if (!continues(row.record, entry.record))
        return false;
    if (length(row.record) == length(entry.record))
        return true;
    return source == Source::Play ? row.outcome != Outcome::Unfinished : !entry.isSideLine;
}

void removeSeats(Database& database, qint64 number)
{
    database.run("DELETE FROM seats WHERE number = ?", {number});
}

/// Returns the row's new number.
qint64 moveToEnd(Database& database, qint64 number)
{
    const qint64 end = lastNumber(database) + 1;
    database.run("UPDATE games SET number = ? WHERE number = ?", {end, number});
    database.run("UPDATE seats SET number = ? WHERE number = ?", {end, number});
    return end;
}

/// Keeps a row's moves, and frees its place and its name for the line that counts from now on.
void makeSideLine(Database& database, const Row& row, bool freesPlace)
{
    removeSeats(database, row.number);
    database.run("UPDATE games SET practice = 1, id = ? WHERE number = ?",
                 {QString(row.record.id + u'/' + Record::newId()), row.number});
    if (freesPlace)
        moveToEnd(database, row.number);
}

/// With a null number, the row goes at the end.
void insert(Database& database, const HistoryEntry& entry, const QVariant& number, bool counts,
            bool helped)
{
    const Record& record = entry.record;
    const Summary& summary = entry.summary;
    const QString category = summary.categoryUnder(record.rules);
    const bool getsOwnId = (counts || record.practice) &&
                           database.value("SELECT 1 FROM games WHERE id = ?", {record.id}).isNull();
    const QString id = getsOwnId ? record.id : record.id + u'/' + Record::newId();
    const QVariant given =
        database
            .run("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {number, id, record.game, category,
                  record.deal ? record.deal->value() : QVariant(), entry.ended.toSecsSinceEpoch(),
                  OutcomeNames[int(summary.outcome)], summary.score, helped, !counts,
                  QString::fromUtf8(record.toFile())})
            .lastInsertId();
    for (int seat = 0; seat < summary.players.size() && counts; ++seat) {
        const Summary::Player& player = summary.players[seat];
        database.run("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)",
                     {given, seat, record.game, category, player.name, player.won, player.points});
    }
}

/// A game that is set aside again where it stood may have been helped in between.
void keepHelp(Database& database, const HistoryEntry& entry, const Row& row)
{
    if (entry.record.helped && !row.record.helped && row.outcome == Outcome::Unfinished &&
        continues(entry.record, row.record))
        database.run("UPDATE games SET helped = 1, record = ? WHERE number = ?",
                     {QString::fromUtf8(entry.record.toFile()), row.number});
}

} // namespace

void createTables(Database& database)
{
    for (const char* statement : Schema)
        database.run(statement);
}

bool add(Database& database, const HistoryEntry& entry, Source source)
{
    const QList<Row> rows = rowsOf(database, entry.record);
    const auto counted = std::ranges::find_if(rows, &Row::counts);
    const bool counts = !entry.isSideLine && !entry.record.practice &&
                        (counted == rows.end() || outranks(entry, *counted));
    for (const Row& row : rows) {
        if (!counts && isCovered(entry, row, source)) {
            keepHelp(database, entry, row);
            return false;
        }
    }

    const bool takesOver = counts && counted != rows.end();
    // A loss keeps its place, or the streaks on either side of it would join.
    const bool keepsPlace = takesOver && entry.summary.outcome != Outcome::Won &&
                            counted->number < lastNumber(database);
    for (const Row& row : rows) {
        // An import leaves shorter side lines alone, or the next import would bring them back.
        const bool mayGo =
            row.counts ? counts
                       : source == Source::Play || length(row.record) == length(entry.record);
        if (mayGo && continues(entry.record, row.record)) {
            removeSeats(database, row.number);
            database.run("DELETE FROM games WHERE number = ?", {row.number});
        } else if (row.counts && counts) {
            makeSideLine(database, row, keepsPlace);
        }
    }
    insert(database, entry, keepsPlace ? counted->number : QVariant(), counts,
           entry.record.helped || (takesOver && counted->helped));
    return true;
}

qint64 lastNumber(Database& database)
{
    return database.value("SELECT max(number) FROM games").toLongLong();
}

void mergeByDate(Database& database, qint64 number)
{
    // A loss keeps its place but not its date, so a row is due when the earliest behind it is.
    QSqlQuery query = database.run(
        "SELECT number FROM (SELECT number, min(ended) OVER (PARTITION BY number > ? ORDER BY "
        "number DESC) AS due FROM games) ORDER BY due, number",
        {number});
    QList<qint64> order;
    while (database.next(query))
        order.append(query.value(0).toLongLong());
    qint64 last = 0;
    for (const qint64 each : std::as_const(order))
        last = each > last ? each : moveToEnd(database, each);
}

Record recordOf(const QVariantList& columns)
{
    Record record = recordIn(columns.value(RecordText));
    if (columns[Helped].toBool())
        record = HelpLedger::asHelped(record);
    const bool isSideLine = columns[Practice].toBool() && !record.practice;
    const QDateTime ended = QDateTime::fromSecsSinceEpoch(columns[Ended].toLongLong(), Qt::UTC);
    return withEntryFields(std::move(record), ended, isSideLine);
}

Outcome outcomeNamed(const QVariant& name)
{
    const qsizetype index = OutcomeNames.indexOf(name.toString());
    return index < 0 ? Outcome::Unfinished : Outcome(index);
}

} // namespace parlour::history_rows
