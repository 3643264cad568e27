// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/courses/course.h"
#include "views/stage/stage.h"

namespace parlour::golf {

/// The panels beside a course's map. The caller draws the ground that they lie on.
struct CoursePanels {
    Q_DECLARE_TR_FUNCTIONS(GolfCoursePanels)

public:
    /// A hole's shape, rules and par.
    static void composeHole(Stage& stage, QRect area, const Course& course, int index);
    static QStringList describeHole(const Course& course, int index);
    /// What a round that is over has earned.
    static void composeVerdict(Stage& stage, QRect area, const State& state);
    static QStringList describeVerdict(const State& state);
    /// The total for each medal, in three rows or, in a low area, two.
    static void composeMedals(Stage& stage, QRect area, const Course& course);
    static QStringList describeMedals(const Course& course);

private:
    static void composeShape(Stage& stage, const QRect& area, const Shape& shape);
};

} // namespace parlour::golf
