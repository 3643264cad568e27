// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/random.h"
#include "model/jacks/rules.h"

namespace parlour::jacks::simulated {

/// The moment after the bounce.
inline State bounced(const Throw& thrown, int level, Pace pace = Pace::Standard,
                     RuleSet rules = RuleSet::Ladder)
{
    const State start{.deal = {}, .rules = rules, .pace = pace, .seats = {{{.level = level}}}};
    return start.after(Move::throwing(thrown)).after(Move::bounce());
}

/// Takes the steps at top speed for as long as they are legal, then waits for the ball.
inline State afterRoute(State state, const Route& route)
{
    for (const QPoint step : route) {
        const Move move = Move::stepping(state.nextStep, step);
        if (state.check(move))
            break;
        state = state.after(move);
    }
    return state.outcome ? state : state.after(Move::waitUntil(state.thrown.flightTicks));
}

/// Towards the nearest jack, straight and then diagonally; with enough, the shortest way home.
inline std::optional<QPoint> nearestJackStep(const State& state)
{
    if (state.holding() == state.need) {
        const Route home = shortestRoute(state.errand());
        return home.empty() ? std::nullopt : std::optional(home.front());
    }
    QPoint apart(Floor.width(), 0);
    for (int jack = 0; jack < JackCount; ++jack) {
        const Cell cell = state.thrown.jacks[jack];
        if (state.isOnFloor(jack) && stepsBetween(state.hand, cell) < stepsBetween({}, apart))
            apart = cell - state.hand;
    }
    const int distance = stepsBetween({}, apart);
    return QPoint(apart.x() / distance, apart.y() / distance);
}

/// One flight by a simulated imperfect player. Its faults are fixed: the game is tuned to them.
inline State afterImperfectFlight(State state, Random& random)
{
    constexpr Tick Start = (TicksPerSecond + 3) / 4; // 250 ms, rounded up
    constexpr Tick LongestPause = TicksPerSecond / 5;
    constexpr int TurnsPerOvershoot = 5;

    // In Puzzle, hesitating is free and the hand does not run on.
    const bool isTimed = state.pace != Pace::Puzzle;
    Tick delay = isTimed ? Start : 0;
    std::optional<QPoint> heading;
    while (!state.outcome) {
        std::optional<QPoint> step = nearestJackStep(state);
        if (isTimed && step && heading && step != heading) {
            const Move overshoot = Move::stepping(state.nextStep, *heading);
            if (random.below(TurnsPerOvershoot) == 0 && !state.check(overshoot)) {
                state = state.after(overshoot);
                if (state.outcome)
                    break;
                step = nearestJackStep(state);
            }
            delay = random.below(LongestPause + 1);
        }
        const Move move = Move::stepping(state.nextStep + delay, step.value_or(QPoint()));
        state = state.after(step && !state.check(move) ? move
                                                       : Move::waitUntil(state.thrown.flightTicks));
        heading = step;
        delay = 0;
    }
    return state;
}

/// Of the first `throws` throws of deal 1, the percentage that the imperfect player catches.
inline double percentCaught(Pace pace, int level, int throws)
{
    Random random(DealNumber(), Random::Stream::Player, level);
    int caught = 0;
    for (int index = 0; index < throws; ++index) {
        const State start = bounced(dealThrow({}, index, level, pace), level, pace);
        caught += afterImperfectFlight(start, random).outcome == Outcome::Caught ? 1 : 0;
    }
    return 100.0 * caught / throws;
}

} // namespace parlour::jacks::simulated
