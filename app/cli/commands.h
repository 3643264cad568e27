// SPDX-License-Identifier: MIT
#pragma once

#include "app/cli/batch.h"
#include "model/core/game_kind.h"

namespace parlour::cli {

ExitStatus deal(const GameKind& kind, DealNumber number);
ExitStatus replay(const QStringList& paths);
ExitStatus autoplay(const GameKind& kind, const Record& setup, DealRange deals);
/// With no player named, the game's strongest gives the hint.
ExitStatus hint(const QString& path, const std::optional<QString>& player);

ExitStatus solve(const GameKind& kind, const QString& rules, DealRange deals, GameKind::Goal goal);
/// From the position that each record has reached. Rules that are named replace a record's own.
ExitStatus solve(const QStringList& paths, const QString& rules, GameKind::Goal goal);

} // namespace parlour::cli
