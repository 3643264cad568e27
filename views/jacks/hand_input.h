// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/flight.h"
#include "views/input/keyboard.h"
#include "views/jacks/layout.h"

namespace parlour::jacks {

/// Passes keys and the pointer on to a flight, as ways to go and places on the floor.
class HandInput
{
public:
    explicit HandInput(Flight& flight) : m_flight(flight) {}

    /// Returns whether it is a steering key: an arrow, WASD or the keypad.
    bool press(const KeyStroke& stroke);
    void release(const KeyStroke& stroke);
    /// Returns whether preview() may have changed.
    bool pointAt(QPoint point, const Layout& layout);
    /// Adds a stop. Returns false if the click is for throwing, bouncing or going on.
    bool click(QPoint point, const Layout& layout);
    /// In a stepwise flight, the cells over which a click would lead the hand.
    Cells preview() const;

private:
    Flight& m_flight;
    std::optional<QPointF> m_pointer; ///< none while it is off the floor, or the keys are in use
};

} // namespace parlour::jacks
