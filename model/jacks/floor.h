// SPDX-License-Identifier: MIT
#pragma once

#include <QPoint>
#include <QRect>

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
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

/// The stages of Fancies, in their order. Every bounce of the other games is plain.
enum class Trick : std::uint8_t { Plain, Basket, Pen, AroundTheWorld, DoubleBounce };

inline constexpr std::array Tricks = {Trick::Plain, Trick::Basket, Trick::Pen,
                                      Trick::AroundTheWorld, Trick::DoubleBounce};
/// The way round the ring is marked at the corners of a square, this far from the ring.
constexpr int MarkDistance = 2;
constexpr int MarkCount = 4;

/// What a throw of Fancies has besides its jacks and its ring.
struct Fancy {
    Trick trick = Trick::Plain;
    int need = 1;
    Tick lowTicks = 0;  ///< the flight of a low bounce
    Tick lookTicks = 0; ///< after this the ball bounces by itself; 0 for never
    /// The basket, the pen, the first mark round the ring, or the ring at which the ball is patted.
    Cell prop = {};
    /// A double bounce: the jacks to take before the pat, and how long before the end of the flight
    /// the ball first comes down.
    int needBeforePat = 0;
    Tick reboundTicks = 0;

    bool operator==(const Fancy&) const = default;
};

/// Where a throw lies and how it is timed. A record holds all of it, so that tuning the game never
/// changes an old replay.
struct Throw {
    std::array<Cell, JackCount> jacks = {};
    Cell landing = {14, 7};
    Tick stepTicks = StepTicks;
    Tick flightTicks = 0;
    std::optional<Fancy> fancy = {};

    Trick trick() const { return fancy ? fancy->trick : Trick::Plain; }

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
