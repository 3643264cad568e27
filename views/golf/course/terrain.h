// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/courses/course.h"
#include "views/style/theme.h"

namespace parlour::golf {

/// A course from above: all of its map that stays the same during a round.
QPixmap terrainOf(const Course& course, const Theme& theme, QSize size);
/// One green of it, for a picture that has no room for the map.
QPixmap glimpseOf(const Course& course, const Theme& theme, QSize size);

} // namespace parlour::golf
