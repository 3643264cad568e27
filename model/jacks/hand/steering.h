// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/hand/itinerary.h"
#include "model/jacks/hand/pointer_path.h"
#include "model/jacks/rules.h"

#include <deque>
#include <vector>

namespace parlour::jacks {

/// A key that points one of the eight ways.
struct SteeringKey {
    quint32 identity = 0; ///< the same on press and release
    QPoint step;
    bool isRepeat = false;
};

/// Turns keys, clicks and the pointer into the steps that the player meant.
class Steering
{
public:
    enum class Source : std::uint8_t { Tap, Run, Stops, Sweep, Help };

    /// The step that the player seems to want. The hand is shown setting off at `since`, and the
    /// step is dated then, so waiting until it is `certain` costs no time.
    struct Intent {
        Source source = Source::Help;
        QPoint step; ///< nothing, against a wall; a diagonal slides along it
        Tick since = 0;
        Tick certain = 0;
    };

    void press(const State& state, const SteeringKey& key, Tick now);
    void release(const SteeringKey& key, Tick now);
    /// Until the first click of a flight, the hand follows the pointer's path.
    void pointAt(const State& state, QPointF place, Tick now);
    /// The same while the hand cannot move.
    void hoverAt(const State& state, QPointF place);
    /// Adds a stop. Returns false if the click should bounce the ball.
    bool click(const State& state, QPointF place, Tick now);
    /// Makes the ring the last stop, if the player has clicked all the others.
    void finishItinerary(const State& state);
    const Itinerary& itinerary() const { return m_itinerary; }

    /// The clock starts, or starts again. Keys that are already down count as held.
    void restart(const State& state, Tick now);
    /// For when the focus goes, since the releases will go elsewhere.
    void forgetKeys();
    void forgetPointer();

    std::optional<Intent> intent(const State& state) const;
    /// The intent is being carried out.
    void take(const State& state, const Intent& intent, Tick now);

private:
    struct Press {
        quint32 key = 0;
        QPoint step;
        Tick since = 0;
    };
    struct Rest {
        QPointF place;
        Tick since = 0;
    };

    bool isHeld(quint32 key) const;
    QPoint withHeldKeys(QPoint step) const;
    /// A turn that is made while the hand checks costs no time.
    Tick datedAfterCheck(const State& state, Tick pressed) const;
    std::optional<Intent> keysIntent(const State& state) const;
    std::optional<Intent> pointerIntent(const State& state) const;

    std::vector<Press> m_held;
    std::deque<Press> m_taps; ///< presses that have not moved the hand yet
    bool m_isRunning = false;
    QPoint m_heading; ///< of a run, if the last step was part of one
    /// When the keys last brought the hand to something that it wanted.
    std::optional<Tick> m_arrived;

    PointerPath m_path;
    Itinerary m_itinerary;
    bool m_isClicking = false;
    std::optional<Cell> m_pointer;
    std::optional<Rest> m_rest; ///< none while the keys are in use
    Tick m_changed = 0;         ///< no step can be dated before this
};

} // namespace parlour::jacks
