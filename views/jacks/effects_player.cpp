// SPDX-License-Identifier: MIT
#include "views/jacks/effects_player.h"

using namespace std::chrono_literals;

namespace parlour::jacks {

EffectsPlayer::EffectsPlayer(Session& session) : m_session(session), m_frames(session.clock())
{
    connect(&session.game().as<JacksGame>(), &JacksGame::happened, this, &EffectsPlayer::follow);
    connect(&session, &Session::jumped, this, &EffectsPlayer::clear);
    connect(&session, &Session::stopped, this, &EffectsPlayer::clear);
    connect(&m_frames, &FrameTimer::frame, this, [this](Effects::Seconds elapsed) {
        m_effects.advance(elapsed * m_session.speed());
        m_frames.setActive(m_effects.isPlaying());
        emit advanced();
    });
}

void EffectsPlayer::startGhost(int steps)
{
    clear();
    start(Effect::Ghost, Effects::Seconds(double(steps) * StepTicks / TicksPerSecond));
}

void EffectsPlayer::follow(Event event)
{
    switch (event) {
    case Event::Thrown:
        clear();
        start(Effect::Tumble, 750ms);
        break;
    case Event::Bounced:
        clear();
        break;
    case Event::PickedUp:
        start(Effect::Pop, 320ms);
        break;
    case Event::Caught:
    case Event::Missed:
        start(Effect::Landing, 700ms);
        break;
    case Event::Stepped:
        break;
    }
}

void EffectsPlayer::start(Effect effect, Effects::Seconds length)
{
    const Preferences& preferences = m_session.preferences();
    if (preferences.get(settings::ReducedMotion) || !m_session.isActive())
        return;
    m_effects.start(effect, length / animationSpeed(preferences));
    m_frames.setActive(true);
}

void EffectsPlayer::clear()
{
    m_effects = {};
    m_frames.setActive(false);
}

} // namespace parlour::jacks
