// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/best_score.h"
#include "views/shell/chrome.h"

namespace parlour::jacks {

/// A prompt with a table of best scores, in which those of game `id` are marked. Its sprite stands
/// on both sides of them.
void composeScoreboard(Stage& stage, const QRect& area, chrome::Prompt prompt,
                       const QList<BestScore>& scores, const QString& id,
                       const QStringList& appNews = {});

} // namespace parlour::jacks
