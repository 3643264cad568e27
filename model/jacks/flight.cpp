// SPDX-License-Identifier: MIT
#include "model/jacks/flight.h"

#include <algorithm>
#include <utility>

namespace parlour::jacks {
namespace {

/// Once the hand has waited on the ring with its jacks for a moment, the ball comes sooner.
constexpr Tick MomentAtHome = 15;
constexpr double Hurry = 3;

} // namespace

Flight::Flight(Session& session)
    : m_session(session), m_game(session.game().as<JacksGame>()), m_frames(session.clock())
{
    rewind();
    connect(&m_frames, &FrameTimer::frame, this,
            [this](FrameTimer::Seconds elapsed) { advance(elapsed * m_session.speed()); });
    connect(&m_game, &JacksGame::happened, this, &Flight::follow);
    connect(&session, &Session::jumped, this, [this] {
        forgetPointer();
        m_looked = 0;
        rewind();
    });
    connect(&session, &Session::changed, this, &Flight::followSession);
    connect(&session, &Session::started, this, [this] {
        if ((isUp() && !isStepwise()) || lookLeft())
            m_session.setPaused(true); // nobody is ready for a clock that is running already
    });
}

bool Flight::isPersons() const
{
    return !m_session.isWatching() && (m_session.isReview() || m_game.isHumanSeat(state().turn));
}

bool Flight::isStepwise() const
{
    return state().pace == Pace::Puzzle && isPersons();
}

bool Flight::isAgainstClock() const
{
    return m_session.isRunning() && (lookLeft() || (isUp() && isPersons() && !isStepwise()));
}

std::optional<double> Flight::lookLeft() const
{
    // Someone who is trying a mistake again may take their time.
    const std::optional<Tick> look = state().lookTicks();
    if (!look || !isPersons() || m_session.isReview())
        return std::nullopt;
    return std::max(0.0, 1 - m_looked / *look);
}

void Flight::follow(Event event)
{
    m_looked = 0;
    if (event == Event::Bounced) {
        rewind();
        m_steering.finishItinerary(state());
    } else if (!isUp()) {
        forgetPointer();
    }
}

void Flight::followSession()
{
    m_computerTick.reset();
    const bool wasRunning = std::exchange(m_wasRunning, isRunning());
    if (isRunning() && !wasRunning)
        resume();
    else if (!isRunning() && wasRunning)
        noteTime();
    updateFrames();
}

void Flight::updateFrames()
{
    const bool isBusy = isRunning() && (!isStepwise() || m_now < m_freeAt ||
                                        m_steering.intent(state()) || state().isErrandOver());
    m_frames.setActive(isBusy || isAgainstClock());
}

void Flight::interrupt()
{
    if (lookLeft() || (isUp() && isPersons() && !isStepwise()))
        m_session.setPaused(true);
}

void Flight::press(const SteeringKey& key)
{
    m_steering.press(state(), key, m_nextTick);
    updateFrames();
}

void Flight::pointAt(QPointF place)
{
    if (isRunning() && !isStepwise())
        m_steering.pointAt(state(), place, m_nextTick);
    else
        m_steering.hoverAt(state(), place);
}

bool Flight::click(QPointF place)
{
    if (!m_session.isRunning() || (!isUp() && state().phase != Phase::Thrown))
        return false;
    const bool isTaken = m_steering.click(state(), place, m_nextTick);
    updateFrames();
    return isTaken;
}

Cells Flight::legTo(QPointF place) const
{
    const Itinerary& itinerary = m_steering.itinerary();
    return itinerary.legTo(state().errand(), itinerary.stopMeant(state().errand(), place));
}

void Flight::rewind()
{
    m_now = m_freeAt = m_nextTick = state().now;
    if (isStepwise())
        m_steering.forgetKeys();
}

void Flight::resume()
{
    if (!isStepwise() && m_now < state().now)
        rewind(); // a replay has been stepped on
    m_steering.restart(state(), m_nextTick);
}

void Flight::advance(FrameTimer::Seconds elapsed)
{
    const double ticks = elapsed.count() * TicksPerSecond;
    if (lookLeft()) {
        m_looked += ticks;
        if (lookLeft() == 0)
            m_session.play(state().plainMove());
    } else {
        const bool isWaiting = state().isHome() && m_now > freeAt() + MomentAtHome;
        m_now += ticks * (isWaiting ? Hurry : 1);
        while (isUp() && m_nextTick <= m_now)
            runTick(m_nextTick++);
    }
    updateFrames();
    emit advanced();
}

void Flight::noteTime()
{
    if (isUp() && m_session.isHumansTurn() && !isStepwise() && m_nextTick - 1 > state().now)
        m_session.play(Move::waitUntil(m_nextTick - 1));
}

void Flight::runTick(Tick tick)
{
    const Tick deadline = state().deadline();
    if (m_session.mode() == Mode::Replay || (m_session.isReview() && m_session.isWatching())) {
        while (isUp() && m_game.hasNextMove() && m_game.nextMove()->tick <= tick)
            m_session.moveNow();
    } else if (!m_session.isHumansTurn()) {
        moveComputer(tick);
    } else if (isStepwise() ? tick >= freeAt() && state().isErrandOver() : tick >= deadline) {
        m_session.play(state().plainMove());
    } else if (tick >= freeAt()) {
        steer(tick, !isStepwise() && tick == deadline - 1);
    }
}

void Flight::moveComputer(Tick tick)
{
    if (!m_computerTick)
        m_computerTick = m_game.automaticMove().tick;
    if (tick >= *m_computerTick)
        m_session.moveNow();
}

void Flight::steer(Tick tick, bool isLastChance)
{
    const std::optional<Steering::Intent> intent = m_steering.intent(state());
    // At the last moment a doubtful step is taken only if it meets the ball.
    if (!intent || (tick < intent->certain &&
                    !(isLastChance && state().hand + intent->step == state().arc().to)))
        return;
    m_steering.take(state(), *intent, tick);
    if (intent->step.isNull())
        return;
    if (isStepwise())
        step(intent->step);
    else
        m_session.play(Move::stepping(std::clamp(intent->since, freeAt(), tick), intent->step));
}

void Flight::step(QPoint step)
{
    m_freeAt = m_nextTick + StepTicks - 1;
    m_session.play(Move::stepping(state().nextStep, step));
}

double Flight::shownTime() const
{
    if (isStepwise())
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
    if (!intent || isStepwise() || !isPersons())
        return now.hand;
    const double going = m_now - std::max(freeAt(), intent->since);
    return now.hand + QPointF(intent->step) * std::clamp(going / stride, 0.0, 1.0);
}

} // namespace parlour::jacks
