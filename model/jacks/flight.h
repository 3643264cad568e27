// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/game.h"
#include "model/jacks/steering.h"
#include "model/session/frame_timer.h"
#include "model/session/session.h"

namespace parlour::jacks {

/// The clock of a session while the ball is up. It has the player, the computer or the record move
/// at the right ticks, which are the same however the frames divide them.
class Flight : public QObject
{
    Q_OBJECT

public:
    explicit Flight(Session& session);

    /// Whether the ball waits for the hand, as it does when a person plays Puzzle.
    bool isStepwise() const { return m_isStepwise; }
    /// The ball is up, and the session's time is running.
    bool isRunning() const { return isUp() && m_session.isRunning(); }
    /// Whether frames are coming.
    bool isMoving() const { return m_frames.isActive(); }
    /// Lets time pass. The session's clock calls it for each frame.
    void advance(FrameTimer::Seconds elapsed);
    /// Pauses a flight against the clock, because the player is looking elsewhere.
    void interrupt();

    void press(const SteeringKey& key);
    void release(const SteeringKey& key) { m_steering.release(key, m_nextTick); }
    /// The hand goes on to this cell, after those that it has been led to already.
    void leadTo(Cell cell);
    void forgetPointer() { m_steering.forgetPointer(); }
    void forgetInput() { m_steering.clear(); }
    /// One step of a stepwise flight, at once.
    void step(QPoint step);

    /// For the picture: the ticks since the bounce, and the hand's place between cells.
    double shownTime() const;
    QPointF shownHand() const;

signals:
    void advanced();

private:
    const State& state() const { return m_game.state(); }
    bool isUp() const { return state().phase == Phase::InFlight; }
    /// The tick of this clock at which the hand can move again.
    Tick freeAt() const { return m_isStepwise ? m_freeAt : state().nextStep; }
    void followSession();
    /// Sets the clock to the game's, after a bounce or a jump.
    void rewind();
    void resume();
    /// Tells the game how far the flight has got, so that it goes on from here.
    void noteTime();
    /// Keeps frames coming for as long as anything moves.
    void updateFrames();
    void runTick(Tick tick);
    void steer(Tick tick, bool isLastChance);

    Session& m_session;
    const JacksGame& m_game;
    bool m_isStepwise;
    Steering m_steering;
    FrameTimer m_frames;
    bool m_wasRunning = false;
    /// In a stepwise flight these three time only the keys and the picture.
    double m_now = 0;
    Tick m_nextTick = 0; ///< the first that has not been run
    Tick m_freeAt = 0;
};

} // namespace parlour::jacks
