// SPDX-License-Identifier: MIT
#include "model/jacks/coach/finding.h"

#include "model/jacks/hand/aim.h"

#include <span>

namespace parlour::jacks {
namespace {

using FindingKind = Finding::Kind;
/// The positions from one jack or stop to the next, or to the end of the flight.
using Leg = std::span<const State>;

/// Nobody starts sooner than this after the bounce.
constexpr Tick HumanStart = TicksPerSecond / 5;

bool hasAdvanced(const State& from, const State& to)
{
    return from.held != to.held || from.stopsMade != to.stopsMade;
}

std::vector<Leg> legsOf(const Attempt& attempt)
{
    std::vector<Leg> legs;
    const Leg all = Leg(attempt.states).subspan(1, attempt.states.size() - 2);
    for (std::size_t start = 0, end = 1; end < all.size(); ++end) {
        if (hasAdvanced(all[start], all[end]) || end + 1 == all.size()) {
            legs.push_back(all.subspan(start, end - start + 1));
            start = end;
        }
    }
    return legs;
}

/// Without the deadline for the pat, so that a late hand still has a route to compare.
Errand untimed(const State& state)
{
    Errand errand = state.errand();
    errand.stepsToPat.reset();
    return errand;
}

/// The first jack that the route takes.
Cell firstJackOf(const Errand& errand, const Route& route)
{
    Cell cell = errand.hand;
    for (auto step = route.begin(); step != route.end() && !errand.hasJackAt(cell); ++step)
        cell += *step;
    return cell;
}

/// What the choice of the jack at the end of the leg cost, had the hand gone straight to it.
std::optional<Finding> choiceIn(Leg leg)
{
    if (leg.front().held == leg.back().held)
        return std::nullopt;
    const Errand before = untimed(leg.front());
    const Cell jack = leg.back().hand;
    const std::optional<Route> best = findRoute(before);
    const std::optional<Route> rest = findRoute(untimed(leg.back()));
    if (!best || !rest)
        return std::nullopt;
    const int extra = int(wayTo(before, jack).size() + rest->size()) - int(best->size());
    if (extra <= 0)
        return std::nullopt;
    const Cell better = firstJackOf(before, *best);
    const bool isFarFirst =
        before.held.none() && stepsBetween(before.hand, jack) > stepsBetween(before.hand, better);
    return Finding{isFarFirst ? FindingKind::FarJackFirst : FindingKind::WrongJack,
                   extra * before.thrown.stepTicks, jack, better};
}

/// What the hand reached or, if it ran out of time, what it had come furthest towards.
Cell targetOf(Leg leg)
{
    const Errand errand = leg.front().errand();
    if (hasAdvanced(leg.front(), leg.back()))
        return leg.back().hand;
    const auto gain = [&](Cell cell) {
        return stepsBetween(errand.hand, cell) - stepsBetween(leg.back().hand, cell);
    };
    Cell target = errand.goal().cell;
    for (const Cell jack : errand.thrown.jacks) {
        if (errand.wants(jack) && gain(jack) > gain(target))
            target = jack;
    }
    return target;
}

/// The steps of the leg that brought the hand no nearer.
std::optional<Finding> wanderingIn(Leg leg)
{
    const Cell target = targetOf(leg);
    const Distances distances(leg.front().errand(), target);
    const auto left = [&](const State& state) { return distances.from(state.hand).value_or(0); };
    const int steps = leg.back().steps - leg.front().steps;
    const int extra = steps + left(leg.back()) - left(leg.front());
    if (extra <= 0 || !distances.from(leg.front().hand))
        return std::nullopt;

    const auto isDiagonal = [](const State& one, const State& next) {
        return (next.hand - one.hand).manhattanLength() == 2;
    };
    const bool isSquare = std::ranges::adjacent_find(leg, isDiagonal) == leg.end() &&
                          steps == (leg.back().hand - leg.front().hand).manhattanLength() &&
                          steps - stepsBetween(leg.front().hand, leg.back().hand) >= extra;
    FindingKind kind = isSquare ? FindingKind::NoDiagonals : FindingKind::Detour;
    for (std::size_t index = 2; index < leg.size(); ++index) {
        if (left(leg[index - 1]) <= 1 && left(leg[index]) > left(leg[index - 1])) {
            kind = target == leg.front().thrown.landing ? FindingKind::OvershotRing
                                                        : FindingKind::Overshot;
        }
    }
    return Finding{kind, extra * leg.front().thrown.stepTicks, target};
}

/// The longest pause if it stands out, and otherwise all of them together.
std::optional<Finding> pausesIn(const Attempt& attempt)
{
    Finding longest{FindingKind::StoodStill};
    Finding all{FindingKind::Hesitated};
    Tick free = 0;
    const auto note = [&](const State& still, Tick until) {
        const Tick pause = until - free;
        if (pause <= (still.steps == 0 ? HumanStart : 0) || still.isHome())
            return;
        all.lost += pause;
        ++all.count;
        if (pause > longest.lost) {
            longest = {still.steps == 0 ? FindingKind::SlowStart : FindingKind::StoodStill, pause,
                       still.hand};
        }
    };
    for (std::size_t index = 2; index < attempt.states.size(); ++index) {
        const State& state = attempt.states[index];
        if (state.steps > attempt.states[index - 1].steps) {
            note(attempt.states[index - 1], state.lastStep);
            free = state.nextStep;
        }
    }
    note(attempt.last(), attempt.end().now);
    if (all.count == 0 || attempt.bounced().pace == Pace::Puzzle)
        return std::nullopt;
    return 2 * longest.lost >= all.lost ? longest : all;
}

Finding extraJackIn(const Attempt& attempt)
{
    const State& last = attempt.last();
    const Cell jack = attempt.end().hand;
    if (last.holding() < last.need)
        return {FindingKind::TookTooSoon, 0, jack};
    const State& earlier = attempt.states[attempt.states.size() - 3];
    return {earlier.held != last.held ? FindingKind::RanOn : FindingKind::TouchedExtra, 0, jack};
}

std::optional<Finding> causeOfMiss(const Attempt& attempt)
{
    const State& last = attempt.last();
    if (attempt.end().outcome == Outcome::TooMany)
        return extraJackIn(attempt);
    // A hand that only happened to be crossing the ring was late, and not mistaken.
    const bool hasWaited =
        last.steps > 0 && attempt.end().now - last.lastStep > 3 * last.thrown.stepTicks;
    if (hasWaited && last.hand == last.thrown.landing) {
        const int missing = last.errand().jacksWanted();
        return Finding{missing > 0 ? FindingKind::TooFew : FindingKind::LeftOutStop,
                       0,
                       last.goal().cell,
                       {},
                       missing};
    }
    if (last.pace == Pace::Puzzle && last.canStillCatch())
        return Finding{FindingKind::GaveUp, 0, last.hand};

    State higher = last;
    higher.thrown.flightTicks = attempt.thrown().thrown.flightTicks;
    higher.nextStep = std::max(last.nextStep, attempt.end().now);
    if (last.isLow && higher.canStillCatch())
        return Finding{FindingKind::LowBounce, higher.thrown.flightTicks - last.thrown.flightTicks};
    return std::nullopt;
}

} // namespace

std::optional<Finding> mainFinding(const Attempt& attempt)
{
    if (attempt.end().isMissed()) {
        if (const std::optional<Finding> cause = causeOfMiss(attempt))
            return cause;
    }
    std::optional<Finding> worst;
    const auto consider = [&](const std::optional<Finding>& finding) {
        if (finding && finding->lost >= (worst ? worst->lost + 1 : StepTicks))
            worst = finding;
    };
    for (const Leg leg : legsOf(attempt)) {
        consider(choiceIn(leg));
        consider(wanderingIn(leg));
    }
    // Outside Fancies a catch scores by its steps, however long they took.
    if (attempt.end().isMissed() || attempt.end().rules == RuleSet::Fancies)
        consider(pausesIn(attempt));
    return worst;
}

int stepsLostToChoice(const Attempt& attempt)
{
    Tick lost = 0;
    for (const Leg leg : legsOf(attempt))
        lost += choiceIn(leg).value_or(Finding()).lost;
    return lost / attempt.bounced().thrown.stepTicks;
}

} // namespace parlour::jacks
