// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/game.h"
#include "model/jacks/hand/steering.h"
#include "model/session/frame_timer.h"
#include "model/session/session.h"

namespace parlour::jacks {

/// The clock of a session while the ball is up, or while a look at the throw is timed. It has the
/// player, the computer or the record move at the right ticks, which are the same however the
/// frames divide them.
class Flight : public QObject
{
    Q_OBJECT

public:
    explicit Flight(Session& session);

    /// Whether the ball waits for the hand, as it does when a person plays Puzzle.
    bool isStepwise() const;
    /// The ball is up, and the session's time is running.
    bool isRunning() const { return isUp() && m_session.isRunning(); }
    /// The player is up against the clock now, in flight or in a timed look.
    bool isAgainstClock() const;
    /// Whether frames are coming.
    bool isMoving() const { return m_frames.isActive(); }
    /// Lets time pass. The session's clock calls it for each frame.
    void advance(FrameTimer::Seconds elapsed);
    /// Pauses if the player is against the clock, because the player is looking elsewhere.
    void interrupt();

    void press(const SteeringKey& key);
    void release(const SteeringKey& key) { m_steering.release(key, m_nextTick); }
    /// A `place` is in cells, with whole numbers at their middles.
    void pointAt(QPointF place);
    /// Adds a stop. Returns false if the click is for throwing, bouncing or going on.
    bool click(QPointF place);
    const Itinerary::Plan& queued() const { return m_steering.itinerary().plan(); }
    /// The cells that a click would add to those.
    Cells legTo(QPointF place) const;
    void forgetPointer() { m_steering.forgetPointer(); }
    void forgetInput() { m_steering.forgetKeys(); }
    /// One step of a stepwise flight, at once.
    void step(QPoint step);

    /// For the picture: the ticks since the bounce, and the hand's place between cells.
    double shownTime() const;
    QPointF shownHand() const;
    /// While the player's look at the throw is timed, how much of it is left, from 1 down to 0.
    std::optional<double> lookLeft() const;

signals:
    void advanced();

private:
    const State& state() const { return m_game.state(); }
    bool isUp() const { return state().phase == Phase::InFlight; }
    /// The tick of this clock at which the hand can move again.
    Tick freeAt() const { return isStepwise() ? m_freeAt : state().nextStep; }
    bool isPersons() const;
    void follow(Event event);
    void followSession();
    /// Sets the clock to the game's, after a bounce or a jump.
    void rewind();
    void resume();
    /// Tells the game how far the flight has got, so that it goes on from here.
    void noteTime();
    /// Keeps frames coming for as long as anything moves.
    void updateFrames();
    void runTick(Tick tick);
    void moveComputer(Tick tick);
    void steer(Tick tick, bool isLastChance);

    Session& m_session;
    const JacksGame& m_game;
    Steering m_steering;
    FrameTimer m_frames;
    bool m_wasRunning = false;
    double m_looked = 0;                ///< ticks since the throw
    std::optional<Tick> m_computerTick; ///< of the computer's next move, once it is known
    /// In a stepwise flight these three time only the keys and the picture.
    double m_now = 0;
    Tick m_nextTick = 0; ///< the first that has not been run
    Tick m_freeAt = 0;
};

} // namespace parlour::jacks
