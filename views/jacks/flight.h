// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/game.h"
#include "views/jacks/steering.h"
#include "views/table/game_screen.h"

namespace parlour::jacks {

/// Keeps the time while the ball is up, and feeds the game tick-stamped moves from the player, the
/// computer or a record. The ticks are the same however the frames divide them.
class Flight
{
public:
    Flight(JacksGame& game, Mode mode);

    /// Whether the ball waits for the hand, as it does when a person plays Puzzle.
    bool isStepwise() const { return m_isStepwise; }
    /// Whether there is anything for advance() to do.
    bool isMoving() const;
    /// Sets the clock to the game's, after a bounce or a jump.
    void rewind();
    /// The clock is about to run.
    void resume();
    void advance(std::chrono::duration<double> elapsed);
    /// Tells the game how far the flight has got, so that it goes on from here.
    void noteTime();

    bool press(const KeyStroke& stroke) { return m_steering.press(stroke, m_nextTick); }
    void release(const KeyStroke& stroke) { m_steering.release(stroke, m_nextTick); }
    void follow(Cell cell) { m_steering.pointAt(state().hand, cell, m_nextTick); }
    void forgetPointer() { m_steering.forgetPointer(); }
    void forgetInput() { m_steering.clear(); }
    /// One step of a stepwise flight, at once.
    void step(QPoint step);

    /// For the picture: the ticks since the bounce, and the hand's place between cells.
    double shownTime() const;
    QPointF shownHand() const;

private:
    const State& state() const { return m_game.state(); }
    bool isUp() const { return state().phase == Phase::InFlight; }
    /// The tick of this clock at which the hand can move again.
    Tick freeAt() const { return m_isStepwise ? m_freeAt : state().nextStep; }
    void runTick(Tick tick);
    void steer(Tick tick, bool isLastChance);

    JacksGame& m_game;
    Mode m_mode;
    bool m_isStepwise;
    Steering m_steering;
    /// In a stepwise flight these three time only the keys and the picture.
    double m_now = 0;
    Tick m_nextTick = 0; ///< the first that has not been run
    Tick m_freeAt = 0;
};

} // namespace parlour::jacks
