// SPDX-License-Identifier: MIT
#include "views/jacks/scene/effects.h"

using namespace std::chrono_literals;

namespace parlour::jacks {
namespace {

int latestPoints(const JacksGame& game)
{
    if (!game.setup().hasPoints())
        return 0;
    const State& before = game.stateAt(game.position() - 1);
    return game.state().seats[before.turn].score - before.player().score;
}

} // namespace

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
    case Event::Stopped:
        start(Effect::Pop, 320ms);
        break;
    case Event::Caught:
    case Event::Missed:
        m_points = latestPoints(m_session.game().as<JacksGame>());
        start(Effect::Landing, 700ms);
        start(Effect::Points, 1000ms);
        break;
    case Event::Stepped:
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
