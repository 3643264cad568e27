// SPDX-License-Identifier: MIT
#pragma once

#include <QFlags>
#include <QPointF>

#include <cstdint>

namespace parlour::gamepad {

/// What a player can hold down, whatever the make of pad or joystick.
enum class Control : std::uint16_t {
    Left = 1 << 0,
    Right = 1 << 1,
    Up = 1 << 2,
    Down = 1 << 3,
    Fire = 1 << 4,
    Back = 1 << 5,
    Menu = 1 << 6,
    Previous = 1 << 7,
    Next = 1 << 8,
};
Q_DECLARE_FLAGS(Controls, Control)
Q_DECLARE_OPERATORS_FOR_FLAGS(Controls)

/// Turns an analogue stick into eight directions.
class Stick
{
public:
    /// Each axis runs from -1 to 1, with y downwards.
    Controls directionAt(QPointF tilt);

private:
    Controls m_direction;
};

} // namespace parlour::gamepad
