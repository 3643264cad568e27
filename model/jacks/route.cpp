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

/// A place in the search: where the hand is, what it has taken, and how many stops it has made.
struct Node {
    std::uint16_t cell = 0;
    std::uint8_t held = 0;
    std::uint8_t stops = 0;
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

/// For each number of stops and set of jacks, the cells that the search has yet to reach.
using OpenCells = std::vector<std::array<std::array<bool, CellCount>, SetCount>>;

/// Walls, and every cell while holding too many or too few, stay closed. Returns how many opened.
int openCells(OpenCells& isOpen, const Errand& errand)
{
    const QRect& floor = errand.floor;
    std::array<bool, CellCount> isFloor = {};
    for (int y = floor.top(); y <= floor.bottom(); ++y)
        std::fill_n(&isFloor[indexOf({floor.left(), y})], floor.width(), true);

    int count = 0;
    for (int stops = errand.stopsMade; stops < int(isOpen.size()); ++stops) {
        const int least = stops == 0 ? 0 : errand.quotaAt(stops - 1);
        const int most = errand.quotaAt(stops);
        for (unsigned set = 0; set < SetCount; ++set) {
            if (std::popcount(set) < least || std::popcount(set) > most)
                continue;
            isOpen[stops][set] = isFloor;
            count += floor.width() * floor.height();
        }
    }
    return count;
}

} // namespace

// Breadth first over cells, sets of jacks and stops, since a jack that is taken no longer blocks
// the way.
std::optional<Route> findRoute(const Errand& errand)
{
    std::array<std::uint8_t, CellCount> jackOn = {};
    for (int jack = 0; jack < JackCount; ++jack)
        jackOn[indexOf(errand.thrown.jacks[jack])] = errand.gone[jack] ? 0 : 1 << jack;

    const int stopCount = errand.stopCount();
    std::array<int, JackCount + 1> stopCells = {};
    std::array<int, JackCount + 1> quotas = {};
    for (int stop = 0; stop <= stopCount; ++stop) {
        stopCells[stop] = indexOf(errand.placeOf(stop));
        quotas[stop] = errand.quotaAt(stop);
    }

    OpenCells isOpen(stopCount + 1);
    // Room for every place, the start and one more, so that a node is stored without a branch.
    std::vector<Node> nodes(2 + openCells(isOpen, errand));
    nodes[0] = {indexOf(errand.hand), std::uint8_t(errand.held.to_ulong()),
                std::uint8_t(errand.stopsMade)};
    int depth = 0;
    for (int at = 0, count = 1, depthEnd = 1; at < count; ++at) {
        if (at == depthEnd) {
            ++depth;
            depthEnd = count;
        }
        const Node node = nodes[at];
        const bool isFull = std::popcount(node.held) == quotas[node.stops];
        if (isFull && node.stops == stopCount && node.cell == stopCells[stopCount])
            return stepsTo(nodes, at);
        if (errand.stepsToPat && node.stops == 0 && depth >= *errand.stepsToPat)
            continue;
        const int stopCell = isFull && node.stops < stopCount ? stopCells[node.stops] : -1;
        for (const QPoint step : Steps) {
            const std::uint16_t cell = node.cell + offsetOf(step);
            const std::uint8_t holding = node.held | jackOn[cell];
            const std::uint8_t stops = node.stops + int(cell == stopCell);
            nodes[count] = {cell, holding, stops, at};
            count += int(std::exchange(isOpen[stops][holding][cell], false));
        }
    }
    return std::nullopt;
}

} // namespace parlour::jacks
