// SPDX-License-Identifier: MIT
#pragma once

#include "app/catalog/load.h"
#include "app/storage/storage.h"
#include "tests/support/plain_play.h"

#include <QSignalSpy>

namespace parlour::test {

/// A deal after at most `moves` of the plainest player's.
inline Record played(const QString& game, int deal, int moves = INT_MAX, QString id = {})
{
    id = id.isEmpty() ? Record::newId() : id;
    const auto loaded = load::fromRecord({.game = game, .deal = DealNumber::from(deal), .id = id});
    while (!loaded->isOver() && loaded->position() < moves)
        playOneMove(*loaded);
    return loaded->record();
}

/// The first deal from `deal` on that the plainest player wins.
inline Record won(const QString& game, int deal = 1, const QString& id = {})
{
    for (;; ++deal) {
        Record record = played(game, deal, INT_MAX, id);
        if (load::fromRecord(record)->summary().outcome == Summary::Outcome::Won)
            return record;
    }
}

inline HistoryEntry entryOf(const Record& record, qint64 ended = 1'000'000)
{
    return HistoryEntry::from(record, QDateTime::fromSecsSinceEpoch(ended));
}

/// Plays the record as the current game of its kind, a move at a time.
inline void playThrough(Storage& storage, Record record)
{
    const QStringList moves = std::exchange(record.moves, {});
    const std::shared_ptr<Game> game = storage.saved(record.game).replace(record);
    for (const QString& move : moves) {
        if (game->playText(move))
            qFatal("A move was refused");
    }
}

/// What the storage has to tell the player, once the disk has caught up.
inline QStringList noticesOf(Storage& storage)
{
    const QSignalSpy spy(&storage.queue(), &DiskQueue::notice);
    storage.queue().drain();
    QCoreApplication::processEvents(); // the answers, which may have notices of their own
    QCoreApplication::processEvents();
    QStringList notices;
    for (const QVariantList& notice : spy)
        notices.append(notice[0].toString());
    return notices;
}

} // namespace parlour::test
