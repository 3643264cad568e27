// SPDX-License-Identifier: MIT
// jacks_players_bench ladder|fancies|coach [DEALS [FIRST [PACE]]]: the simulated players at Jacks.
// Nothing was tuned on the deals from 2,000,000 up.
#include "model/core/review.h"
#include "model/jacks/coach/analyst.h"
#include "model/jacks/coach/chance.h"
#include "tests/bench/thread_time.h"
#include "tests/support/simulated/sitting.h"

#include <cstdio>
#include <map>
#include <numeric>

using namespace parlour;
using namespace parlour::jacks;
using namespace parlour::jacks::simulated;

namespace {

struct Trial {
    int deals;
    int first;
    Pace pace;
};

void ladder(const Trial& trial)
{
    std::puts("Simulated players: percent caught, from ones to sevens");
    for (const Device device : Devices) {
        std::printf("%-7s", nameOf(device));
        for (int level = 1; level <= TopLevel; ++level)
            std::printf(" %5.1f",
                        percentCaught(device, trial.pace, level, trial.first, trial.deals));
        std::puts("");
    }
}

/// How far some runs of Fancies came.
struct Runs {
    std::array<int, LapCount> finished = {};
    std::vector<double> minutes;

    void add(const Sitting& run)
    {
        for (int lap = 0; lap < run.state().catches / BouncesPerLap; ++lap)
            ++finished[lap];
        minutes.push_back(run.seconds() / 60);
    }

    void print(const char* name)
    {
        std::ranges::sort(minutes);
        const std::size_t count = minutes.size();
        std::printf("%-7s", name);
        for (const int each : finished)
            std::printf(" %6.1f", 100.0 * each / double(count));
        const auto inRange =
            std::ranges::count_if(minutes, [](double each) { return each >= 2 && each <= 6; });
        std::printf(" %8.1f %6.1f %6.1f %10.1f\n", minutes[count / 10], minutes[count / 2],
                    minutes[count * 9 / 10], 100.0 * double(inRange) / double(count));
    }
};

void fancies(const Trial& trial)
{
    std::puts("Simulated players: percent finishing each lap, and minutes for a run");
    std::puts("         lap 1  lap 2  lap 3     10th median   90th  2-6 min %");
    Runs all;
    for (const Device device : Devices) {
        Runs own;
        for (int deal = trial.first; deal < trial.first + trial.deals; ++deal) {
            Sitting run(device, deal, {{RuleSet::Fancies, trial.pace}});
            run.playToTheEnd();
            own.add(run);
            all.add(run);
        }
        own.print(nameOf(device));
    }
    all.print("All");
}

/// What the coach made of some games.
class Reviews
{
public:
    void add(const JacksGame& game)
    {
        const Analyst& analyst = *gameKind().analyst();
        const double before = test::threadMilliseconds();
        const Review review = Review::whole(analyst, game, analyst.passages(game).first(), 0);
        m_times.push_back(test::threadMilliseconds() - before);
        m_lucks.push_back(review.hindsight->luck);
        m_accuracy += *accuracyOf(review.assessments);
        for (int index = 0; index < review.decisions.size(); ++index) {
            const Attempt attempt = JacksAnalyst::attemptOf(game, review.decisions[index]);
            const double chance =
                catchChance(attempt.bounced(), nearestJackSteps(attempt.bounced().errand()));
            Band& band = m_bands[std::min(4, int(chance * 5))];
            ++band.flights;
            band.expected += chance;
            band.caught += attempt.end().isMissed() ? 0 : 1;
            if (const Assessment& each = review.assessments[index];
                each.grade() >= Grade::Mistake) {
                ++m_mistakes;
                m_concrete += each.reason.isConcrete ? 1 : 0;
                ++m_headlines[each.reason.headline];
            }
        }
    }

    void print()
    {
        const auto games = double(m_lucks.size());
        const double luck = std::reduce(m_lucks.begin(), m_lucks.end()) / games;
        const double square =
            std::inner_product(m_lucks.begin(), m_lucks.end(), m_lucks.begin(), 0.0) / games;
        std::ranges::sort(m_times);
        std::printf("%.0f games, mean accuracy %.1f, mean luck %.4f +- %.4f\n", games,
                    m_accuracy / games, luck, 1.96 * std::sqrt((square - luck * luck) / games));
        std::printf("CPU for a game: median %.0f ms, 95th percentile %.0f ms\n",
                    m_times[m_times.size() / 2], m_times[m_times.size() * 95 / 100]);
        std::printf("%d mistakes and blunders, %.1f%% with a concrete reason\n", m_mistakes,
                    100.0 * m_concrete / std::max(1, m_mistakes));
        for (const auto& [headline, count] : m_headlines)
            std::printf("%7d %s\n", count, qPrintable(headline));
        std::puts("flights  foretold %  caught %");
        for (const auto& [index, band] : m_bands) {
            std::printf("%7d %11.1f %9.1f\n", band.flights, 100 * band.expected / band.flights,
                        100.0 * band.caught / band.flights);
        }
    }

private:
    struct Band {
        int flights = 0;
        int caught = 0;
        double expected = 0;
    };

    std::vector<double> m_times;
    std::vector<double> m_lucks;
    double m_accuracy = 0;
    int m_mistakes = 0;
    int m_concrete = 0;
    std::map<QString, int> m_headlines;
    std::map<int, Band> m_bands;
};

/// Runs of Fancies and ladders, with the players in turn. A ladder stops after 30 bounces.
void coach(const Trial& trial)
{
    Reviews reviews;
    for (int deal = trial.first; deal < trial.first + trial.deals; ++deal) {
        const RuleSet rules = deal % 2 == 0 ? RuleSet::Fancies : RuleSet::Ladder;
        Sitting run(Devices[deal % Devices.size()], deal, {{rules, trial.pace}});
        while (!run.game().isOver() && (rules == RuleSet::Fancies || run.state().throws < 30))
            run.playBounce();
        reviews.add(run.game());
    }
    reviews.print();
}

} // namespace

int main(int argc, char* argv[])
{
    const auto word = [&](int index, const char* fallback) {
        return QString(argc > index ? argv[index] : fallback);
    };
    const auto* pace =
        std::ranges::find(Paces, word(4, "standard"), [](Pace each) { return idOf(each); });
    const QString what = word(1, "");
    const int deals = word(2, what == "ladder" ? "1000" : "300").toInt();
    const int first = word(3, "1000000").toInt();
    const auto run = what == "ladder"    ? ladder
                     : what == "fancies" ? fancies
                     : what == "coach"   ? coach
                                         : nullptr;
    if (!run || pace == Paces.end() || *pace == Pace::Puzzle || deals < 1 ||
        !DealNumber::from(first) || !DealNumber::from(qint64(first) + deals)) {
        std::fputs("Usage: jacks_players_bench ladder|fancies|coach [DEALS [FIRST [PACE]]]\n",
                   stderr);
        return 2;
    }
    run({deals, first, *pace});
    return 0;
}
