// SPDX-License-Identifier: MIT
#include "model/jacks/throws/deal.h"

#include "model/core/random.h"
#include "model/jacks/route.h"
#include "model/jacks/throws/tuning.h"

namespace parlour::jacks {
namespace {

/// Any cell of `area` that suits, each with the same chance.
std::optional<Cell> pickCell(Random& random, const QRect& area, const auto& suits)
{
    std::vector<Cell> cells;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (suits(Cell(x, y)))
                cells.emplace_back(x, y);
        }
    }
    return cells.empty() ? std::nullopt : std::optional(random.pick(cells));
}

bool isWithin(tuning::Reach reach, Cell from, Cell to)
{
    return stepsBetween(from, to) >= reach.least && stepsBetween(from, to) <= reach.most;
}

/// The cells of a throw, without its times. None if the first choices left no room for the rest.
std::optional<Throw> scatter(Random& random, RunPlace place)
{
    const QRect inner = Floor.adjusted(1, 1, -1, -1);
    const QRect middle =
        Floor.adjusted(2 * MarkDistance, MarkDistance, -2 * MarkDistance, -MarkDistance);
    const Cell ring = *pickCell(random, middle, [](Cell) { return true; });
    const int radius = tuning::ClusterRadius[place.lap];
    const std::optional<Cell> nearer = pickCell(
        random, inner, [&](Cell cell) { return isWithin(tuning::NearCluster, ring, cell); });
    if (!nearer)
        return std::nullopt;
    const std::optional<Cell> further = pickCell(random, inner, [&](Cell cell) {
        return isWithin(tuning::FarCluster, ring, cell) &&
               stepsBetween(*nearer, cell) > 2 * radius + 1;
    });
    const std::optional<Cell> prop = pickCell(random, inner, [&](Cell cell) {
        if (place.trick() == Trick::AroundTheWorld)
            return qAbs(cell.x() - ring.x()) == MarkDistance &&
                   qAbs(cell.y() - ring.y()) == MarkDistance;
        return isWithin(tuning::PropFromRing, ring, cell) &&
               isWithin(tuning::PropFromCluster, *nearer, cell);
    });
    if (!further || !prop)
        return std::nullopt;

    const int need = tuning::Needs[place.lap][place.stage][place.bounce];
    Throw thrown{
        .landing = ring,
        .fancy = Fancy{.trick = place.trick(),
                       .need = need,
                       .prop = place.trick() == Trick::Plain ? Cell() : *prop,
                       .needBeforePat = place.trick() == Trick::DoubleBounce ? (need + 1) / 2 : 0}};
    thrown.jacks.fill(ring);
    for (int jack = 0; jack < JackCount; ++jack) {
        const Cell centre = jack < std::min(need + 1, tuning::LargestCluster) ? *nearer : *further;
        // Nothing lies on the way round the ring, or under the picture of a prop.
        const std::optional<Cell> cell = pickCell(random, Floor, [&](Cell each) {
            return stepsBetween(centre, each) <= radius &&
                   stepsBetween(ring, each) > MarkDistance && stepsBetween(*prop, each) > 1 &&
                   !thrown.jackAt(each);
        });
        if (!cell)
            return std::nullopt;
        thrown.jacks[jack] = *cell;
    }
    random.shuffle(thrown.jacks); // so that a cluster's colours differ from throw to throw
    return thrown;
}

int stepsAfterFirstStop(Errand errand, const Route& route)
{
    int left = int(route.size());
    for (auto step = route.begin(); errand.stopsMade == 0; ++step, --left)
        errand = errand.after(errand.hand + *step);
    return left;
}

Throw timed(const Errand& errand, const Route& route, RunPlace place, Pace pace)
{
    const tuning::Timing& timing = tuning::Timings[std::size_t(pace)][place.lap];
    const Tick par = int(route.size()) * StepTicks;
    const bool isLesson = place.lap == 0 && place.bounce == 0;
    const Tick margin = par * timing.percentOfPar / 100 + timing.spare +
                        timing.perGoal * (errand.need + errand.stopCount()) +
                        (isLesson && pace != Pace::Puzzle ? tuning::LessonSpare : 0);
    Throw thrown = errand.thrown;
    thrown.flightTicks = par + margin;
    thrown.fancy->lowTicks = par + margin * timing.lowPercent / 100;
    thrown.fancy->lookTicks = isLesson ? 0 : timing.look;
    if (place.trick() == Trick::DoubleBounce)
        thrown.fancy->reboundTicks = stepsAfterFirstStop(errand, route) * StepTicks;
    return thrown;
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

Throw dealFancyThrow(DealNumber deal, int index, RunPlace place, Pace pace)
{
    Random random(deal, Random::Stream::Deal, index);
    while (true) {
        const std::optional<Throw> thrown = scatter(random, place);
        if (!thrown)
            continue;
        const Errand errand{*thrown, thrown->fancy->need};
        if (const std::optional<Route> route = findRoute(errand))
            return timed(errand, *route, place, pace);
    }
}

} // namespace parlour::jacks
