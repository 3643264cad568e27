// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/history.h"
#include "views/stage/stage.h"

namespace parlour {

class GameUi;

/// The parts of the statistics screen that only show things.
namespace statistics {

constexpr int RowHeight = 13;

void composeFigures(Stage& stage, const QRect& area, const Statistics& statistics, const GameUi& ui,
                    const QString& category);
/// A bar for each game, the newest on the right and a better score always higher.
void composeChart(Stage& stage, const QRect& area, const QList<PastGame>& newestFirst,
                  const GameUi& ui, const QString& category);
void composeStandings(Stage& stage, const QRect& area, const QList<Statistics::Standing>& standings,
                      const GameUi& ui);
/// In a narrow list a past game takes two lines.
int pastGameHeight(int width);
/// Returns the row in words.
QString composePastGame(Stage& stage, const QRect& row, const PastGame& game, const GameUi& ui,
                        const QString& category);

} // namespace statistics
} // namespace parlour
