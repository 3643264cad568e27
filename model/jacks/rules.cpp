// SPDX-License-Identifier: MIT
#include "model/jacks/rules.h"

#include "model/core/random.h"

#include <algorithm>
#include <utility>

namespace parlour::jacks {
namespace {

constexpr Tick LastMomentTicks = TicksPerSecond * 3 / 10;
constexpr int LadderPoints = 100;    ///< for each jack
constexpr int PlaygroundPoints = 20; ///< for each jack, times the level

bool isPossible(const Throw& thrown)
{
    const auto liesWell = [&](Cell cell) {
        return Floor.contains(cell) && cell != thrown.landing &&
               std::ranges::count(thrown.jacks, cell) == 1;
    };
    return std::ranges::all_of(thrown.jacks, liesWell) && Floor.contains(thrown.landing) &&
           thrown.stepTicks > 0 && thrown.flightTicks > 0;
}

void miss(State& state, Outcome outcome)
{
    state.outcome = outcome;
    state.phase = Phase::Ready;
    Progress& player = state.seats[state.turn];
    ++player.misses;
    player.streak = 0;
    player.score = std::max(0, player.score - MissPenalty);
    if (state.rules == RuleSet::Ladder && !state.isPractice)
        player.level = std::max(1, player.level - 1);
    state.turn = (state.turn + 1) % state.seatCount;
}

/// Only new ground scores, so that nothing is gained by going over the old again.
void reward(State& state)
{
    Progress& player = state.seats[state.turn];
    const int taken = state.taken();
    if (player.level > player.cleared && taken > player.paid) {
        const int each =
            state.rules == RuleSet::Ladder ? LadderPoints : PlaygroundPoints * player.level;
        state.award =
            Award::of(each * state.need, state.steps - int(state.parRoute().size()), player.streak);
        player.score += state.award.total();
        player.paid = taken;
    }
    ++player.streak;
}

void catchBall(State& state)
{
    state.outcome = Outcome::Caught;
    reward(state);
    Progress& player = state.seats[state.turn];
    const int left = JackCount - state.taken();
    if (state.rules == RuleSet::Playground && left > 0) {
        state.gone |= std::exchange(state.held, {});
        state.need = std::min(player.level, left);
        state.phase = Phase::Thrown;
        return;
    }
    if (player.level > player.cleared) {
        player.cleared = player.level;
        player.paid = 0;
    }
    state.phase = player.level == TopLevel ? Phase::Won : Phase::Ready;
    player.level = std::min(player.level + 1, TopLevel);
}

void land(State& state)
{
    if (state.isHome())
        catchBall(state);
    else
        miss(state, state.hand == state.thrown.landing ? Outcome::TooFew : Outcome::Dropped);
}

void forgetFlight(State& state)
{
    state.steps = 0;
    state.lastStep = state.nextStep = 0;
    state.outcome.reset();
    state.award = {};
}

} // namespace

Throw dealThrow(DealNumber deal, int index, int level, Pace pace)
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
    thrown.flightTicks = flightFor(pace, int(shortestRoute({thrown, level}).size()));
    return thrown;
}

State State::start(DealNumber deal, const Setup& setup)
{
    State state{deal, setup.category.rules, setup.pace(), setup.practiceLevel.has_value(),
                int(setup.names.size())};
    state.need = setup.practiceLevel.value_or(1);
    state.seats.fill({.level = state.need});
    return state;
}

bool State::hasJackAt(Cell cell) const
{
    const std::optional<int> jack = thrown.jackAt(cell);
    return jack && isOnFloor(*jack);
}

bool State::isLastMomentCatch() const
{
    const Tick moment = pace == Pace::Puzzle ? thrown.stepTicks : LastMomentTicks;
    return outcome == Outcome::Caught && thrown.flightTicks - lastStep <= moment;
}

int State::stepsLeft() const
{
    return std::max(0, thrown.flightTicks - nextStep + thrown.stepTicks - 1) / thrown.stepTicks;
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
    if (move.flightTicks && *move.flightTicks <= 0)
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

Move State::plainMove() const
{
    if (phase == Phase::Ready)
        return Move::throwing(dealThrow(deal, throws, level(), pace));
    if (phase == Phase::InFlight)
        return Move::waitUntil(thrown.flightTicks);
    return gone.none() ? Move::bounce() : Move::bounce(flightFor(pace, int(parRoute().size())));
}

std::vector<Move> State::legalMoves() const
{
    if (isOver())
        return {};
    std::vector<Move> moves = {plainMove()};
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
        next.need = level();
        next.hand = move.thrown.landing;
        next.held = next.gone = {};
        forgetFlight(next);
        break;
    case Move::Kind::Bounce:
        next.phase = Phase::InFlight;
        next.thrown.flightTicks = move.flightTicks.value_or(thrown.flightTicks);
        forgetFlight(next);
        break;
    case Move::Kind::Step:
        next.hand += move.step;
        ++next.steps;
        next.lastStep = move.tick;
        next.nextStep = move.tick + thrown.stepTicks;
        if (hasJackAt(next.hand))
            next.held.set(*thrown.jackAt(next.hand));
        if (next.holding() > need)
            miss(next, Outcome::TooMany);
        break;
    case Move::Kind::Wait:
        next.nextStep = std::max(nextStep, move.tick);
        if (move.tick == thrown.flightTicks)
            land(next);
        break;
    }
    return next;
}

} // namespace parlour::jacks
