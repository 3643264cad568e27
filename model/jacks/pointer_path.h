// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/rules.h"

#include <deque>

namespace parlour::jacks {

/// The cells after `from` on a line to `to`, as straight as the grid allows.
std::vector<Cell> lineBetween(Cell from, Cell to);

/// The cells that the pointer has crossed and the hand has yet to.
class PointerPath
{
public:
    void extend(Cell hand, Cell to);
    void clear() { m_cells.clear(); }
    bool isEmpty() const { return m_cells.empty(); }

    /// The furthest cell of the path that is a step away and leaves out no jack. So a wobble or a
    /// loop costs no time, and the hand still touches only cells that the pointer did.
    Cell next(const State& state) const { return m_cells[nextIndex(state)]; }
    void advance(const State& state);

private:
    int nextIndex(const State& state) const;

    std::deque<Cell> m_cells;
};

} // namespace parlour::jacks
