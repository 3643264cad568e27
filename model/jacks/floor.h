// SPDX-License-Identifier: MIT
#pragma once

#include <QPoint>
#include <QRect>

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>

namespace parlour::jacks {

using Cell = QPoint;
/// Game time. The model has no clock: every move carries its own tick.
using Tick = int;

constexpr QRect Floor(0, 0, 28, 10);
constexpr int JackCount = 7;
constexpr int TopLevel = JackCount;
constexpr Tick TicksPerSecond = 90;
constexpr Tick StepTicks = TicksPerSecond / 9;

/// Straight steps come first, so that of two equal routes the plainer is found.
inline constexpr std::array Steps = {QPoint(-1, 0),  QPoint(1, 0),  QPoint(0, -1), QPoint(0, 1),
                                     QPoint(-1, -1), QPoint(1, -1), QPoint(-1, 1), QPoint(1, 1)};

using JackSet = std::bitset<JackCount>;

/// How many steps apart two cells are on an empty floor.
constexpr int stepsBetween(Cell from, Cell to)
{
    const QPoint apart = to - from;
    return std::max(qAbs(apart.x()), qAbs(apart.y()));
}

/// Where a throw lies and how it is timed. A record holds all of it, so that tuning the game never
/// changes an old replay.
struct Throw {
    std::array<Cell, JackCount> jacks = {};
    Cell landing = {14, 7};
    Tick stepTicks = StepTicks;
    Tick flightTicks = 0;

    std::optional<int> jackAt(Cell cell) const
    {
        for (int jack = 0; jack < JackCount; ++jack) {
            if (jacks[jack] == cell)
                return jack;
        }
        return std::nullopt;
    }

    bool operator==(const Throw&) const = default;
};

} // namespace parlour::jacks
