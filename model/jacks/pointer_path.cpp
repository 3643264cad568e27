// SPDX-License-Identifier: MIT
#include "model/jacks/pointer_path.h"

namespace parlour::jacks {

std::vector<Cell> lineBetween(Cell from, Cell to)
{
    std::vector<Cell> cells;
    const int length = stepsBetween(from, to);
    for (int step = 1; step <= length; ++step)
        cells.push_back(from + (QPointF(to - from) * step / length).toPoint());
    return cells;
}

void PointerPath::extend(Cell hand, Cell to)
{
    for (const Cell cell : lineBetween(m_cells.empty() ? hand : m_cells.back(), to))
        m_cells.push_back(cell);
}

int PointerPath::nextIndex(const State& state) const
{
    int furthest = 0;
    for (int index = 0; index < int(m_cells.size()); ++index) {
        if (stepsBetween(state.hand, m_cells[index]) <= 1)
            furthest = index;
        if (state.hasJackAt(m_cells[index]))
            break;
    }
    return furthest;
}

void PointerPath::advance(const State& state)
{
    m_cells.erase(m_cells.begin(), m_cells.begin() + nextIndex(state) + 1);
}

} // namespace parlour::jacks
