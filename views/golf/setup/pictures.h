// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"
#include "views/stage/stage.h"

/// The small pictures on the chooser's cards.
#include <QDate>

namespace parlour::golf::pictures {

void oneDeal(Stage& stage, const QRect& area);
Drawing calendar(QDate day);
/// What may, or may not, go on a king.
Drawing ruleSet(RuleSet rules);

} // namespace parlour::golf::pictures
