// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/pointer_path.h"

#include <deque>
#include <vector>

namespace parlour::jacks {

/// A key that points one of the eight ways.
struct SteeringKey {
    quint32 identity = 0; ///< the same on press and release
    QPoint step;
    bool isRepeat = false;
};

/// Turns keys and the pointer into steps of the hand.
class Steering
{
public:
    /// How long to wait before a press is understood.
    struct Patience {
        Tick chord; ///< for a second key, which makes it a diagonal
        Tick tap;   ///< for its release, which keeps it to one cell
    };

    /// The step that the player seems to want. The hand is shown setting off at `since`, and the
    /// step is dated then, so waiting until it is `certain` costs no time.
    struct Intent {
        QPoint step; ///< nothing, against a wall; a diagonal slides along it
        Tick since = 0;
        Tick certain = 0;
    };

    explicit Steering(Patience patience) : m_patience(patience) {}

    void press(const SteeringKey& key, Tick now);
    void release(const SteeringKey& key, Tick now);
    /// The hand follows the pointer's path.
    void pointAt(Cell hand, Cell cell, Tick now);
    void forgetPointer() { m_path.clear(); }
    /// The clock starts, or starts again. Keys that are already down count as held.
    void restart(Tick now);
    /// For when the focus goes, since the releases will go elsewhere.
    void clear() { *this = Steering(m_patience); }

    std::optional<Intent> intent(const State& state) const;
    /// The intent is being carried out.
    void take(const State& state, Tick now);

private:
    struct Press {
        quint32 key = 0;
        QPoint step;
        Tick since = 0;
    };

    bool isHeld(quint32 key) const;
    QPoint withHeldKeys(QPoint step) const;

    Patience m_patience;
    std::vector<Press> m_held;
    std::deque<Press> m_taps; ///< presses that have not moved the hand yet
    PointerPath m_path;
    Tick m_changed = 0; ///< no step can be dated before this
};

} // namespace parlour::jacks
