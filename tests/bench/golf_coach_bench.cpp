// SPDX-License-Identifier: MIT
#include "tests/bench/golf_coach_bench.h"

#include "model/core/review.h"
#include "model/golf/coach/judgement.h"
#include "model/golf/game.h"
#include "tests/bench/samples.h"

#include <map>

namespace parlour::bench {
namespace {

using namespace golf;

std::unique_ptr<Game> playedBy(Player player, RuleSet rules, int deal)
{
    const Setup setup{.rules = rules, .deal = DealNumber::from(deal), .player = player};
    std::unique_ptr<Game> game = gameKind().load(setup.appliedTo({"golf"}));
    while (!game->isOver())
        game->playAutomatically();
    return game;
}

} // namespace

void measureCoach(RuleSet rules, int first, int count)
{
    const Analyst& analyst = *gameKind().analyst();
    for (const Player player : {Player::Caddie, Player::Greedy, Player::Random}) {
        Samples accuracies;
        Samples lucks;
        Samples concrete;
        Timings timings;
        for (int deal = first; deal < first + count; ++deal) {
            const std::unique_ptr<Game> game = playedBy(player, rules, deal);
            const Review review = timings.of([&] {
                return Review::whole(analyst, *game, analyst.passages(*game).constFirst(), 0);
            });
            accuracies.push_back(accuracyOf(review.assessments).value_or(100));
            lucks.push_back(review.hindsight->luck);
            for (const Assessment& assessment : review.assessments) {
                if (assessment.grade() >= Grade::Mistake)
                    concrete.push_back(assessment.reason.isConcrete ? 1 : 0);
            }
        }
        std::printf("%s: accuracy %.1f ± %.1f, luck %.3f ± %.3f\n", qPrintable(idOf(player)),
                    meanOf(accuracies), marginOf(accuracies), meanOf(lucks), marginOf(lucks));
        if (!concrete.empty()) {
            std::printf("  %zu mistakes and blunders, %.1f%% with a concrete reason\n",
                        concrete.size(), 100 * meanOf(concrete));
        }
        timings.print();
    }
}

void measureNoise(RuleSet rules, int first, int count)
{
    constexpr int FinerEffort = 16 * Plans::UsualEffort;
    std::map<double, Samples> excessesByNoise;
    for (int deal = first; deal < first + count; ++deal) {
        const std::unique_ptr<Game> game = playedBy(Player::Random, rules, deal);
        const auto& golf = game->as<GolfGame>();
        for (int position = 0; position < golf.length(); ++position) {
            const Observation& seen = golf.stateAt(position).seen;
            if (!isRealChoice(seen))
                continue;
            const Move move = golf.moveAt(position);
            const Judgement usual = Judgement::of(seen, move, Aim::Win, {});
            if (usual.loss == 0 || usual.noise == 0)
                continue;
            const Judgement finer = Judgement::of(seen, move, Aim::Win, {}, FinerEffort);
            excessesByNoise[usual.noise].push_back(usual.loss - finer.loss);
        }
    }
    for (const auto& [noise, excesses] : excessesByNoise) {
        const auto within = std::ranges::count_if(
            excesses, [limit = noise](double excess) { return excess <= limit; });
        std::printf("noise %.3f: %zu losses, %td too large by no more; 95th percentile %.3f\n",
                    noise, excesses.size(), within, quantileOf(excesses, 0.95));
    }
}

} // namespace parlour::bench
