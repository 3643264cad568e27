// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/courses/course.h"
#include "views/stage/stage.h"

namespace parlour::golf {

/// A course's terrain with a round marked on it: how each hole went, and where the golfer stands.
struct CourseMap {
    Q_DECLARE_TR_FUNCTIONS(GolfCourseMap)

public:
    const Course& course;
    std::vector<int> scores;         ///< of the holes that are over
    std::optional<int> pointed = {}; ///< the hole that the player is looking at

    /// Returns the place of each hole's marker.
    QList<QRect> compose(Stage& stage, const QRect& area) const;

private:
    void composeTag(Stage& stage, int hole, QPoint stop) const;
    QRect composeMarker(Stage& stage, int hole, QPoint stop) const;
    int present() const { return int(scores.size()); }
};

} // namespace parlour::golf
