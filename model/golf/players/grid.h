// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"

namespace parlour::golf {

/// Numbers every way that the columns can stand from a position on: at most 6^7. The heights are
/// the number's digits, so a play takes one stride off it, and the cleared table is 0.
class Grid
{
public:
    /// A rank as an index from 1 to 13, which leaves 0 for no card.
    using Slot = std::uint8_t;
    static constexpr Slot NoCard = 0;
    static constexpr int SlotCount = RankCount + 1;
    /// No rank goes on more than two others. NoCard fills the rest.
    using Neighbours = std::array<Slot, 2>;

    explicit Grid(const Observation& seen);

    int size() const { return m_strides.back(); }
    int stride(int column) const { return m_strides[column]; }
    int tallest(int column) const { return m_tallest[column]; }
    int indexOf(const Heights& heights) const;
    Heights heightsAt(int index) const;

    /// Counts up by one, in the columns from `first` on.
    void advance(Heights& heights, int first = 0) const
    {
        for (int column = first; column < ColumnCount && ++heights[column] > tallest(column);
             ++column)
            heights[column] = 0;
    }

    Slot exposed(int column, int height) const { return m_slots[column][height]; }
    /// The card whose play left the column at this height.
    Slot taken(int column, int height) const { return m_slots[column][height + 1]; }
    /// The tops that `card` may go on.
    const Neighbours& topsFor(Slot card) const { return m_topsFor[card]; }

    bool fits(Slot top, Slot card) const
    {
        return top != NoCard && (topsFor(card)[0] == top || topsFor(card)[1] == top);
    }

private:
    Heights m_tallest;
    std::array<int, ColumnCount + 1> m_strides = {1};
    std::array<std::array<Slot, ColumnHeight + 2>, ColumnCount> m_slots = {};
    std::array<Neighbours, SlotCount> m_topsFor = {};
};

} // namespace parlour::golf
