// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game.h"
#include "model/session/thinker.h"

namespace parlour {

/// Where the moves of one seat come from.
class Controller
{
public:
    virtual ~Controller() = default;

    virtual bool isHuman() const { return false; }
    /// Called when it is this seat's turn and time is running. The move should not come sooner
    /// than `delay`, so that it can be followed.
    virtual void beginTurn(std::chrono::milliseconds delay) = 0;
    /// Called when the position changes or time stops. A move that is on its way must not arrive.
    virtual void cancel() = 0;
    /// Called in place of beginTurn() in real time, when the game's own clock says so.
    virtual void moveNow() = 0;
};

/// It only waits, since a person's moves arrive through Session::play().
class HumanController : public Controller
{
public:
    bool isHuman() const override { return true; }
    void beginTurn(std::chrono::milliseconds /*delay*/) override {}
    void cancel() override {}
    void moveNow() override {}
};

/// Makes the game's own choice, which is thought out on another thread.
class ComputerController : public Controller
{
public:
    ComputerController(Game& game, Clock& clock) : m_game(game), m_clock(clock) {}

    void beginTurn(std::chrono::milliseconds delay) override;
    void cancel() override;
    void moveNow() override { m_game.playAutomatically(); }

private:
    Game& m_game;
    Clock& m_clock;
    Thinker m_thinker{m_clock};
    Alarm m_alarm{m_clock};
};

/// Makes the move that the record has next.
class ReplayController : public Controller
{
public:
    ReplayController(Game& game, Clock& clock) : m_game(game), m_alarm(clock) {}

    void beginTurn(std::chrono::milliseconds delay) override;
    void cancel() override { m_alarm.cancel(); }
    void moveNow() override { m_game.stepForward(); }

private:
    Game& m_game;
    Alarm m_alarm;
};

} // namespace parlour
