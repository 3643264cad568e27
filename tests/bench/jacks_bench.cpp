// SPDX-License-Identifier: MIT
// jacks_bench routes [THROWS]: times the par route and plays it at every pace. Exits with 1 if it
// ever fails.
#include "tests/bench/thread_time.h"
#include "tests/support/jacks_players.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>

using namespace parlour;
using namespace parlour::jacks;

namespace {

/// Every bounce of a playground throw. Each group is a random one, so any jacks may be left.
bool isEveryBounceWinnable(const Throw& thrown, int level, Pace pace, Random& random)
{
    State state = simulated::bounced(thrown, level, pace, RuleSet::Playground);
    state.seats[0].cleared = TopLevel; // which spares the search that scoring makes
    while (simulated::afterRoute(state, state.parRoute()).outcome == Outcome::Caught) {
        while (state.holding() < state.need) {
            if (const int jack = random.below(JackCount); state.isOnFloor(jack))
                state.held.set(jack);
        }
        state = state.after(Move::waitUntil(state.thrown.flightTicks));
        if (state.phase != Phase::Thrown)
            return true;
        state = state.after(state.legalMoves().front());
    }
    return false;
}

int routes(int throws)
{
    std::puts("level  median par  median ms  slowest ms (cpu, wall)  ladder won  playground won");
    Random random(1);
    bool isAllWon = true;
    for (int level = 1; level <= TopLevel; ++level) {
        std::vector<double> times;
        std::vector<int> pars;
        double slowestWall = 0;
        int won = 0;
        int cleared = 0;
        for (int index = 0; index < throws; ++index) {
            Route route;
            for (const Pace pace : Paces) {
                const Throw thrown = dealThrow({}, index, level, pace);
                if (route.empty()) {
                    QElapsedTimer wall;
                    wall.start();
                    const double before = test::threadMilliseconds();
                    route = shortestRoute({thrown, level});
                    times.push_back(test::threadMilliseconds() - before);
                    slowestWall = std::max(slowestWall, double(wall.nsecsElapsed()) / 1e6);
                    pars.push_back(int(route.size()));
                }
                State start = simulated::bounced(thrown, level, pace);
                start.seats[0].cleared = TopLevel;
                won += simulated::afterRoute(start, route).outcome == Outcome::Caught ? 1 : 0;
                if (pace == Paces[index % Paces.size()])
                    cleared += isEveryBounceWinnable(thrown, level, pace, random) ? 1 : 0;
            }
        }
        std::ranges::sort(times);
        std::ranges::sort(pars);
        const int played = throws * int(Paces.size());
        std::printf("%5d %11d %10.3f %11.3f %10.3f %8d/%d %8d/%d\n", level, pars[throws / 2],
                    times[throws / 2], times.back(), slowestWall, won, played, cleared, throws);
        isAllWon &= won == played && cleared == throws;
    }
    return isAllWon ? 0 : 1;
}

} // namespace

int main(int argc, char* argv[])
{
    const QByteArray what = argc > 1 ? argv[1] : "";
    const int throws = argc > 2 ? QByteArray(argv[2]).toInt() : 10'000;
    if (throws > 0 && what == "routes")
        return routes(throws);
    std::fputs("Usage: jacks_bench routes [THROWS]\n", stderr);
    return 2;
}
