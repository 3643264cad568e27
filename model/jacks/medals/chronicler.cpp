// SPDX-License-Identifier: MIT
#include "model/jacks/medals/chronicler.h"

#include "model/jacks/game.h"

#include <algorithm>

namespace parlour::jacks {
namespace {

constexpr int Threes = 3;

/// By the rival if there is one, and otherwise by the pace. Puzzle is on no such scale.
std::optional<Difficulty> ratingOf(const Setup& setup)
{
    if (setup.rival)
        return Difficulty(*setup.rival);
    return setup.pace() == Pace::Puzzle ? std::nullopt : std::optional(Difficulty(setup.pace()));
}

} // namespace

QList<Medal> JacksChronicler::medals() const
{
    return {
        {"jacks-threes", tr("Threesies"),
         tr("Clear the threes, in any game of Jacks but Fancies.")},
        {"jacks-sevens", tr("One Up on Coy"),
         tr("Finish the Ladder's sevens, which its author Coy Ison never did.")},
        {"jacks-clean", tr("Steady Hand"), tr("Finish sevens without a single miss.")},
        {"jacks-expert", tr("Quicksilver"), tr("Finish sevens at the Expert pace.")},
        {"jacks-fancies", tr("Fancy That"), tr("Complete a lap of Fancies, with all five tricks.")},
        {"jacks-contest", tr("King of the Yard"), tr("Beat the Champion in a contest.")}};
}

Notes JacksChronicler::notesOn(const Game& game) const
{
    const auto& jacks = game.as<JacksGame>();
    const Setup& setup = jacks.setup();
    const State& end = jacks.state();
    Notes notes{.difficulty = ratingOf(setup)};
    const QList<Summary::Player> players = game.summary().players;
    for (int seat = 0; seat < players.size() && players.size() > 1; ++seat)
        notes.teams.append({{players[seat].name}, setup.isHuman(seat), players[seat].won});

    const auto earns = [&](const char* medal, bool isMet) {
        if (isMet)
            notes.medals.append(medal);
    };
    int cleared = 0;
    for (int seat = 0; seat < end.seatCount; ++seat)
        cleared = std::max(cleared, setup.isHuman(seat) ? end.seats[seat].cleared : 0);
    const bool isFancies = end.rules == RuleSet::Fancies;
    const bool hasSevens = !isFancies && end.phase == Phase::Won && setup.isHuman(end.turn);
    earns("jacks-threes", !isFancies && cleared >= Threes);
    earns("jacks-sevens", hasSevens && end.rules == RuleSet::Ladder);
    earns("jacks-clean", hasSevens && end.player().misses == 0);
    earns("jacks-expert", hasSevens && end.pace == Pace::Expert);
    earns("jacks-fancies", isFancies && end.catches >= BouncesPerLap);
    earns("jacks-contest", hasSevens && setup.rival == Rival::Champion);
    return notes;
}

} // namespace parlour::jacks
