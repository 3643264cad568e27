// SPDX-License-Identifier: MIT
// jacks_fancies_bench runs|rivals [COUNT]: plays runs of Fancies by the par route and times the
// search, or counts the rivals' misses. Exits with 1 if a run is not won without a miss.
#include "tests/bench/thread_time.h"
#include "tests/support/jacks_runs.h"

#include <algorithm>
#include <cstdio>

using namespace parlour;
using namespace parlour::jacks;

namespace {

int runs(int count)
{
    std::array<std::vector<double>, StageCount> times;
    std::array<std::vector<int>, StageCount> pars;
    const auto measure = [&](const State& state) {
        const double before = test::threadMilliseconds();
        const Route route = state.parRoute();
        times[state.runPlace().stage].push_back(test::threadMilliseconds() - before);
        pars[state.runPlace().stage].push_back(int(route.size()));
    };
    int won = 0;
    int wonLow = 0;
    for (int index = 1; index <= count; ++index) {
        const DealNumber deal = *DealNumber::from(index);
        const Pace pace = Paces[index % Paces.size()];
        won += test::parRun(deal, pace, false, measure).phase == Phase::Won ? 1 : 0;
        wonLow += test::parRun(deal, pace, true).phase == Phase::Won ? 1 : 0;
    }
    std::puts("stage  median par  median ms  slowest ms (cpu)");
    for (int stage = 0; stage < StageCount && won > 0; ++stage) {
        std::ranges::sort(times[stage]);
        std::ranges::sort(pars[stage]);
        const std::size_t middle = times[stage].size() / 2;
        std::printf("%5d %11d %10.2f %11.2f\n", stage + 1, pars[stage][middle],
                    times[stage][middle], times[stage].back());
    }
    std::printf("Won without a miss, of %d: %d, and %d with every bounce low\n", count, won,
                wonLow);
    return won == count && wonLow == count ? 0 : 1;
}

int rivals(int count)
{
    std::puts("rival     mean misses  mean score, from ones to sevens at the Standard pace");
    for (const Rival rival : Rivals) {
        double misses = 0;
        double score = 0;
        for (int index = 1; index <= count; ++index) {
            const State end = test::rivalAlone(*DealNumber::from(index), Pace::Standard, rival);
            misses += end.player().misses;
            score += end.player().score;
        }
        std::printf("%-9s %11.1f %11.0f\n", qPrintable(idOf(rival)), misses / count, score / count);
    }
    return 0;
}

} // namespace

int main(int argc, char* argv[])
{
    const QByteArray what = argc > 1 ? argv[1] : "";
    const int count = argc > 2 ? QByteArray(argv[2]).toInt() : what == "runs" ? 2000 : 100;
    if (count > 0 && what == "runs")
        return runs(count);
    if (count > 0 && what == "rivals")
        return rivals(count);
    std::fputs("Usage: jacks_fancies_bench runs|rivals [COUNT]\n", stderr);
    return 2;
}
