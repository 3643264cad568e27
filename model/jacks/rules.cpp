// SPDX-License-Identifier: MIT
#include "model/jacks/rules.h"

#include "model/jacks/rules/verdict.h"

#include <algorithm>
#include <utility>

namespace parlour::jacks {
namespace {

constexpr Tick LastMomentTicks = TicksPerSecond * 3 / 10;

bool isPossible(const Throw& thrown)
{
    const auto liesWell = [&](Cell cell) {
        return Floor.contains(cell) && cell != thrown.landing &&
               std::ranges::count(thrown.jacks, cell) == 1;
    };
    return std::ranges::all_of(thrown.jacks, liesWell) && Floor.contains(thrown.landing) &&
           thrown.stepTicks > 0 && thrown.flightTicks > 0;
}

bool isTrickPossible(const Throw& thrown)
{
    const Fancy& fancy = *thrown.fancy;
    if (fancy.need < 1 || fancy.need > JackCount || fancy.lowTicks <= fancy.reboundTicks ||
        fancy.lowTicks > thrown.flightTicks)
        return false;
    if (fancy.trick == Trick::DoubleBounce &&
        (fancy.needBeforePat < 1 || fancy.needBeforePat >= fancy.need))
        return false;
    const Errand errand{thrown, fancy.need};
    for (int stop = 0; stop < errand.stopCount(); ++stop) {
        const Cell cell = errand.placeOf(stop);
        if (!Floor.contains(cell) || cell == thrown.landing || thrown.jackAt(cell))
            return false;
    }
    return true;
}

std::optional<Fault> checkThrow(const State& state, const Throw& thrown)
{
    if (!isPossible(thrown))
        return Fault::ImpossibleThrow;
    if (thrown.fancy.has_value() != (state.rules == RuleSet::Fancies) ||
        thrown.trick() != state.runPlace().trick())
        return Fault::WrongTrick;
    if (thrown.fancy && !isTrickPossible(thrown))
        return Fault::ImpossibleTrick;
    return std::nullopt;
}

std::optional<Fault> checkBounce(const State& state, const Move& move)
{
    if (state.rules == RuleSet::Fancies ? move.flightTicks.has_value() : move.isLow)
        return Fault::WrongBounce;
    if (move.flightTicks && *move.flightTicks <= 0)
        return Fault::ImpossibleThrow;
    return std::nullopt;
}

void forgetFlight(State& state)
{
    state.held = state.stowed = {};
    state.steps = state.stopsMade = 0;
    state.lastStep = state.nextStep = state.lastStop = 0;
    state.isLow = false;
    state.outcome.reset();
    state.award = {};
}

void layFloor(State& state, const Throw& thrown, JackSet gone)
{
    forgetFlight(state);
    state.phase = Phase::Thrown;
    state.floorSeat = state.turn;
    state.thrown = thrown;
    state.gone = gone;
    state.need =
        thrown.fancy ? thrown.fancy->need : std::min(state.level(), JackCount - state.taken());
    state.hand = thrown.landing;
}

void takeStep(State& state, const Move& move)
{
    const Errand errand = state.errand().after(state.hand + move.step);
    state.hand = errand.hand;
    state.held = errand.held;
    if (std::exchange(state.stopsMade, errand.stopsMade) < errand.stopsMade) {
        state.lastStop = move.tick;
        if (state.thrown.trick() == Trick::Basket || state.thrown.trick() == Trick::Pen)
            state.stowed = state.held;
    }
    ++state.steps;
    state.lastStep = move.tick;
    state.nextStep = move.tick + state.thrown.stepTicks;
    if (errand.jacksWanted() < 0)
        endFlight(state, Outcome::TooMany);
}

} // namespace

State State::start(DealNumber deal, const Setup& setup)
{
    State state{deal, setup.category.rules, setup.pace(), setup.practiceLevel.has_value(),
                int(setup.names.size())};
    state.laps = setup.category.isOneLap ? 1 : LapCount;
    state.need = setup.practiceLevel.value_or(1);
    state.seats.fill({.level = state.need});
    if (state.rules == RuleSet::Fancies)
        state.catches = (state.level() - 1) * BouncesPerStage;
    return state;
}

bool State::isLastMomentCatch() const
{
    const Tick moment = pace == Pace::Puzzle ? thrown.stepTicks : LastMomentTicks;
    return outcome == Outcome::Caught && thrown.flightTicks - lastStep <= moment;
}

Tick State::deadline() const
{
    return thrown.flightTicks - (awaitsPat() ? thrown.fancy->reboundTicks : 0);
}

Arc State::arc() const
{
    if (thrown.trick() != Trick::DoubleBounce)
        return {thrown.landing, thrown.landing, 0, deadline()};
    if (awaitsPat())
        return {thrown.landing, thrown.fancy->prop, 0, deadline()};
    return {thrown.fancy->prop, thrown.landing, lastStop, deadline()};
}

std::optional<Tick> State::lookTicks() const
{
    if (phase != Phase::Thrown || pace == Pace::Puzzle || !thrown.fancy ||
        thrown.fancy->lookTicks == 0)
        return std::nullopt;
    return thrown.fancy->lookTicks;
}

int State::stepsBefore(Tick tick) const
{
    return std::max(0, tick - nextStep + thrown.stepTicks - 1) / thrown.stepTicks;
}

bool State::canStillCatch() const
{
    const std::optional<Route> route = findRoute(errand());
    return route && int(route->size()) <= stepsBefore(thrown.flightTicks);
}

Errand State::errand() const
{
    return {thrown, need,  hand,      held,
            gone,   Floor, stopsMade, awaitsPat() ? std::optional(stepsLeft()) : std::nullopt};
}

Route State::parRoute() const
{
    State start = *this;
    forgetFlight(start);
    start.hand = thrown.landing;
    return shortestRoute(start.errand());
}

std::optional<Fault> State::check(const Move& move) const
{
    using enum Move::Kind;
    if (phase == Phase::Ready && move.kind == (keptFloors[turn] ? Resume : Throw))
        return move.kind == Throw ? checkThrow(*this, move.thrown) : std::nullopt;
    if (phase == Phase::Thrown && move.kind == Bounce)
        return checkBounce(*this, move);
    if (phase != Phase::InFlight || (move.kind != Step && move.kind != Wait))
        return Fault::OutOfOrder;

    const bool isStep = move.kind == Step;
    if (move.tick < (isStep ? nextStep : now + 1))
        return Fault::TooSoon;
    if (move.tick > deadline() - (isStep ? 1 : 0))
        return Fault::TooLate;
    if (isStep && !Floor.contains(hand + move.step))
        return Fault::IntoWall;
    return std::nullopt;
}

Move State::plainMove() const
{
    if (phase == Phase::InFlight)
        return Move::waitUntil(deadline());
    if (phase == Phase::Thrown)
        return gone.none() ? Move::bounce() : Move::bounce(flightFor(pace, int(parRoute().size())));
    if (keptFloors[turn])
        return Move::resume();
    return Move::throwing(rules == RuleSet::Fancies ? dealFancyThrow(deal, throws, runPlace(), pace)
                                                    : dealThrow(deal, throws, level(), pace));
}

std::vector<Move> State::legalMoves() const
{
    if (isOver())
        return {};
    std::vector<Move> moves = {plainMove()};
    if (!check(Move::lowBounce()))
        moves.push_back(Move::lowBounce());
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
        ++next.throws;
        layFloor(next, move.thrown, {});
        break;
    case Move::Kind::Resume:
        layFloor(next, keptFloors[turn]->thrown, keptFloors[turn]->gone);
        next.keptFloors[turn].reset();
        break;
    case Move::Kind::Bounce:
        forgetFlight(next);
        next.phase = Phase::InFlight;
        next.isLow = move.isLow;
        next.thrown.flightTicks =
            move.isLow ? thrown.fancy->lowTicks : move.flightTicks.value_or(thrown.flightTicks);
        break;
    case Move::Kind::Step:
        takeStep(next, move);
        break;
    case Move::Kind::Wait:
        next.nextStep = std::max(nextStep, move.tick);
        if (move.tick == deadline())
            endFlight(next, outcomeOnLanding(next));
        break;
    }
    return next;
}

} // namespace parlour::jacks
