// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/best_score.h"
#include "model/jacks/rules.h"
#include "views/jacks/layout.h"
#include "views/shell/chrome.h"

namespace parlour::jacks {

/// On the wall: the levels, and the jacks held.
void composeLadder(Stage& stage, const Layout& layout, const State& state);
void composeHolding(Stage& stage, const Layout& layout, const State& state);
/// Between those two, under the score: a few words and a footnote.
void composePlan(Stage& stage, const Layout& layout, const QString& text, const QString& footnote);
/// In the same place: which line is the shortest route and which the player's.
void composeLegend(Stage& stage, const Layout& layout, int par, int steps);
/// A prompt with a table of best scores, in which those of game `id` are marked. Its sprite stands
/// on both sides of them.
void composeScoreboard(Stage& stage, const QRect& area, chrome::Prompt prompt,
                       const QList<BestScore>& scores, const QString& id);

} // namespace parlour::jacks
