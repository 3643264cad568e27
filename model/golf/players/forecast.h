// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/players/stock_model.h"

#include <stop_token>

namespace parlour::golf {

enum class Aim : std::uint8_t {
    Win,   ///< a worth is the chance to win, less PointWorth for each point of the expected score
    Score, ///< a worth is minus the expected score
};

/// What a point of the score is worth beside a win's 1: enough to break ties, too little to show.
constexpr float PointWorth = 1e-4F;

/// What things are worth with good play afterwards.
struct Forecast {
    /// To turn the stock, at each of the grid's indices.
    std::vector<float> turning;
    /// To turn up each unseen rank, with the columns as they are.
    std::array<float, Grid::SlotCount> drawing = {};
};

/// The work of a forecast for each state of the stock.
int forecastCost(const Grid& grid);

Forecast forecast(const Grid& grid, const StockModel& stock, Aim aim, const std::stop_token& stop);

} // namespace parlour::golf
