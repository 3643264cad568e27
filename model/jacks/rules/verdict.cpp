// SPDX-License-Identifier: MIT
#include "model/jacks/rules/verdict.h"

#include <utility>

namespace parlour::jacks {
namespace {

constexpr int LadderPoints = 100;    ///< for each jack
constexpr int PlaygroundPoints = 20; ///< for each jack, times the level
constexpr int FanciesPoints = 50;    ///< for each jack and each stop, times the lap

void missBall(State& state)
{
    Progress& player = state.seats[state.turn];
    ++player.misses;
    player.streak = 0;
    if (state.rules == RuleSet::Fancies) {
        if (state.ballsLeft() == 0)
            state.phase = Phase::Lost;
        return;
    }
    player.score = std::max(0, player.score - MissPenalty);
    if (state.rules == RuleSet::Ladder && !state.isPractice)
        player.level = std::max(1, player.level - 1);
    if (state.rules == RuleSet::Playground)
        state.turn = (state.turn + 1) % state.seatCount;
}

void catchFancy(State& state)
{
    Progress& player = state.seats[state.turn];
    const int goals = state.need + state.errand().stopCount();
    state.award =
        Award::ofFancy(FanciesPoints * goals * (state.runPlace().lap + 1),
                       state.thrown.flightTicks - state.lastStep, player.streak, state.isLow);
    player.score += state.award.total();
    ++player.streak;
    ++state.catches;
    player.cleared = state.catches / BouncesPerStage;
    player.level = state.runPlace().stage + 1;
    if (state.catches == state.laps * BouncesPerLap)
        state.phase = Phase::Won;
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
    reward(state);
    Progress& player = state.seats[state.turn];
    const int left = JackCount - state.taken();
    if (state.rules == RuleSet::Contest && left > 0) {
        state.keptFloors[state.turn] = KeptFloor{state.thrown, state.gone | state.held};
        return;
    }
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
    if (player.level == TopLevel)
        state.phase = Phase::Won;
    player.level = std::min(player.level + 1, TopLevel);
}

/// The second player may answer a last bounce with their own, so that going first wins nothing.
void passContestTurn(State& state)
{
    const auto& [first, second] = state.seats;
    const bool isFirstThrough = first.cleared == TopLevel;
    const bool isSecondThrough = second.cleared == TopLevel;
    const bool mayAnswer = state.turn == 0 && second.level == TopLevel;
    if ((isFirstThrough || isSecondThrough) && !mayAnswer) {
        state.phase = Phase::Won;
        state.turn = isSecondThrough && (!isFirstThrough || second.score > first.score) ? 1 : 0;
    } else {
        state.phase = Phase::Ready;
        state.turn = 1 - state.turn;
    }
}

} // namespace

void endFlight(State& state, Outcome outcome)
{
    state.outcome = outcome;
    state.phase = Phase::Ready;
    if (outcome != Outcome::Caught)
        missBall(state);
    else if (state.rules == RuleSet::Fancies)
        catchFancy(state);
    else
        catchBall(state);
    if (state.rules == RuleSet::Contest)
        passContestTurn(state);
}

Outcome outcomeOnLanding(const State& state)
{
    if (state.isHome())
        return Outcome::Caught;
    if (state.awaitsPat())
        return Outcome::NotPatted;
    if (state.hand != state.thrown.landing)
        return Outcome::Dropped;
    return state.holding() < state.need ? Outcome::TooFew : Outcome::TrickUndone;
}

} // namespace parlour::jacks
