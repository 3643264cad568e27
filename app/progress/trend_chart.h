// SPDX-License-Identifier: MIT
#pragma once

#include "app/progress/trend.h"
#include "views/stage/stage.h"

namespace parlour::progress {

/// A trend as a dot for each game and a line through them, under a verdict. Up is always better.
struct TrendChart {
    Q_DECLARE_TR_FUNCTIONS(TrendChart)

public:
    struct Range {
        double low = 0;
        double high = 0;
    };

    QString id;
    QString title;
    Trend trend;
    /// A value in words, with its unit.
    std::function<QString(double)> text;
    /// The axis covers at least this, and all the values.
    std::optional<Range> least = {};
    bool hasDots = true;
    QString whenEmpty = {};
    /// Whether it says how many more games a trend needs. Once is enough for a page.
    bool tellsOfShortfall = true;

    /// What the labels of its axis need.
    int axisWidth(const Stage& stage) const;
    /// Charts above each other are given one `axisWidth`, so that they line up.
    void compose(Stage& stage, const QRect& area, int axisWidth) const;

private:
    Range range() const;
    QString verdict() const;
    QString evidence() const;
    void composePlot(Stage& stage, const QRect& plot) const;
};

} // namespace parlour::progress
