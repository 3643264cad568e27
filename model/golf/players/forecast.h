// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/players/stock_model.h"

#include <stop_token>

namespace parlour::golf {

/// What a point of the score is worth beside a win's 1: enough to break ties, too little to show.
constexpr float PointWorth = 1e-4F;

/// The work of a forecast for each state of the stock.
int forecastCost(const Grid& grid);

/// For each of the grid's indices, what it is worth to turn the stock there and play well after:
/// the chance to win, less PointWorth for each point of the expected score.
std::vector<float> forecast(const Grid& grid, const StockModel& stock, const std::stop_token& stop);

} // namespace parlour::golf
