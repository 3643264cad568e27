// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/tables/findings.h"

namespace parlour {

class Database;

/// What is filled in after a game has joined the history, because it takes a replay or the coach.
/// Every call belongs inside a transaction, and History says what each does.
namespace history_notes {

QList<StoredGame> gamesToNote(Database& database, int count);
QStringList note(Database& database, const QList<NotedGame>& games);
std::optional<StoredGame> gameToAssess(Database& database, const Scope& scope, int among);
void setAccuracy(Database& database, const QString& id, std::optional<int> accuracy);
EarnedMedals medals(Database& database);
bool award(Database& database, const QString& medal, const QDateTime& earned);

} // namespace history_notes
} // namespace parlour
