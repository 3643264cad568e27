// SPDX-License-Identifier: MIT
#include "model/golf/players/grid.h"

namespace parlour::golf {

Grid::Grid(const Observation& seen) : m_tallest(seen.heights)
{
    for (int column = 0; column < ColumnCount; ++column) {
        m_strides[column + 1] = stride(column) * (tallest(column) + 1);
        for (int row = 0; row < tallest(column); ++row)
            m_slots[column][row + 1] = Slot(seen.columns[column][row].rank);
    }
    for (int card = 1; card <= RankCount; ++card) {
        int found = 0;
        for (int top = 1; top <= RankCount; ++top) {
            if (follows(seen.rules, Rank(top), Rank(card)))
                m_topsFor[card].at(found++) = Slot(top);
        }
    }
}

int Grid::indexOf(const Heights& heights) const
{
    int index = 0;
    for (int column = 0; column < ColumnCount; ++column)
        index += heights[column] * stride(column);
    return index;
}

Heights Grid::heightsAt(int index) const
{
    Heights heights;
    for (int column = 0; column < ColumnCount; ++column)
        heights[column] = std::uint8_t(index / stride(column) % (tallest(column) + 1));
    return heights;
}

} // namespace parlour::golf
