// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/review.h"
#include "views/stage/stage.h"

namespace parlour {

/// The player's chance from one decision to the next. A fault is a drop with a cross on it.
struct ChanceChart {
    Stage& stage;
    const Review& review;
    Analyst::Terms terms;
    std::optional<int> cursor;
    /// Told the index of the decision that is clicked. Without it the chart is only a picture.
    std::function<void(int)> onChoose;

    void compose(const QRect& area) const;

private:
    int xOf(const QRect& plot, int index) const;
    void composeLine(const QRect& plot) const;
    void composeAxis(const QRect& plot, const QRect& axis) const;
};

/// The sign of a grade: a tick, a small cross, a large one, or a cross in a box.
QPixmap gradeMark(const Theme& theme, Grade grade);

} // namespace parlour
