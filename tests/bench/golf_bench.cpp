// SPDX-License-Identifier: MIT
#include "model/golf/deals.h"
#include "model/golf/players/caddie.h"
#include "model/golf/players/players.h"
#include "model/golf/players/solver.h"
#include "tests/bench/golf_coach_bench.h"
#include "tests/bench/samples.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <map>
#include <sys/resource.h>

using namespace parlour;
using namespace parlour::bench;
using namespace parlour::golf;

namespace {

constexpr auto Usage = "golf_bench solver [MULTI-BHS-SOLVER]\n"
                       "golf_bench caddie|coach|noise RULES FIRST-DEAL COUNT\n"
                       "golf_bench difficulty FIRST-DEAL COUNT\n";

rusage usageOf(int who)
{
    rusage usage = {};
    getrusage(who, &usage);
    return usage;
}

double childrensTime()
{
    const rusage usage = usageOf(RUSAGE_CHILDREN);
    return double(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           double(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

Board boardOf(int deal)
{
    return Board::deal(DealNumber::from(deal).value());
}

/// black-hole-solver's verdicts, from one process for all the deals.
std::vector<bool> verdictsOf(const QString& program, RuleSet rules, int deals)
{
    const QTemporaryDir folder;
    QStringList arguments = {
        "--game", "golf", "--quiet", rules == RuleSet::Wrap ? "--wrap-ranks" : "--no-wrap-ranks",
        rules == RuleSet::Strict ? "--no-queens-on-kings" : "--queens-on-kings"};
    for (int deal = 1; deal <= deals; ++deal) {
        QFile file(folder.filePath(QString::number(deal)));
        if (file.open(QIODevice::WriteOnly))
            file.write(boardOf(deal).toText().toUtf8());
        arguments.append(file.fileName());
    }
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    std::vector<bool> verdicts;
    for (const QByteArray& line : process.readAllStandardOutput().split('\n')) {
        if (line == "Solved!" || line == "Unsolved!")
            verdicts.push_back(line == "Solved!");
    }
    return verdicts;
}

int measureSolver(const QString& other)
{
    constexpr int Deals = 1000;
    const long memoryBefore = usageOf(RUSAGE_SELF).ru_maxrss;
    double ours = 0;
    for (const RuleSet rules : RuleSets) {
        Timings timings;
        std::vector<bool> verdicts;
        for (int deal = 1; deal <= Deals; ++deal) {
            const State start = State::from(boardOf(deal), rules);
            verdicts.push_back(timings.of([&] { return solve(start); }).isWinnable());
        }
        ours += meanOf(timings.cpu) * Deals;
        std::printf("%s: %td of %d winnable\n", qPrintable(nameOf(rules)),
                    std::ranges::count(verdicts, true), Deals);
        timings.print();
        if (rules == RuleSets.front()) {
            const long peak = usageOf(RUSAGE_SELF).ru_maxrss;
            std::printf("  peak memory %ld kB, of which solving %ld\n", peak, peak - memoryBefore);
        }
        if (other.isEmpty())
            continue;
        const double before = childrensTime();
        if (verdictsOf(other, rules, Deals) != verdicts) {
            std::puts("  black-hole-solver did not give the same verdicts");
            return 1;
        }
        std::printf("  black-hole-solver: the same verdicts, CPU ms: mean %.1f\n",
                    (childrensTime() - before) / Deals);
    }
    if (!other.isEmpty())
        std::printf("It takes %.0f times our CPU time\n", childrensTime() / ours);
    return 0;
}

/// One player's scores.
struct Results {
    Samples wins;
    Samples scores;

    void add(const State& end)
    {
        wins.push_back(end.isWon() ? 1 : 0);
        scores.push_back(end.score());
    }

    void print(const QString& name) const
    {
        const double share = meanOf(wins);
        std::printf("  %-16s %5zu deals, wins %.1f%% ± %.1f, mean score %.2f\n", qPrintable(name),
                    wins.size(), 100 * share,
                    100 * Z95 * std::sqrt(share * (1 - share) / double(wins.size())),
                    meanOf(scores));
    }
};

/// The chances that were stated within one fifth of the scale.
struct Fifth {
    struct Deal {
        int hints = 0;
        double stated = 0;
        double won = 0;
    };
    std::vector<Deal> deals;

    void print(int index) const
    {
        Deal all;
        for (const Deal& deal : deals)
            all = {all.hints + deal.hints, all.stated + deal.stated, all.won + deal.won};
        // The hints of one deal share its outcome, so the interval counts deals.
        const double bias = (all.won - all.stated) / all.hints;
        double squares = 0;
        for (const Deal& deal : deals)
            squares += std::pow(deal.won - deal.stated - bias * deal.hints, 2);
        std::printf("  %2d-%3d%%: %5d hints, stated %.1f%%, won %.1f%% ± %.1f\n", 20 * index,
                    20 * index + 20, all.hints, 100 * all.stated / all.hints,
                    100 * all.won / all.hints, 100 * Z95 * std::sqrt(squares) / all.hints);
    }
};

template <class Player>
State playedOut(State state, Player player)
{
    while (!state.isOver())
        state = state.after(player(state.seen));
    return state;
}

/// "all", and for a winnable deal its difficulty.
QStringList classesOf(const State& start)
{
    if (!solve(start).isWinnable())
        return {"all"};
    return {"all", nameOf(difficultyOf(start))};
}

void measureCaddie(RuleSet rules, int first, int count)
{
    constexpr int Fifths = 5;
    std::array<Fifth, Fifths> fifths;
    std::map<QString, Results> results;
    Timings timings;
    for (int deal = first; deal < first + count; ++deal) {
        const State start = State::from(boardOf(deal), rules);
        Samples chances;
        const State end = playedOut(start, [&](const Observation& seen) {
            const Advice advice = timings.of([&] { return advise(seen); });
            chances.push_back(advice.chance);
            return advice.move();
        });
        for (Fifth& fifth : fifths)
            fifth.deals.emplace_back();
        for (const double chance : chances) {
            Fifth::Deal& sums = fifths[std::min(int(chance * Fifths), Fifths - 1)].deals.back();
            sums = {sums.hints + 1, sums.stated + chance, sums.won + (end.isWon() ? 1 : 0)};
        }
        for (const QString& name : classesOf(start))
            results[name].add(end);
    }
    for (const auto& [name, each] : results)
        each.print(name);
    std::printf("%zu hints, one before every move\n", timings.cpu.size());
    timings.print();
    for (int index = 0; index < Fifths; ++index)
        fifths[index].print(index);
}

void measureDifficulty(RuleSet rules, int first, int count)
{
    std::map<QString, Results> results;
    Samples hardness;
    for (int deal = first; deal < first + count; ++deal) {
        const State start = State::from(boardOf(deal), rules);
        Random random(deal);
        const State chancy =
            playedOut(start, [&](const Observation& seen) { return randomMove(seen, random); });
        const State greedy = playedOut(start, greedyMove);
        const QStringList classes = classesOf(start);
        for (const QString& name : classes) {
            results["random, " + name].add(chancy);
            results["greedy, " + name].add(greedy);
        }
        if (classes.size() > 1)
            hardness.push_back(hardnessOf(start));
    }
    std::printf("%s: the winnable deals' hardness has thirds at %.2f and %.2f\n",
                qPrintable(nameOf(rules)), quantileOf(hardness, 1.0 / 3),
                quantileOf(hardness, 2.0 / 3));
    for (const auto& [name, each] : results)
        each.print(name);
}

} // namespace

int main(int argc, char* argv[])
{
    const QStringList words(argv + 1, argv + argc);
    const QString command = words.value(0);
    if (command == u"solver")
        return measureSolver(words.value(1));

    const int first = words.value(words.size() - 2).toInt();
    const int count = words.value(words.size() - 1).toInt();
    const bool hasDeals =
        count > 0 && DealNumber::from(first) && DealNumber::from(qint64(first) + count - 1);
    const bool hasRules = hasDeals && ruleSetNames().contains(words.value(1));
    if (hasRules && command == u"caddie") {
        measureCaddie(ruleSetNamed(words[1]), first, count);
    } else if (hasRules && command == u"coach") {
        measureCoach(ruleSetNamed(words[1]), first, count);
    } else if (hasRules && command == u"noise") {
        measureNoise(ruleSetNamed(words[1]), first, count);
    } else if (hasDeals && command == u"difficulty") {
        for (const RuleSet rules : RuleSets)
            measureDifficulty(rules, first, count);
    } else {
        std::fputs(Usage, stderr);
        return 2;
    }
    return 0;
}
