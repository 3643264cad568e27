// SPDX-License-Identifier: MIT
#include "model/jacks/route.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace parlour::jacks {
namespace {

/// The search numbers the cells row by row, with a wall all round so that it needs no bounds.
constexpr int Stride = Floor.width() + 2;
constexpr int CellCount = Stride * (Floor.height() + 2);
constexpr int SetCount = 1 << JackCount;

/// A place in the search: where the hand is, and what it holds.
struct Node {
    std::uint16_t cell = 0;
    std::uint8_t held = 0;
    int parent = -1;
};

constexpr int offsetOf(QPoint step)
{
    return step.y() * Stride + step.x();
}

constexpr std::uint16_t indexOf(Cell cell)
{
    return offsetOf(cell + QPoint(1, 1));
}

constexpr Cell cellAt(int index)
{
    return Cell(index % Stride, index / Stride) - QPoint(1, 1);
}

Route stepsTo(const std::vector<Node>& nodes, int last)
{
    Route steps;
    for (int at = last; nodes[at].parent >= 0; at = nodes[at].parent)
        steps.push_back(cellAt(nodes[at].cell) - cellAt(nodes[nodes[at].parent].cell));
    std::ranges::reverse(steps);
    return steps;
}

} // namespace

// Breadth first over cells and sets of jacks, since a jack that is taken no longer blocks the way.
Route shortestRoute(const Errand& errand)
{
    const auto& [thrown, need, hand, held, gone, floor] = errand;
    std::array<std::uint8_t, CellCount> jackOn = {};
    for (int jack = 0; jack < JackCount; ++jack)
        jackOn[indexOf(thrown.jacks[jack])] = gone[jack] ? 0 : 1 << jack;

    // Walls, and every cell while holding too many, are closed from the start.
    std::array<bool, CellCount> isFloor = {};
    for (int y = floor.top(); y <= floor.bottom(); ++y)
        std::fill_n(&isFloor[indexOf({floor.left(), y})], floor.width(), true);
    std::array<std::array<bool, CellCount>, SetCount> isOpen = {};
    for (unsigned set = 0; set < SetCount; ++set) {
        if (std::popcount(set) <= need)
            isOpen[set] = isFloor;
    }

    // Room for every place, the start and one more, so that the loop below needs no branch.
    std::vector<Node> nodes(2 + std::size_t(SetCount) * Floor.width() * Floor.height());
    nodes[0] = {indexOf(hand), std::uint8_t(held.to_ulong())};
    for (int at = 0, count = 1; at < count; ++at) {
        const Node node = nodes[at];
        if (node.cell == indexOf(thrown.landing) && std::popcount(node.held) == need)
            return stepsTo(nodes, at);
        for (const QPoint step : Steps) {
            const std::uint16_t cell = node.cell + offsetOf(step);
            const std::uint8_t holding = node.held | jackOn[cell];
            nodes[count] = {cell, holding, at};
            count += int(std::exchange(isOpen[holding][cell], false));
        }
    }
    return {};
}

} // namespace parlour::jacks
