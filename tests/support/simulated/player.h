// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/random.h"
#include "model/jacks/flight.h"

#include <cmath>
#include <numbers>

// Simulated players of Jacks. They look at the floor and at the hand as it is drawn, and act only
// through Flight's input. Their faults are fixed: the game is tuned to them.
namespace parlour::jacks::simulated {

constexpr double ticksIn(double milliseconds)
{
    return milliseconds * TicksPerSecond / 1000;
}

/// From seeing the bounce, or a mistake, to acting on it.
constexpr Tick Reaction = Tick(ticksIn(200));

/// A standard normal error.
inline double normal(Random& random)
{
    const double radius = std::sqrt(-2 * std::log(1 - random.fraction()));
    return radius * std::cos(2 * std::numbers::pi * random.fraction());
}

/// How long a throw is studied, unless the ball bounces by itself first.
inline Tick studyTime(const State& state)
{
    return Tick(ticksIn(1000 + 300 * (state.need + state.errand().stopCount())));
}

/// Plays one bounce.
class Player
{
public:
    Player(Flight& flight, const JacksGame& game, Random& random)
        : m_flight(flight), m_game(game), m_random(random)
    {
    }
    virtual ~Player() = default;

    /// Called once a tick, counted from the throw. Returns whether to bounce the ball now.
    virtual bool act(Tick now) = 0;

protected:
    const State& state() const { return m_game.state(); }

    Flight& m_flight;
    const JacksGame& m_game;
    Random& m_random;
};

} // namespace parlour::jacks::simulated
