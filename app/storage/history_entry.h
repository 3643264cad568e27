// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game.h"

#include <QDateTime>

namespace parlour {

/// One line of play on its way into the history.
struct HistoryEntry {
    Record record;
    Summary summary;
    QDateTime ended;
    /// The game went another way, so these moves are listed but do not count.
    bool isSideLine = false;
    // These three come only from an export, or from a history that is being mended.
    bool isSecondGo = false; ///< at a daily game, and so not that day's result
    bool isStarred = false;
    std::optional<int> accuracy = {};

    /// Plays the moves of a record that withEntryFields() made. `undated` stands in for a missing
    /// time. Throws BadRecord.
    static HistoryEntry from(const Record& record, const QDateTime& undated);
};

/// Adds the two fields that the history must be told. Games have this form wherever they are
/// outside the database: while they wait for it, and in an export.
Record withEntryFields(Record record, const QDateTime& ended, bool isSideLine);
/// As Record::toFile(), but throws DiskError rather than give what is too large to read again.
QByteArray storedLine(const Record& record);

} // namespace parlour
