// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/tables/findings.h"

namespace parlour {

class Database;

/// Lists of the history's games. Every call belongs inside a transaction, and History says what
/// each gives.
namespace history_listing {

int count(Database& database, const Scope& scope, const Filter& filter);
QList<PastGame> games(Database& database, const Scope& scope, const Filter& filter, int skip,
                      int count);
QList<PastGame> latestCounted(Database& database, const Scope& scope, int count);
QList<PastGame> dailyResults(Database& database, QDate from, QDate to);
QByteArray recordOf(Database& database, const QString& id);

} // namespace history_listing
} // namespace parlour
