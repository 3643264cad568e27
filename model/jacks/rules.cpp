// SPDX-License-Identifier: MIT
#include "model/jacks/rules.h"

#include "model/core/random.h"
#include "model/jacks/route.h"

#include <algorithm>

namespace parlour::jacks {
namespace {

bool isPossible(const Throw& thrown)
{
    const auto liesWell = [&](Cell cell) {
        return Floor.contains(cell) && cell != thrown.landing &&
               std::ranges::count(thrown.jacks, cell) == 1;
    };
    return std::ranges::all_of(thrown.jacks, liesWell) && Floor.contains(thrown.landing) &&
           thrown.stepTicks > 0 && thrown.flightTicks > 0;
}

void conclude(State& state, Outcome outcome)
{
    state.outcome = outcome;
    state.phase = Phase::Ready;
    if (outcome != Outcome::Caught) {
        ++state.misses;
        state.level = std::max(1, state.level - 1);
        return;
    }
    state.cleared = std::max(state.cleared, state.level);
    if (state.level == TopLevel)
        state.phase = Phase::Won;
    else
        ++state.level;
}

Outcome landingOf(const State& state)
{
    if (state.hand != state.thrown.landing)
        return Outcome::Dropped;
    return state.holding() < state.level ? Outcome::TooFew : Outcome::Caught;
}

} // namespace

Throw dealThrow(DealNumber deal, int index, int level)
{
    Random random(deal, Random::Stream::Deal, index);
    Throw thrown;
    thrown.jacks.fill(thrown.landing);
    for (Cell& place : thrown.jacks) {
        Cell cell = thrown.landing;
        while (cell == thrown.landing || thrown.jackAt(cell))
            cell = {random.below(Floor.width()), random.below(Floor.height())};
        place = cell;
    }
    const auto par = Tick(shortestRoute(thrown, level, thrown.landing).size());
    thrown.flightTicks = par * thrown.stepTicks * 14 / 10 + TicksPerSecond;
    return thrown;
}

std::optional<Fault> State::check(const Move& move) const
{
    const Phase needed = move.kind == Move::Kind::Throw    ? Phase::Ready
                         : move.kind == Move::Kind::Bounce ? Phase::Thrown
                                                           : Phase::InFlight;
    if (phase != needed)
        return Fault::OutOfOrder;
    if (move.kind == Move::Kind::Throw && !isPossible(move.thrown))
        return Fault::ImpossibleThrow;
    if (phase != Phase::InFlight)
        return std::nullopt;

    const bool isStep = move.kind == Move::Kind::Step;
    if (move.tick < (isStep ? nextStep : now + 1))
        return Fault::TooSoon;
    if (move.tick > thrown.flightTicks - (isStep ? 1 : 0))
        return Fault::TooLate;
    if (isStep && !Floor.contains(hand + move.step))
        return Fault::IntoWall;
    return std::nullopt;
}

std::vector<Move> State::legalMoves() const
{
    switch (phase) {
    case Phase::Ready:
        return {Move::throwing(nextThrow())};
    case Phase::Thrown:
        return {Move::bounce()};
    case Phase::Won:
        return {};
    case Phase::InFlight:
        break;
    }
    std::vector<Move> moves = {Move::waitUntil(thrown.flightTicks)};
    for (const QPoint step : Steps) {
        if (const Move move = Move::stepping(nextStep, step); !check(move))
            moves.push_back(move);
    }
    return moves;
}

State State::after(const Move& move) const
{
    State next = *this;
    next.now = move.tick;
    switch (move.kind) {
    case Move::Kind::Throw:
        next.phase = Phase::Thrown;
        ++next.throws;
        next.thrown = move.thrown;
        next.hand = move.thrown.landing;
        next.held.reset();
        next.nextStep = 0;
        next.outcome.reset();
        break;
    case Move::Kind::Bounce:
        next.phase = Phase::InFlight;
        break;
    case Move::Kind::Step:
        next.hand += move.step;
        next.nextStep = move.tick + thrown.stepTicks;
        if (const std::optional<int> jack = thrown.jackAt(next.hand))
            next.held.set(*jack);
        if (next.holding() > level)
            conclude(next, Outcome::TooMany);
        break;
    case Move::Kind::Wait:
        next.nextStep = std::max(nextStep, move.tick);
        if (move.tick == thrown.flightTicks)
            conclude(next, landingOf(next));
        break;
    }
    return next;
}

} // namespace parlour::jacks
