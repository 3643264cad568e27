// SPDX-License-Identifier: MIT
#pragma once

#include <QDate>
#include <QList>

#include <optional>

namespace parlour::progress {

/// One measure of a row of games, and whether it is getting better.
struct Trend {
    struct Point {
        QDate day;
        double value = 0;
    };
    enum class Direction : std::uint8_t { Better, Steady, Worse };
    /// The average of the latest games beside that of those before them.
    struct Comparison {
        int latestCount = 0;
        double latest = 0;
        double before = 0;
        Direction direction = Direction::Steady;
    };

    static constexpr int FewestToCompare = 10;

    QList<Point> points; ///< the oldest first
    bool isLowBest = false;

    /// At each point, the average of it and its neighbours.
    QList<double> smoothed() const;
    /// None with too few games. A difference that luck could well explain is Steady.
    std::optional<Comparison> compared() const;
};

} // namespace parlour::progress
