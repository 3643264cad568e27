// SPDX-License-Identifier: MIT
#include "model/jacks/coach/chance.h"

#include "model/jacks/hand/aim.h"

#include <cmath>

namespace parlour::jacks {

int nearestJackSteps(Errand errand)
{
    int steps = 0;
    while (!errand.isDone() && errand.jacksWanted() >= 0) {
        const Cells way = wayTo(errand, errand.goal().cell);
        steps += int(way.size());
        errand = afterCells(errand, way);
    }
    return steps;
}

double catchChance(const State& bounced, int steps)
{
    // Fitted to the simulated players. Each goal is another turn at which time can be lost, and
    // even with all the time in the world a hand sometimes touches one jack too many.
    constexpr double Ceiling = 0.975;
    constexpr double Base = -0.4;
    constexpr double PerSpareSecond = 4.3;
    constexpr double PerGoal = -0.14;

    if (steps > bounced.stepsBefore(bounced.thrown.flightTicks))
        return 0;
    if (bounced.pace == Pace::Puzzle)
        return 1;
    const Tick spare = bounced.thrown.flightTicks - steps * bounced.thrown.stepTicks;
    const int goals = bounced.need + bounced.errand().stopCount();
    return Ceiling /
           (1 + std::exp(-Base - PerSpareSecond * spare / TicksPerSecond - PerGoal * goals));
}

} // namespace parlour::jacks
