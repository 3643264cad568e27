// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/history.h"
#include "views/common/stage.h"

namespace parlour {

class TableKind;

/// The parts of the statistics screen that only show things.
namespace statistics {

constexpr int RowHeight = 13;

void composeFigures(Stage& stage, const QRect& area, const Statistics& statistics,
                    const TableKind& kind, const QString& category);
/// A bar for each game, the newest on the right and a better score always higher.
void composeChart(Stage& stage, const QRect& area, const QList<PastGame>& newestFirst,
                  const TableKind& kind);
void composeStandings(Stage& stage, const QRect& area, const QList<Statistics::Standing>& standings,
                      const TableKind& kind);
/// Returns the row in words.
QString composePastGame(Stage& stage, const QRect& row, const PastGame& game, const TableKind& kind,
                        const QString& category);

} // namespace statistics
} // namespace parlour
