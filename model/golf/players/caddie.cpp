// SPDX-License-Identifier: MIT
#include "model/golf/players/caddie.h"

#include "model/golf/players/forecast.h"

#include <algorithm>
#include <cmath>

namespace parlour::golf {
namespace {

/// The stock's model is as fine as this much work allows. On a full table, one group is more.
constexpr int Budget = 100'000;
/// A state takes 2 kB.
constexpr int MostStates = 4096;

struct Plan {
    Line run;
    float worth;
};

Plan bestRun(const Observation& seen, const Grid& grid, const std::vector<float>& turning)
{
    Plan best{{}, turning[grid.indexOf(seen.heights)]};
    for (const int column : seen.playableColumns()) {
        Plan plan = bestRun(seen.afterPlaying(column), grid, turning);
        if (plan.worth > best.worth || (plan.worth == best.worth && best.run.empty())) {
            plan.run.insert(plan.run.begin(), Move{column});
            best = std::move(plan);
        }
    }
    return best;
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

double Advice::chanceAfter(const Move& move) const
{
    return std::ranges::find(options, move, &Option::move)->chance;
}

Advice advise(const Observation& seen, const std::stop_token& stop)
{
    const Grid grid(seen);
    const StockModel stock(seen.unseen, std::min(MostStates, Budget / forecastCost(grid)));
    const std::vector<float> turning = forecast(grid, stock, stop);
    const auto chance = [&](float worth) { return chanceFrom(worth, stock.coarseness()); };

    const Plan plan = bestRun(seen, grid, turning);
    Advice advice{plan.run, {{Move::turnStock(), chance(turning.back())}}, chance(plan.worth)};
    for (const int column : seen.playableColumns()) {
        const Plan rest = bestRun(seen.afterPlaying(column), grid, turning);
        advice.options.push_back({{column}, chance(rest.worth)});
    }
    return advice;
}

Move caddieMove(const Observation& seen, const std::stop_token& stop)
{
    return seen.playableColumns().empty() ? Move::turnStock() : advise(seen, stop).move();
}

} // namespace parlour::golf
