// SPDX-License-Identifier: MIT
#pragma once

#include "app/cli/batch.h"
#include "model/core/game_kind.h"
#include "model/core/game_tool.h"

#include <QDate>

namespace parlour::cli {

/// Null if that game has none.
const SolverTool* solverFor(const GameKind& kind);

ExitStatus deal(const GameKind& kind, DealNumber number);
ExitStatus dailyGames(QDate day);
ExitStatus replay(const QStringList& paths);
ExitStatus autoplay(const GameKind& kind, const Record& setup, DealRange deals);
ExitStatus courses();
/// With no player named, the game's strongest gives the hint.
ExitStatus hint(const QString& path, const std::optional<QString>& player);
ExitStatus review(const QStringList& paths);

ExitStatus solve(const GameKind& kind, const QString& rules, DealRange deals,
                 SolverTool::Goal goal);
/// From the position that each record has reached. Rules that are named replace a record's own.
ExitStatus solve(const QStringList& paths, const QString& rules, SolverTool::Goal goal);

} // namespace parlour::cli
