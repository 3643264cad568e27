// SPDX-License-Identifier: MIT
#include "model/jacks/flight.h"

#include <algorithm>

namespace parlour::jacks {
namespace {

/// 55 ms to make a diagonal. A finger rests on a key for about one step, so a tap gets 145 ms.
constexpr Steering::Patience Brisk{5, 13};
/// For slow hands, where every step counts and time does not.
constexpr Steering::Patience Unhurried{18, 54};
/// Once the hand has waited on the ring with its jacks for a moment, the ball comes sooner.
constexpr Tick MomentAtHome = 15;
constexpr double Hurry = 3;

} // namespace

Flight::Flight(Session& session)
    : m_session(session), m_game(session.game().as<JacksGame>()),
      m_isStepwise(!session.isWatching() && state().pace == Pace::Puzzle),
      m_steering(m_isStepwise ? Unhurried : Brisk), m_frames(session.clock())
{
    rewind();
    connect(&m_frames, &FrameTimer::frame, this,
            [this](FrameTimer::Seconds elapsed) { advance(elapsed * m_session.speed()); });
    connect(&m_game, &JacksGame::happened, this, [this](Event event) {
        if (event == Event::Bounced) {
            forgetPointer();
            rewind();
        }
    });
    connect(&session, &Session::jumped, this, &Flight::rewind);
    connect(&session, &Session::changed, this, &Flight::followSession);
    connect(&session, &Session::started, this, [this] {
        if (isUp() && !m_isStepwise)
            m_session.setPaused(true); // nobody is ready for a ball that is in the air already
    });
}

void Flight::followSession()
{
    const bool wasRunning = std::exchange(m_wasRunning, isRunning());
    if (isRunning() && !wasRunning)
        resume();
    else if (!isRunning() && wasRunning)
        noteTime();
    updateFrames();
}

void Flight::updateFrames()
{
    m_frames.setActive(isRunning() && (!m_isStepwise || m_now < m_freeAt ||
                                       m_steering.intent(state()) || state().isErrandOver()));
}

void Flight::interrupt()
{
    forgetPointer();
    if (isUp() && !m_session.isWatching() && !m_isStepwise)
        m_session.setPaused(true);
}

void Flight::press(const SteeringKey& key)
{
    m_steering.press(key, m_nextTick);
    updateFrames();
}

void Flight::leadTo(Cell cell)
{
    m_steering.pointAt(state().hand, cell, m_nextTick);
    updateFrames();
}

void Flight::rewind()
{
    m_now = m_freeAt = m_nextTick = state().now;
    if (m_isStepwise)
        m_steering.clear();
}

void Flight::resume()
{
    if (m_isStepwise)
        return;
    if (m_now < state().now)
        rewind(); // a replay has been stepped on
    m_steering.restart(m_nextTick);
}

void Flight::advance(FrameTimer::Seconds elapsed)
{
    const bool isWaiting = state().isHome() && m_now > freeAt() + MomentAtHome;
    m_now += elapsed.count() * TicksPerSecond * (isWaiting ? Hurry : 1);
    while (isUp() && m_nextTick <= m_now)
        runTick(m_nextTick++);
    updateFrames();
    emit advanced();
}

void Flight::noteTime()
{
    if (isUp() && m_session.isHumansTurn() && !m_isStepwise && m_nextTick - 1 > state().now)
        m_session.play(Move::waitUntil(m_nextTick - 1));
}

void Flight::runTick(Tick tick)
{
    const Tick landing = state().thrown.flightTicks;
    if (m_session.mode() == Mode::Replay) {
        while (isUp() && m_game.hasNextMove() && m_game.nextMove()->tick <= tick)
            m_session.moveNow();
    } else if (!m_session.isHumansTurn()) {
        if (tick >= (state().isHome() ? landing : freeAt()))
            m_session.moveNow();
    } else if (m_isStepwise ? tick >= freeAt() && state().isErrandOver() : tick == landing) {
        m_session.play(Move::waitUntil(landing));
    } else if (tick >= freeAt()) {
        steer(tick, !m_isStepwise && tick == landing - 1);
    }
}

void Flight::steer(Tick tick, bool isLastChance)
{
    const std::optional<Steering::Intent> intent = m_steering.intent(state());
    // At the last moment a doubtful step is taken only if it catches the ball.
    if (!intent || (tick < intent->certain &&
                    !(isLastChance && state().hand + intent->step == state().thrown.landing)))
        return;
    m_steering.take(state(), tick);
    if (intent->step.isNull())
        return;
    if (m_isStepwise)
        step(intent->step);
    else
        m_session.play(Move::stepping(std::max(freeAt(), intent->since), intent->step));
}

void Flight::step(QPoint step)
{
    m_freeAt = m_nextTick + StepTicks - 1;
    m_session.play(Move::stepping(state().nextStep, step));
}

double Flight::shownTime() const
{
    if (m_isStepwise)
        return std::max(0.0, state().nextStep - std::max(0.0, m_freeAt - m_now));
    return std::max(m_now, double(state().now));
}

QPointF Flight::shownHand() const
{
    const State& now = state();
    const std::span<const State> past = m_game.flight();
    if (!isUp())
        return now.hand;
    const double stride = now.thrown.stepTicks;
    const auto before = std::find_if(past.rbegin(), past.rend(),
                                     [&](const State& each) { return each.steps < now.steps; });
    if (const double left = now.lastStep + stride - shownTime(); before != past.rend() && left > 0)
        return now.hand + QPointF(before->hand - now.hand) * std::min(1.0, left / stride);

    const std::optional<Steering::Intent> intent = m_steering.intent(now);
    if (!intent || m_isStepwise)
        return now.hand;
    const double going = m_now - std::max(freeAt(), intent->since);
    return now.hand + QPointF(intent->step) * std::clamp(going / stride, 0.0, 1.0);
}

} // namespace parlour::jacks
