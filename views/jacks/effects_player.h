// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/game.h"
#include "model/session/frame_timer.h"
#include "model/session/session.h"
#include "views/jacks/effects.h"

namespace parlour::jacks {

/// Starts the flourishes that go with each event, and runs them on the session's clock.
class EffectsPlayer : public QObject
{
    Q_OBJECT

public:
    explicit EffectsPlayer(Session& session);

    const Effects& effects() const { return m_effects; }
    /// Sends a ghostly hand along a route of so many steps.
    void startGhost(int steps);

signals:
    void advanced();

private:
    void follow(Event event);
    void start(Effect effect, Effects::Seconds length);
    void clear();

    Session& m_session;
    Effects m_effects;
    FrameTimer m_frames;
};

} // namespace parlour::jacks
