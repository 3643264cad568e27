// SPDX-License-Identifier: MIT
#include "model/jacks/players.h"

#include "model/core/random.h"
#include "model/jacks/route.h"

namespace parlour::jacks {
namespace {

struct Skill {
    int missPercent; ///< of all bounces, and then more for each jack that is needed
    int missPercentPerJack;
    int strayPercent; ///< of steps
    Tick hesitation;  ///< at the bounce, and half as long on each jack
    Tick drag;        ///< on every step
};

// In the order of Rival.
constexpr std::array Skills = {Skill{4, 7, 12, 40, 5}, Skill{1, 4, 6, 32, 3},
                               Skill{0, 2, 2, 22, 1}};

enum class Blunder : std::uint8_t { None, TooSlow, OneTooMany };

/// Throws are numbered, and the jacks that are gone tell a throw's bounces apart.
Random randomFor(const State& state, int draw)
{
    const Random flight(state.deal, Random::Stream::Player, state.throws);
    return Random(Random(flight).next() + state.gone.to_ulong() * 0x10000 + draw);
}

Blunder blunderOf(const State& state, const Skill& skill)
{
    Random random = randomFor(state, 0);
    if (random.below(100) >= skill.missPercent + skill.missPercentPerJack * state.need)
        return Blunder::None;
    // With much time to spare, being late would look like dawdling on purpose.
    const bool isTight = state.pace == Pace::Standard || state.pace == Pace::Expert;
    const bool hasSpareJack = int(state.gone.count()) + state.need < JackCount;
    return hasSpareJack && (!isTight || random.below(2) == 0) ? Blunder::OneTooMany
                                                              : Blunder::TooSlow;
}

/// How long the hand could stand still and yet finish a route of this many steps.
Tick slackFor(const State& state, int steps)
{
    return state.deadline() - 1 - state.nextStep - (steps - 1) * state.thrown.stepTicks;
}

/// A step a little to the side of `step`, if the ball can be caught after it.
std::optional<Move> strayFrom(const State& state, QPoint step, Random& random)
{
    std::vector<QPoint> beside;
    for (const QPoint other : Steps) {
        if ((other - step).manhattanLength() == 1)
            beside.push_back(other);
    }
    const Move move = Move::stepping(state.nextStep, random.pick(beside));
    if (state.check(move) || !state.after(move).canStillCatch())
        return std::nullopt;
    return move;
}

} // namespace

Move parMove(const State& state)
{
    if (state.phase != Phase::InFlight)
        return state.plainMove();
    const Route route = shortestRoute(state.errand());
    if (route.empty() || state.nextStep >= state.deadline())
        return state.plainMove();
    return Move::stepping(state.nextStep, route.front());
}

Move rivalMove(const State& state, Rival rival)
{
    if (state.phase != Phase::InFlight)
        return state.plainMove();
    const Skill& skill = Skills[std::size_t(rival)];
    const Blunder blunder = blunderOf(state, skill);
    Errand errand = state.errand();
    errand.need += blunder == Blunder::OneTooMany ? 1 : 0;
    const Route route = shortestRoute(errand);
    if (route.empty())
        return state.plainMove();

    Random random = randomFor(state, 1 + state.steps);
    if (blunder == Blunder::None && state.steps > 0 && random.below(100) < skill.strayPercent) {
        if (const std::optional<Move> stray = strayFrom(state, route.front(), random))
            return *stray;
    }

    const int steps = int(route.size());
    const Tick slack = std::max(0, slackFor(state, steps));
    Tick delay = 0;
    if (blunder == Blunder::TooSlow) {
        delay = slack / steps + 1;
    } else if (state.pace != Pace::Puzzle) {
        const Tick pause = state.steps == 0                  ? skill.hesitation
                           : state.thrown.jackAt(state.hand) ? skill.hesitation / 2
                                                             : 0;
        delay = std::min(pause + random.below(skill.drag + 1), slack / 3);
    }
    const Move move = Move::stepping(state.nextStep + delay, route.front());
    return state.check(move) ? state.plainMove() : move;
}

} // namespace parlour::jacks
