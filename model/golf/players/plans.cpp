// SPDX-License-Identifier: MIT
#include "model/golf/players/plans.h"

#include <algorithm>
#include <cmath>

namespace parlour::golf {
namespace {

StockModel modelFor(const Observation& seen, const Grid& grid, int effort)
{
    constexpr int MostStates = 4096; // a state takes 2 kB
    return {seen.unseen, std::min(MostStates, effort / forecastCost(grid))};
}

/// Between equals, to play a card is better than to turn the stock.
bool isBetterPlan(const Plan& one, const Plan& other)
{
    return one.worth > other.worth ||
           (one.worth == other.worth && other.run.empty() && !one.run.empty());
}

std::vector<Plan> rankedPlans(const Observation& seen, const Grid& grid, const Forecast& ahead)
{
    std::vector<Plan> plans = {{{}, ahead.turning[grid.indexOf(seen.heights)]}};
    for (const int column : seen.playableColumns()) {
        Plan plan = rankedPlans(seen.afterPlaying(column), grid, ahead).front();
        plan.run.insert(plan.run.begin(), Move{column});
        plans.insert(std::ranges::upper_bound(plans, plan, isBetterPlan), plan);
    }
    return plans;
}

/// A coarse model knows less of the stock than the caddie will when it comes to those moves, and so
/// is too gloomy. This corrects the log-odds; it was fitted to deals 100,001 to 100,600.
double chanceFrom(float worth, int coarseness)
{
    constexpr double FullyCoarse = 7;
    constexpr double Stretch = 0.1;
    constexpr double Shift = 1.35;

    const double modelled = std::clamp(double(worth), 0.0, 1.0);
    const double share = std::min(1.0, coarseness / FullyCoarse);
    const double winning = std::pow(modelled, 1 + Stretch * share) * std::exp(Shift * share);
    return winning / (winning + std::pow(1 - modelled, 1 + Stretch * share));
}

} // namespace

Plans Plans::of(const Observation& seen, Aim aim, const std::stop_token& stop, int effort)
{
    const Grid grid(seen);
    const StockModel stock = modelFor(seen, grid, effort);
    return {rankedPlans(seen, grid, forecast(grid, stock, aim, stop)), stock.coarseness()};
}

const Plan& Plans::after(const Move& move) const
{
    return *std::ranges::find(ranked, move, &Plan::move);
}

double Plans::chanceOf(const Plan& plan) const
{
    return chanceFrom(plan.worth, coarseness);
}

double luckOfDraw(const Observation& seen, Rank drawn, Aim aim, const std::stop_token& stop)
{
    // A rough model will do, since it favours no card that is more or less likely than it thinks.
    const Grid grid(seen);
    const StockModel stock = modelFor(seen, grid, Plans::UsualEffort / 8);
    const Forecast ahead = forecast(grid, stock, aim, stop);
    const auto worthOf = [&](int rank) {
        const float worth = ahead.drawing[rank];
        return aim == Aim::Win ? chanceFrom(worth, stock.coarseness()) : double(worth);
    };

    double sum = 0;
    for (int rank = 1; rank <= RankCount; ++rank)
        sum += seen.unseen[rank - 1] * worthOf(rank);
    return worthOf(int(drawn)) - sum / seen.stockLeft;
}

} // namespace parlour::golf
