// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/field.h"
#include "model/golf/courses/course.h"

namespace parlour::golf {

/// Reads the form that resources/courses.txt explains. Only whoever edits that file meets a fault,
/// so the BadRecord that names its line is in English.
std::vector<Course> readCourses(const QString& text);

} // namespace parlour::golf
