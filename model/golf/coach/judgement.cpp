// SPDX-License-Identifier: MIT
#include "model/golf/coach/judgement.h"

#include "model/golf/coach/point.h"

#include <algorithm>
#include <set>

namespace parlour::golf {
namespace {

/// Within this of 0 or 1, a deal is as good as lost or won.
constexpr double Decided = 0.05;
/// Less than this is the rounding of the forecast's sums.
constexpr double LeastLoss = 0.001;

/// How far a loss may be out because the stock's model is coarse. See docs/measurements.md.
double noiseOf(const Plans& plans, Aim stake)
{
    constexpr double InChance = 0.04;
    constexpr double InCards = 0.25;
    if (plans.coarseness == 0)
        return 0;
    return stake == Aim::Win ? InChance : InCards * Judgement::CardWorth;
}

} // namespace

Judgement Judgement::of(const Observation& seen, const Move& move, Aim aim,
                        const std::stop_token& stop, int effort)
{
    const Plans toWin = Plans::of(seen, Aim::Win, stop, effort);
    const Plans plans = aim == Aim::Win ? toWin : Plans::of(seen, aim, stop, effort);
    const bool isBest = move == plans.best().move();
    Judgement judgement{.stake = aim,
                        .best = plans.best().run,
                        .played = plans.after(move).run,
                        .rival = isBest ? temptation(plans) : plans.after(move).run,
                        .chance = toWin.chanceOf(toWin.best()),
                        .chanceAfter = toWin.chanceOf(toWin.after(move))};
    if (isBest)
        return judgement;

    const auto lossInCards = [&](const Plans& scores) {
        return CardWorth * (scores.after(plans.best().move()).worth - scores.after(move).worth);
    };
    double loss = aim == Aim::Win ? judgement.chance - judgement.chanceAfter : lossInCards(plans);
    if (aim == Aim::Win && (judgement.chance < Decided || judgement.chanceAfter > 1 - Decided)) {
        const double cards = lossInCards(Plans::of(seen, Aim::Score, stop, effort));
        if (cards > loss) {
            judgement.stake = Aim::Score;
            loss = cards;
        }
    }
    judgement.loss = loss < LeastLoss ? 0 : std::min(1.0, loss);
    judgement.noise = noiseOf(plans, judgement.stake);
    return judgement;
}

const Line& temptation(const Plans& plans)
{
    const bool skipsTurn = plans.ranked[1].run.empty() && plans.ranked.size() > 2;
    return plans.ranked[skipsTurn ? 2 : 1].run;
}

bool isRealChoice(const Observation& seen)
{
    // To keep a card that fits and turn the stock is often right, so one card makes a choice.
    if (seen.stockLeft > 0)
        return !seen.playableColumns().empty();
    std::set<std::size_t> lengths;
    for (const int column : seen.playableColumns())
        lengths.insert(longestRunOf(seen.afterPlaying(column)).size());
    return lengths.size() > 1;
}

} // namespace parlour::golf
