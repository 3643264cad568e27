// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/history_entry.h"

namespace parlour {

class Database;

/// The rules by which lines of play get into the history's tables. Every call belongs
/// inside a transaction.
namespace history_rows {

/// An import may bring an older state of a game, which is no news. In play it is a choice.
enum class Source : std::uint8_t { Play, Import };

/// Of the newest row, or 0 if there is none.
qint64 lastNumber(Database& database);
/// Each line of play has a row, whose result is that of its record, and a row goes only when
/// another has all its moves. Of one game's lines just one counts: the first win, or else the first
/// result, or else the longest. Returns whether the entry was news.
bool add(Database& database, const HistoryEntry& entry, Source source);
/// Merges the rows above `number` with the others by date. Each group keeps its own order.
void mergeByDate(Database& database, qint64 number);

/// From all the columns of a row of `games` of any version, with the entry's fields. Throws
/// BadRecord.
Record recordOf(const QVariantList& columns);

} // namespace history_rows
} // namespace parlour
