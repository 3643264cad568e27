// SPDX-License-Identifier: MIT
// Has the coach review simulated players, and prints their accuracy and luck with 95% intervals.
#include "model/core/review.h"
#include "tests/bench/thread_time.h"
#include "tests/support/dominoes_variants.h"

#include <cmath>
#include <cstdio>
#include <numeric>

using namespace parlour;
using namespace parlour::dominoes;
using namespace parlour::dominoes::test;

namespace {

struct Findings {
    std::vector<double> accuracies;
    std::vector<double> lucks;
    std::vector<double> milliseconds;
    int mistakes = 0;
    int explained = 0;
};

/// Each rule set in turn, at each of its tables, in a single hand and in a match.
Variant variantFor(int deal)
{
    std::vector<Variant> tables = everyVariant();
    std::erase_if(tables, [&](const Variant& each) {
        return each.rules != RuleSets[deal % RuleSets.size()];
    });
    const int round = deal / int(RuleSets.size());
    Variant variant = tables[round / 2 % tables.size()];
    variant.target = round % 2 == 0 ? 0 : variant.usualTarget();
    return variant;
}

/// The player has the first seat and Club the others. Of a match it is the second hand.
void reviewOne(Player player, int deal, bool printsRemarks, Findings& findings)
{
    const std::unique_ptr<DominoesGame> game = loaded(
        recordFor(variantFor(deal), deal, {player, Player::Club, Player::Club, Player::Club}));
    while (!game->isOver() && (!game->state().isHandOver() || game->state().handNumber == 1))
        game->play(game->state().handNumber == 1 && game->state().variant.isMatch()
                       ? game->thoughtOf(Player::Club)({})
                       : game->automaticMove());

    const Analyst& analyst = *gameKind().analyst();
    const double start = parlour::test::threadMilliseconds();
    const Review review = Review::whole(analyst, *game, analyst.passages(*game).constLast(), 0);
    findings.milliseconds.push_back(parlour::test::threadMilliseconds() - start);
    findings.lucks.push_back(100 * review.hindsight->luck);
    if (const std::optional<double> accuracy = accuracyOf(review.assessments))
        findings.accuracies.push_back(*accuracy);
    for (const Assessment& each : review.assessments) {
        findings.mistakes += each.grade() >= Grade::Mistake ? 1 : 0;
        findings.explained += each.grade() >= Grade::Mistake && each.reason.isConcrete ? 1 : 0;
        if (printsRemarks) {
            std::printf("%s, %s, %s: %s. %s\n", qPrintable(game->header().rules),
                        qPrintable(idOf(each.grade())), qPrintable(each.cost),
                        qPrintable(each.reason.headline), qPrintable(each.reason.text));
        }
    }
}

void printMean(const char* name, const std::vector<double>& values)
{
    const auto count = double(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    const double squares = std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
    std::printf("  %s %.1f ± %.1f\n", name, mean,
                1.96 * std::sqrt(std::max(0.0, squares / count - mean * mean) / (count - 1)));
}

} // namespace

int main(int count, char** words)
{
    QStringList arguments(words + 1, words + count);
    const bool printsRemarks = arguments.removeAll("--remarks") > 0;
    const std::optional<Player> player = playerWithId(arguments.value(0));
    const int deals = arguments.value(1).toInt();
    const int first = arguments.value(2, "1").toInt();
    if (!player || player == Player::Human || deals < 2 || first < 1) {
        std::fputs("usage: dominoes_coach_bench PLAYER DEALS [FIRST] [--remarks]\n", stderr);
        return 2;
    }
    Findings findings;
    for (int deal = first; deal < first + deals; ++deal)
        reviewOne(*player, deal, printsRemarks, findings);

    std::printf("%s\n", qPrintable(arguments.join(u' ')));
    printMean("accuracy", findings.accuracies);
    printMean("luck, in points of chance", findings.lucks);
    std::printf("  %d of %d mistakes and blunders have a concrete reason\n", findings.explained,
                findings.mistakes);
    std::vector<double>& times = findings.milliseconds;
    std::ranges::sort(times);
    std::printf("  a hand: median %.0f ms, 95th percentile %.0f, worst %.0f\n",
                times[times.size() / 2], times[times.size() * 95 / 100], times.back());
    return 0;
}
