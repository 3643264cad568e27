// SPDX-License-Identifier: MIT
#include "model/golf/medals/chronicler.h"

#include "model/golf/courses/course.h"
#include "model/golf/deals.h"
#include "model/golf/game.h"
#include "model/golf/players/solver.h"

#include <algorithm>

namespace parlour::golf {
namespace {

constexpr int LongRun = 12;

/// The courses fall into thirds. A plain round has deals of every kind, and so no rating.
std::optional<Difficulty> ratingOf(const GolfGame& game)
{
    const State& start = game.stateAt(0);
    if (const Course* course = start.course())
        return Difficulty(3 * (course - Course::all().data()) / std::ssize(Course::all()));
    if (start.round || (!game.state().isWon() && !solve(start).isWinnable()))
        return std::nullopt;
    const DealChoice rating = difficultyOf(start);
    return rating == DealChoice::Easy     ? Difficulty::Easy
           : rating == DealChoice::Medium ? Difficulty::Medium
                                          : Difficulty::Hard;
}

} // namespace

QList<Medal> GolfChronicler::medals() const
{
    return {
        {"golf-clear", tr("Clean Sweep"), tr("Clear all the columns of a deal.")},
        {"golf-run", tr("Long Drive"), tr("Play twelve cards in a row without turning the stock.")},
        {"golf-hard", tr("Out of the Rough"), tr("Win a single deal that is rated hard.")},
        {"golf-strict", tr("By the Book"),
         tr("Win a single deal under the Strict rules, where nothing fits on a king.")},
        {"golf-round", tr("On Par"), tr("Finish a round of nine holes at par or better.")},
        {"golf-course", tr("Club Member"), tr("Finish a course with bronze or better.")},
        {"golf-gold", tr("Course Record"), tr("Finish a course with gold.")}};
}

Notes GolfChronicler::notesOn(const Game& game) const
{
    const auto& golf = game.as<GolfGame>();
    const State& end = golf.state();
    // A board that was typed in may have been made to be easy.
    if (!golf.setup().deal || golf.setup().player)
        return {};

    Notes notes{.difficulty = ratingOf(golf)};
    const auto earns = [&](const char* medal, bool isMet) {
        if (isMet)
            notes.medals.append(medal);
    };
    const bool isDealWon = !end.round && end.isWon();
    earns("golf-clear", std::ranges::any_of(golf.states(), &State::isWon));
    earns("golf-run", std::ranges::any_of(golf.states(),
                                          [](const State& state) { return state.run >= LongRun; }));
    earns("golf-hard", isDealWon && notes.difficulty == Difficulty::Hard);
    earns("golf-strict", isDealWon && end.seen.rules == RuleSet::Strict);
    earns("golf-round", end.round && end.isOver() && end.overPar() <= 0);
    earns("golf-course", medalOf(end).has_value());
    earns("golf-gold", medalOf(end) == Course::Medal::Gold);
    return notes;
}

} // namespace parlour::golf
