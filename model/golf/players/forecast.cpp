// SPDX-License-Identifier: MIT
#include "model/golf/players/forecast.h"

#include <algorithm>
#include <numeric>

// Dynamic programming from the cleared table and the empty stock upwards. A row holds all the
// heights of the first few, inner, columns, so that most of the work is on whole rows, which the
// compiler vectorises.

namespace parlour::golf {
namespace {

using Slot = Grid::Slot;

constexpr int RowLength = 36;
using Row = std::array<float, RowLength>;
/// For each top, the worth of playing on, or else turning the stock.
using RowByTop = std::array<Row, Grid::SlotCount>;

int innerColumnsOf(const Grid& grid)
{
    int columns = 0;
    while (columns < ColumnCount && grid.stride(columns + 1) <= RowLength)
        ++columns;
    return columns;
}

float larger(float one, float other)
{
    return one > other ? one : other;
}

class Sweep
{
public:
    Sweep(const Grid& grid, const StockModel& stock, Aim aim);
    Forecast run(const std::stop_token& stop);

private:
    /// A play from an inner column, which stays within the row.
    struct InnerPlay {
        std::uint8_t from;
        std::uint8_t to;
        Slot card;
        Grid::Neighbours tops;
    };

    float worthOfEnding(int cardsLeft, int stockLeft) const;
    Row turning(int state, int outerCards) const;
    void choose(int state, const Row& turned, const Heights& heights);

    const Grid& m_grid;
    const StockModel& m_stock;
    Aim m_aim;
    int m_inner;
    int m_cells; ///< how much of a row is used
    std::array<int, RowLength> m_innerCards = {};
    std::vector<InnerPlay> m_innerPlays; ///< each after those that can follow it
    std::vector<RowByTop> m_choices;     ///< for each state of the stock, at the heights in hand
    /// The worth of having just played from an outer column. Each row is read once, a stride after
    /// it is written, so a ring will do.
    std::array<std::vector<Row>, ColumnCount> m_landings;
    std::array<int, ColumnCount> m_ringPlaces = {};
};

Sweep::Sweep(const Grid& grid, const StockModel& stock, Aim aim)
    : m_grid(grid), m_stock(stock), m_aim(aim), m_inner(innerColumnsOf(grid)),
      m_cells(grid.stride(m_inner)), m_choices(stock.size())
{
    Heights heights = {};
    for (int cell = 0; cell < m_cells; ++cell, grid.advance(heights)) {
        for (int column = 0; column < m_inner; ++column) {
            m_innerCards[cell] += heights[column];
            if (const Slot card = grid.exposed(column, heights[column]); card != Grid::NoCard) {
                m_innerPlays.push_back({std::uint8_t(cell),
                                        std::uint8_t(cell - grid.stride(column)), card,
                                        grid.topsFor(card)});
            }
        }
    }
    for (int column = m_inner; column < ColumnCount; ++column) {
        if (grid.tallest(column) > 0)
            m_landings[column].resize(grid.stride(column) / m_cells * stock.size());
    }
}

float Sweep::worthOfEnding(int cardsLeft, int stockLeft) const
{
    const auto score = float(scoreOf(cardsLeft, stockLeft));
    return m_aim == Aim::Score ? -score : (cardsLeft == 0 ? 1.0F : 0.0F) - PointWorth * score;
}

Row Sweep::turning(int state, int outerCards) const
{
    Row worths = {};
    for (const StockModel::Draw draw : m_stock.drawsFrom(state)) {
        const Row& drawn = m_choices[draw.next][draw.rank];
        for (int cell = 0; cell < RowLength; ++cell)
            worths[cell] += draw.chance * drawn[cell];
    }
    if (state == 0) {
        for (int cell = 0; cell < RowLength; ++cell)
            worths[cell] = worthOfEnding(outerCards + m_innerCards[cell], 0);
    } else if (outerCards == 0) {
        worths[0] = worthOfEnding(0, m_stock.cardsIn(state));
    }
    return worths;
}

void Sweep::choose(int state, const Row& turned, const Heights& heights)
{
    RowByTop& choices = m_choices[state];
    const auto landing = [&](int column) -> Row& {
        return m_landings[column][m_ringPlaces[column] + state];
    };

    choices.fill(turned);
    for (int column = m_inner; column < ColumnCount; ++column) {
        if (heights[column] == 0)
            continue;
        const Row landed = landing(column);
        for (const Slot top : m_grid.topsFor(m_grid.exposed(column, heights[column]))) {
            Row& best = choices[top];
            for (int cell = 0; cell < RowLength; ++cell)
                best[cell] = larger(best[cell], landed[cell]);
        }
    }
    for (const InnerPlay play : m_innerPlays) {
        const float landed = choices[play.card][play.to];
        for (const Slot top : play.tops)
            choices[top][play.from] = larger(choices[top][play.from], landed);
    }
    for (int column = m_inner; column < ColumnCount; ++column) {
        if (const Slot top = m_grid.taken(column, heights[column]); top != Grid::NoCard)
            landing(column) = choices[top];
    }
}

Forecast Sweep::run(const std::stop_token& stop)
{
    Forecast result{std::vector<float>(m_grid.size())};
    const int present = m_stock.size() - 1;
    Heights heights = {};
    for (int index = 0; index < m_grid.size() && !stop.stop_requested(); index += m_cells) {
        const int outerCards = std::accumulate(heights.begin(), heights.end(), 0);
        for (int state = 0; state < present; ++state)
            choose(state, turning(state, outerCards), heights);
        std::copy_n(turning(present, outerCards).begin(), m_cells, result.turning.begin() + index);

        m_grid.advance(heights, m_inner);
        for (int column = m_inner; column < ColumnCount; ++column) {
            m_ringPlaces[column] += m_stock.size();
            if (m_ringPlaces[column] >= std::ssize(m_landings[column]))
                m_ringPlaces[column] = 0;
        }
    }
    // The last cell of the last row is the present position.
    for (const StockModel::Draw draw : m_stock.drawsFrom(present))
        result.drawing[draw.rank] = m_choices[draw.next][draw.rank][m_cells - 1];
    return result;
}

} // namespace

int forecastCost(const Grid& grid)
{
    return grid.size() / grid.stride(innerColumnsOf(grid));
}

Forecast forecast(const Grid& grid, const StockModel& stock, Aim aim, const std::stop_token& stop)
{
    return Sweep(grid, stock, aim).run(stop);
}

} // namespace parlour::golf
