// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/courses/course.h"
#include "views/stage/stage.h"

#include <QDate>

/// The small pictures on the chooser's cards.
namespace parlour::golf::pictures {

void oneDeal(Stage& stage, const QRect& area);
Drawing calendar(QDate day);
void medals(Stage& stage, const QRect& area);
/// With the best medal that the player has earned there.
Drawing course(const Course& course, std::optional<Course::Medal> medal);
/// What may, or may not, go on a king.
Drawing ruleSet(RuleSet rules);

} // namespace parlour::golf::pictures
