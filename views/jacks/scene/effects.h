// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/flight.h"
#include "model/jacks/game.h"
#include "views/stage/animator.h"

#include <cstdint>
#include <map>
#include <optional>

namespace parlour::jacks {

enum class Effect : std::uint8_t { Tumble, Pop, Landing, Points, Ghost };

/// The flourishes that go with each event. They change only the picture.
class Effects : public QObject
{
    Q_OBJECT

public:
    Effects(Session& session, const Flight& flight, Animator& animator);

    /// From 0 to 1, or none if it is not playing.
    std::optional<double> progress(Effect effect) const;
    /// What the latest flight won or cost.
    int points() const { return m_points; }
    /// Sends a ghostly hand along a route of so many steps.
    void startGhost(int steps);

private:
    void follow(Event event);
    void start(Effect effect, Timeline::Seconds length);
    void clear() { m_timelines.clear(); }

    Session& m_session;
    const Flight& m_flight;
    Animator& m_animator;
    std::map<Effect, Timeline> m_timelines;
    int m_points = 0;
};

} // namespace parlour::jacks
