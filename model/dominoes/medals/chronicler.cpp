// SPDX-License-Identifier: MIT
#include "model/dominoes/medals/chronicler.h"

#include "model/dominoes/game.h"

#include <algorithm>

namespace parlour::dominoes {
namespace {

constexpr int HighFive = 20;

QList<Team> teamsOf(const DominoesGame& game)
{
    const Variant& variant = game.state().variant;
    const QList<Summary::Player> players = game.summary().players;
    QList<Team> teams(variant.sides());
    for (Seat seat = 0; seat < variant.seats; ++seat) {
        Team& team = teams[variant.sideOf(seat)];
        team.names.append(players[seat].name);
        team.hasHuman |= game.isHumanSeat(seat);
        team.won = game.isOver() && players[seat].won;
    }
    return teams;
}

/// Among the computer players who have no person for a partner.
std::optional<Strength> strongestOpponent(const Setup& setup, const Variant& variant)
{
    std::optional<Strength> strongest;
    for (Seat seat = 0; seat < variant.seats; ++seat) {
        const bool isOurs =
            setup.isHuman(seat) || (variant.partners && setup.isHuman(Variant::seatOpposite(seat)));
        if (!isOurs)
            strongest = std::max(strongest.value_or(Strength::Beginner),
                                 strengthOf(setup.seats[seat].player));
    }
    return strongest;
}

/// The most that a person has scored for the ends with one tile.
int bestPlayOf(const DominoesGame& game)
{
    int best = 0;
    for (int position = 0; position < game.position(); ++position) {
        const State& before = game.stateAt(position);
        if (game.isHumanSeat(before.turn)) {
            best = std::max(best, game.stateAt(position + 1).pointsInPlay[before.turn] -
                                      before.pointsInPlay[before.turn]);
        }
    }
    return best;
}

} // namespace

QList<Medal> DominoesChronicler::medals() const
{
    return {{"dominoes-win", tr("Domino!"), tr("Win a game of Dominoes against the computer.")},
            {"dominoes-block", tr("Shut the Door"),
             tr("Lay the tile that blocks a hand, and win that hand.")},
            {"dominoes-expert", tr("Giant Killer"), tr("Win a full match against an expert.")},
            {"dominoes-fives", tr("High Five"), tr("Score 20 or more with one tile in All Fives.")},
            {"dominoes-pub", tr("Pegged Out"),
             tr("Win a full match of Fives and Threes, the pub game.")},
            {"dominoes-latin", tr("Good Partners"),
             tr("Win a full match of the Latin partnership game.")},
            {"dominoes-love", tr("Six Love"), tr("Win a Jamaican match by six hands to none.")}};
}

Notes DominoesChronicler::notesOn(const Game& game) const
{
    const auto& dominoes = game.as<DominoesGame>();
    const Setup& setup = dominoes.setup();
    const State& end = dominoes.state();
    Notes notes{.teams = teamsOf(dominoes)};
    if (const std::optional<Strength> strongest = strongestOpponent(setup, end.variant))
        notes.difficulty = Difficulty(*strongest);
    if (!game.header().deal)
        return notes; // whoever wrote the hands could have chosen them

    const auto earns = [&](const char* medal, bool isMet) {
        if (isMet)
            notes.medals.append(medal);
    };
    const bool isWon = game.summary().outcome == Summary::Outcome::Won;
    const bool isMatchWon = isWon && end.variant.target >= end.variant.usualTarget();
    const bool isComputerBeaten = std::ranges::any_of(
        notes.teams, [](const Team& team) { return !team.hasHuman && !team.won; });
    const RuleSet rules = end.variant.rules;
    earns("dominoes-win", isWon && isComputerBeaten);
    earns("dominoes-block", std::ranges::any_of(dominoes.states(), [&](const State& state) {
              return state.ending == Ending::Blocked && setup.isHuman(state.lastToLay) &&
                     state.winner && state.variant.isSameSide(*state.winner, state.lastToLay);
          }));
    earns("dominoes-expert", isMatchWon && notes.difficulty == Difficulty::Hard);
    earns("dominoes-fives", rules == RuleSet::Fives && bestPlayOf(dominoes) >= HighFive);
    earns("dominoes-pub", isMatchWon && rules == RuleSet::FivesAndThrees);
    earns("dominoes-latin", isMatchWon && rules == RuleSet::Latin);
    earns("dominoes-love", isMatchWon && rules == RuleSet::Jamaican &&
                               end.variant.award() == Award::OnePoint &&
                               std::ranges::min(end.scores) == 0);
    return notes;
}

} // namespace parlour::dominoes
