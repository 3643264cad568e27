// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/players/grid.h"

#include <span>

namespace parlour::golf {

/// What the caddie assumes of the stock. The unseen ranks are split into groups, and a state is how
/// many cards each group has left. Within a group, draws are taken to be independent. So a single
/// group needs only a state for each size of stock, and a group for each rank is exact.
class StockModel
{
public:
    struct Draw {
        float chance;
        int next; ///< always a lower state
        Grid::Slot rank;
    };

    /// The finest that has at most `mostStates`, or else the coarsest.
    StockModel(const RankCounts& unseen, int mostStates);

    /// State 0 is the empty stock, and the last is the present one.
    int size() const { return int(m_cards.size()); }
    int cardsIn(int state) const { return m_cards[state]; }
    std::span<const Draw> drawsFrom(int state) const
    {
        return {m_draws.begin() + m_firstDraw[state], m_draws.begin() + m_firstDraw[state + 1]};
    }
    /// How many more groups it would take to be exact.
    int coarseness() const { return m_coarseness; }

private:
    std::vector<int> m_cards;
    std::vector<int> m_firstDraw;
    std::vector<Draw> m_draws;
    int m_coarseness = 0;
};

} // namespace parlour::golf
