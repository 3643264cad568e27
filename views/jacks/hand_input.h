// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/flight.h"
#include "views/input/keyboard.h"
#include "views/jacks/layout.h"

namespace parlour::jacks {

/// Passes keys and the pointer on to a flight, as ways to go and cells to go to.
class HandInput
{
public:
    HandInput(Flight& flight, const JacksGame& game) : m_flight(flight), m_game(game) {}

    /// Returns whether it is a steering key: an arrow, WASD or the keypad.
    bool press(const KeyStroke& stroke);
    void release(const KeyStroke& stroke);
    /// Returns whether preview() may have changed.
    bool pointAt(QPoint point, const Layout& layout);
    /// The hand goes straight there, in place of wherever it was going.
    void click(Cell cell);
    /// In a stepwise flight, the cells over which a click would lead the hand.
    std::vector<Cell> preview() const;

private:
    Flight& m_flight;
    const JacksGame& m_game;
    std::optional<Cell> m_pointer; ///< none while it is off the floor, or the keys are in use
};

} // namespace parlour::jacks
