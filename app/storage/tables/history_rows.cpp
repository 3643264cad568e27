// SPDX-License-Identifier: MIT
#include "app/storage/tables/history_rows.h"

#include "app/storage/database.h"
#include "app/storage/tables/columns.h"
#include "model/core/line_of_play.h"
#include "model/core/occasion/occasion.h"
#include "model/session/help_ledger.h"

#include <QJsonDocument>

namespace parlour::history_rows {
namespace {

using line_of_play::continues;
using line_of_play::length;
using Outcome = Summary::Outcome;

/// The places of some columns of `games`.
enum Column { Ended = 5, Helped = 8, Practice, RecordText, Daily, SecondGo, Starred, Accuracy };

struct Row {
    qint64 number = 0;
    Record record;
    Outcome outcome = Outcome::Unfinished;
    bool helped = false;
    bool counts = false;
    bool isStarred = false;
    bool isSecondGo = false;
};

/// What a new row is, beyond its entry.
struct Standing {
    QVariant number; ///< null for the end
    bool counts = false;
    bool isHelped = false;
    bool isStarred = false;
    bool isFirstGo = false;
};

/// The column's value: null unless it is a daily game.
QVariant dayOf(const Record& record)
{
    return column::of(Occasion::of(record).day);
}

Record recordIn(const QVariant& text)
{
    return Record::fromJson(QJsonDocument::fromJson(text.toString().toUtf8()).object());
}

/// A row is named after its record's id or, where that would not be unique, ID/SOMETHING.
QList<Row> rowsOf(Database& database, const Record& game)
{
    QList<Row> rows;
    QSqlQuery query = database.run(
        "SELECT number, record, outcome, helped, NOT practice, starred, second_go FROM games "
        "WHERE id = ? OR (id > ? AND id < ?)", // 0 is the character after /
        {game.id, QString(game.id + u'/'), QString(game.id + u'0')});
    while (database.next(query)) {
        try {
            const Record record = recordIn(query.value(1));
            if (line_of_play::isSameGame(record, game))
                rows.append({query.value(0).toLongLong(), record, column::outcomeIn(query.value(2)),
                             query.value(3).toBool(), query.value(4).toBool(),
                             query.value(5).toBool(), query.value(6).toBool()});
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

/// Whether it is the first attempt at a daily game. `rows` are the other lines of its game.
bool isFirstGo(Database& database, const HistoryEntry& entry, const QList<Row>& rows, bool counts,
               Source source)
{
    const QVariant day = dayOf(entry.record);
    if (day.isNull() || entry.isSecondGo || entry.record.practice)
        return false;
    // An attempt may be taken up again until it has a result, but that result then stands.
    const auto first = std::ranges::find(rows, false, &Row::isSecondGo);
    if (first != rows.end())
        return (counts && first->outcome == Outcome::Unfinished) ||
               continues(entry.record, first->record);
    const QVariant ended =
        database.value("SELECT ended FROM games WHERE daily = ? AND game = ? AND NOT second_go",
                       {day, entry.record.game});
    return ended.isNull() ||
           (source == Source::Import && entry.ended.toSecsSinceEpoch() < ended.toLongLong());
}

void insert(Database& database, const HistoryEntry& entry, const Standing& standing)
{
    const Record& record = entry.record;
    const Summary& summary = entry.summary;
    const QString category = summary.categoryUnder(record.rules);
    const bool getsOwnId = (standing.counts || record.practice) &&
                           database.value("SELECT 1 FROM games WHERE id = ?", {record.id}).isNull();
    const QString id = getsOwnId ? record.id : record.id + u'/' + Record::newId();
    const QVariant day = dayOf(record);
    if (standing.isFirstGo)
        database.run("UPDATE games SET second_go = 1 WHERE daily = ? AND game = ?",
                     {day, record.game});
    const QVariant given =
        database
            .run("INSERT INTO games (number, id, game, rules, deal, ended, outcome, score, helped, "
                 "practice, record, daily, second_go, starred, accuracy, course) "
                 "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {standing.number, id, record.game, category,
                  record.deal ? record.deal->value() : QVariant(), entry.ended.toSecsSinceEpoch(),
                  column::of(summary.outcome), summary.score, standing.isHelped, !standing.counts,
                  QString::fromUtf8(record.toFile()), day, !day.isNull() && !standing.isFirstGo,
                  standing.isStarred, entry.accuracy ? *entry.accuracy : QVariant(),
                  record.details.contains("course") ? record.details["course"].toString()
                                                    : QVariant()})
            .lastInsertId();
    removeSeats(database, given.toLongLong()); // of a game that was deleted by hand
    for (int seat = 0; seat < summary.players.size() && standing.counts; ++seat) {
        const Summary::Player& player = summary.players[seat];
        database.run("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)",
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

bool add(Database& database, const HistoryEntry& entry, Source source)
{
    const QList<Row> rows = rowsOf(database, entry.record);
    const auto counted = std::ranges::find_if(rows, &Row::counts);
    const bool counts = !entry.isSideLine && !entry.record.practice &&
                        (counted == rows.end() || outranks(entry, *counted));
    for (const Row& row : rows) {
        if (!counts && isCovered(entry, row, source)) {
            keepHelp(database, entry, row);
            if (entry.isStarred)
                database.run("UPDATE games SET starred = 1 WHERE number = ?", {row.number});
            return false;
        }
    }

    const bool takesOver = counts && counted != rows.end();
    // A loss keeps its place, or the streaks on either side of it would join.
    const bool keepsPlace = takesOver && entry.summary.outcome != Outcome::Won &&
                            counted->number < lastNumber(database);
    Standing standing{.number = keepsPlace ? counted->number : QVariant(),
                      .counts = counts,
                      .isHelped = entry.record.helped || (takesOver && counted->helped),
                      .isStarred = entry.isStarred,
                      .isFirstGo = isFirstGo(database, entry, rows, counts, source)};
    for (const Row& row : rows) {
        // An import leaves shorter side lines alone, or the next import would bring them back.
        const bool mayGo =
            row.counts ? counts
                       : source == Source::Play || length(row.record) == length(entry.record);
        if (mayGo && continues(entry.record, row.record)) {
            standing.isStarred |= row.isStarred;
            removeSeats(database, row.number);
            database.run("DELETE FROM games WHERE number = ?", {row.number});
        } else if (row.counts && counts) {
            makeSideLine(database, row, keepsPlace);
        }
    }
    insert(database, entry, standing);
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
    const QDateTime ended = QDateTime::fromSecsSinceEpoch(columns[Ended].toLongLong()).toUTC();
    if (columns.value(SecondGo).toBool())
        record.details["second_go"] = true;
    if (columns.value(Starred).toBool())
        record.details["starred"] = true;
    if (const std::optional<int> accuracy = column::accuracyIn(columns.value(Accuracy)))
        record.details["accuracy"] = *accuracy;
    return withEntryFields(std::move(record), ended, isSideLine);
}

} // namespace parlour::history_rows
