// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/floor.h"
#include "views/common/keyboard.h"

#include <deque>
#include <vector>

namespace parlour::jacks {

/// Turns keys and the pointer into steps of the hand, whenever the hand is free to take one.
class Steering
{
public:
    /// Returns whether it is a steering key: an arrow, WASD or the keypad.
    bool press(const KeyStroke& stroke, Tick now);
    void release(const KeyStroke& stroke);
    void pointAt(Cell cell) { m_goal = cell; }
    void forgetPointer() { m_goal.reset(); }
    /// Time starts again at the bounce. Keys that are already down count as held.
    void restart();
    /// For when the focus goes, since the releases will go elsewhere.
    void clear();

    /// Never into a wall: a diagonal slides along it.
    std::optional<QPoint> nextStep(Cell hand, Tick now);

private:
    struct Press {
        quint32 key = 0;
        QPoint step;
        Tick since = 0;
    };

    QPoint withHeldKeys(QPoint step) const;
    QPoint wish(Cell hand, Tick now);

    std::vector<Press> m_held;
    std::deque<Press> m_taps; ///< presses that have not moved the hand yet
    std::optional<Cell> m_goal;
};

} // namespace parlour::jacks
