// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/courses/course.h"

namespace parlour::golf {

/// Phrases about courses that the chooser, the map and the result share.
struct CourseWords {
    Q_DECLARE_TR_FUNCTIONS(GolfCourseWords)

public:
    /// Such as "Meadow course".
    static QString fullTitle(const Course& course);
    static QString severity(const Course& course);
    static QString par(int points);
    static QString title(Course::Medal medal);
    /// What a hole's par asks of the player.
    static QString goal(const Course::Hole& hole);

    // Each of these takes a state on a course.
    /// Against par, and the medal that the round is heading for.
    static QString standing(const State& state);
    /// For a round that is over: the medal, and how near the next one was.
    static QString verdict(const State& state);
    static QString margin(const State& state);
};

} // namespace parlour::golf
