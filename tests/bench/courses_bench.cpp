// SPDX-License-Identifier: MIT
#include "model/golf/courses/course.h"
#include "model/golf/players/caddie.h"
#include "model/golf/players/players.h"
#include "tests/bench/thread_time.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <map>
#include <numeric>

// The holes of a round are independent. So the chance of each total is worked out from each hole's
// own scores, which tells more than the totals of the few rounds that the caddie has time for.

using namespace parlour;
using namespace parlour::golf;

namespace {

constexpr auto Usage = "courses_bench tune|check|dealing FIRST-ROUND COUNT [COURSE]\n";
/// Greedy is so quick that it plays this many times the caddie's rounds.
constexpr int GreedyFactor = 10;

using Medal = Course::Medal;
using Scores = std::vector<int>;
using ScoresByHole = std::array<Scores, Round::Holes>;
using Chances = std::map<int, double>;

State startOf(const Course& course, int number, int hole)
{
    return State::from(Round{*DealNumber::from(number), hole, {}, &course}, RuleSet::Wrap);
}

ScoresByHole play(const Course& course, int first, int count, bool isCaddie)
{
    ScoresByHole scores;
    for (int number = first; number < first + count; ++number) {
        for (int hole = 0; hole < Round::Holes; ++hole) {
            State state = startOf(course, number, hole);
            while (!state.isHoleOver()) {
                state = state.after(isCaddie ? caddieMove(state.seen, aimIn(state))
                                             : greedyMove(state.seen));
            }
            scores[hole].push_back(state.score());
        }
    }
    return scores;
}

double meanOf(const Scores& scores)
{
    return std::reduce(scores.begin(), scores.end()) / double(scores.size());
}

Chances chancesOfTotals(const ScoresByHole& holes)
{
    Chances totals = {{0, 1.0}};
    for (const Scores& scores : holes) {
        Chances hole;
        for (const int score : scores)
            hole[score] += 1.0 / double(scores.size());
        Chances onward;
        for (const auto& [total, chance] : totals) {
            for (const auto& [score, share] : hole)
                onward[total + score] += chance * share;
        }
        totals = onward;
    }
    return totals;
}

double shareUpTo(const Chances& chances, int most)
{
    double share = 0;
    for (const auto& [total, chance] : chances)
        share += total <= most ? chance : 0;
    return share;
}

/// The total that is reached in as near to half of the rounds as can be.
int evenTotal(const ScoresByHole& holes)
{
    const Chances chances = chancesOfTotals(holes);
    return std::ranges::min_element(
               chances, {},
               [&](const auto& each) { return std::abs(shareUpTo(chances, each.first) - 0.5); })
        ->first;
}

/// With its 95% interval, from drawing each hole's scores again with replacement.
void printShare(const char* what, const ScoresByHole& holes, int most)
{
    constexpr int Draws = 400;
    Random random(1);
    std::vector<double> shares;
    for (int draw = 0; draw < Draws; ++draw) {
        ScoresByHole drawn = holes;
        for (int hole = 0; hole < Round::Holes; ++hole)
            std::ranges::generate(drawn[hole], [&] { return random.pick(holes[hole]); });
        shares.push_back(shareUpTo(chancesOfTotals(drawn), most));
    }
    std::ranges::sort(shares);
    int earned = 0;
    for (std::size_t round = 0; round < holes[0].size(); ++round) {
        int total = 0;
        for (const Scores& scores : holes)
            total += scores[round];
        earned += int(total <= most);
    }
    std::printf("  %s: %.1f%% (%.1f to %.1f); %d of the %zu rounds as played\n", what,
                100 * shareUpTo(chancesOfTotals(holes), most), 100 * shares[Draws / 40],
                100 * shares[Draws - 1 - Draws / 40], earned, holes[0].size());
}

/// Bronze is what greedy reaches half the time, and gold what the caddie does. A hole's par lies
/// halfway between the two players, and silver is the course's par.
void tune(const Course& course, int first, int count)
{
    const ScoresByHole caddie = play(course, first, count, true);
    const ScoresByHole greedy = play(course, first, count * GreedyFactor, false);
    long par = 0;
    for (int hole = 0; hole < Round::Holes; ++hole) {
        const long halfway = std::lround((meanOf(caddie[hole]) + meanOf(greedy[hole])) / 2);
        std::printf("  hole %d: caddie %.1f, greedy %.1f, par %ld\n", hole + 1,
                    meanOf(caddie[hole]), meanOf(greedy[hole]), halfway);
        par += halfway;
    }
    std::printf("  bronze %d silver %ld gold %d\n", evenTotal(greedy), par, evenTotal(caddie));
    printShare("greedy would earn gold", greedy, evenTotal(caddie));
}

void check(const Course& course, int first, int count)
{
    const ScoresByHole greedy = play(course, first, count * GreedyFactor, false);
    printShare("greedy, any medal", greedy, course.totalFor(Medal::Bronze));
    printShare("greedy, gold", greedy, course.totalFor(Medal::Gold));
    printShare("caddie, gold", play(course, first, count, true), course.totalFor(Medal::Gold));
}

void timeDealing(const Course& course, int first, int count)
{
    std::printf("  99th percentile of each hole, ms:");
    for (int hole = 0; hole < Round::Holes; ++hole) {
        std::vector<double> times;
        for (int number = first; number < first + count; ++number) {
            const double before = test::threadMilliseconds();
            course.deal(*DealNumber::from(number), hole);
            times.push_back(test::threadMilliseconds() - before);
        }
        std::ranges::sort(times);
        std::printf(" %.1f", times[times.size() * 99 / 100]);
    }
    std::puts("");
}

} // namespace

int main(int argc, char* argv[])
{
    const QStringList words(argv + 1, argv + argc);
    const std::map<QString, void (*)(const Course&, int, int)> commands = {
        {"tune", tune}, {"check", check}, {"dealing", timeDealing}};
    const int first = words.value(1).toInt();
    const int count = words.value(2).toInt();
    const Course* only = Course::withId(words.value(3));
    if (!commands.contains(words.value(0)) || count < 1 || !DealNumber::from(first) ||
        !DealNumber::from(first + qint64(count) * GreedyFactor) || (words.size() > 3 && !only)) {
        std::fputs(Usage, stderr);
        return 2;
    }
    for (const Course& course : Course::all()) {
        if (only && only != &course)
            continue;
        std::puts(qPrintable(course.id));
        commands.at(words[0])(course, first, count);
        std::fflush(stdout);
    }
    return 0;
}
