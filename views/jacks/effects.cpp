// SPDX-License-Identifier: MIT
#include "views/jacks/effects.h"

using namespace std::chrono_literals;

namespace parlour::jacks {

Effects::Effects(Session& session, const Flight& flight, Animator& animator)
    : m_session(session), m_flight(flight), m_animator(animator)
{
    connect(&session.game().as<JacksGame>(), &JacksGame::happened, this, &Effects::follow);
    connect(&session, &Session::jumped, this, &Effects::clear);
}

std::optional<double> Effects::progress(Effect effect) const
{
    const auto found = m_timelines.find(effect);
    if (found == m_timelines.end() || !found->second.isRunning())
        return std::nullopt;
    return found->second.progress();
}

void Effects::startGhost(int steps)
{
    clear();
    start(Effect::Ghost, Timeline::Seconds(double(steps) * StepTicks / TicksPerSecond));
}

void Effects::follow(Event event)
{
    switch (event) {
    case Event::Thrown:
        clear();
        start(Effect::Tumble, 750ms);
        break;
    case Event::Resumed:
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
    case Event::Stopped:
        break;
    }
}

void Effects::start(Effect effect, Timeline::Seconds length)
{
    const auto step = [this] {
        if (!m_flight.isMoving()) // which draws a picture in each frame by itself
            m_animator.requestRefresh();
    };
    m_timelines.try_emplace(effect, m_animator, step)
        .first->second.start(length / m_session.speed());
}

} // namespace parlour::jacks
