// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/tables/findings.h"
#include "model/core/best_score.h"

namespace parlour {

class Database;

/// The sums that are made of the history's games. Every call belongs inside a transaction, and
/// History says what each gives.
namespace history_figures {

Tally tally(Database& database, const QString& game);
Statistics statistics(Database& database, const Scope& scope, bool isLowScoreBest);
QList<BestScore> bestScores(Database& database, const Scope& scope);
Placing placingOf(Database& database, const QString& id, bool isLowScoreBest);
QStringList names(Database& database, const QString& game);

/// A streak takes a pass over all the games, so whoever changes them works it out for the readers.
void keepStreaks(Database& database);

} // namespace history_figures
} // namespace parlour
