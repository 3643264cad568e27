// SPDX-License-Identifier: MIT
#include "views/dominoes/line/line_winder.h"

#include "views/style/shapes.h"

namespace parlour::dominoes {

std::optional<LinePath> LineWinder::path() const
{
    for (int spareTiles = 3; spareTiles > 0; --spareTiles) {
        if (std::optional<LinePath> found = m_spinner ? spread(spareTiles) : wound(spareTiles))
            return found;
    }
    return std::nullopt;
}

std::vector<std::size_t> LineWinder::mainLine() const
{
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < m_moves.size(); ++index) {
        if (m_moves[index].end <= End::B)
            order.insert(facesA(index) ? order.begin() : order.end(), index);
    }
    return order;
}

/// In rows from the top left; empty if they will not fit. The first must be a plain tile.
std::vector<Placement> LineWinder::wind(std::span<const Step> steps) const
{
    // Doubles can clash across rows or at a corner. An indent shifts them all, and is found
    // sooner than by backtracking.
    for (int indent = 0; indent < m_grid.width() / 2; ++indent) {
        const QRect first(indent, 1, Square, Square);
        LinePath snake{m_grid};
        snake.open({first, first.translated(Square, 0), {1, 0}}, false);
        if (int budget = LinePath::SearchBudget; snake.extendAll(steps.subspan(1), budget))
            return snake.tiles;
    }
    return {};
}

/// Winds the line from A to B, with room for spare tiles at both ends, and centres it.
std::optional<LinePath> LineWinder::wound(int spareTiles) const
{
    const std::vector<std::size_t> order = mainLine();
    std::vector<Step> steps(spareTiles);
    for (const std::size_t index : order)
        steps.push_back({End::B, m_moves[index].tile.isDouble()});
    steps.resize(steps.size() + spareTiles);

    const std::vector<Placement> snake = wind(steps);
    if (snake.empty())
        return std::nullopt;

    QRect bounds;
    for (const Placement& placement : snake)
        bounds |= placement.cells();
    const QPoint shift = centredIn(m_grid, bounds.size()).topLeft() - bounds.topLeft();
    LinePath path{m_grid};
    path.tiles.resize(m_moves.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        Placement placement = snake[place + spareTiles];
        placement.near.translate(shift);
        placement.far.translate(shift);
        const std::size_t index = order[place];
        path.tiles[index] = facesA(index) ? placement.reversed() : placement;
        if (place == 0)
            path.tips[int(End::A)] = {placement.reversed(), index};
        path.tips[int(End::B)] = {placement, index};
    }
    return path;
}

/// Every tile but the spinner, outwards from it, and spare room at the end of each arm.
std::vector<LinePath::Step> LineWinder::stepsFromSpinner(int spareTiles) const
{
    PerEnd<std::vector<Step>> arms;
    const auto add = [&](End end, std::size_t index) {
        arms[int(end)].push_back({end, m_moves[index].tile.isDouble(), index});
    };
    const std::vector<std::size_t> order = mainLine();
    const auto spinner = std::ranges::find(order, *m_spinner);
    for (auto each = spinner; each != order.begin();)
        add(End::A, *--each);
    for (auto each = spinner + 1; each != order.end(); ++each)
        add(End::B, *each);
    for (std::size_t index = 0; index < m_moves.size(); ++index) {
        if (m_moves[index].end >= End::C)
            add(m_moves[index].end, index);
    }

    // Each arm takes its first place at once, and then the short ones go first, so that a long
    // one winds round them instead of shutting them in.
    std::vector<Step> steps;
    for (const End end : Ends) {
        std::vector<Step>& arm = arms[int(end)];
        arm.resize(arm.size() + spareTiles, {end});
        steps.push_back(arm.front());
    }
    std::ranges::stable_sort(arms, {}, &std::vector<Step>::size);
    for (const std::vector<Step>& arm : arms)
        steps.insert(steps.end(), arm.begin() + 1, arm.end());
    return steps;
}

/// Puts the spinner as near the middle as lets all its arms find room.
std::optional<LinePath> LineWinder::spread(int spareTiles) const
{
    const std::vector<Step> steps = stepsFromSpinner(spareTiles);
    const std::size_t spinner = *m_spinner;
    std::vector<int> shifts = {0};
    for (int distance = 3; distance < m_grid.width() / 2 - 3 * Square; distance += 3)
        shifts.insert(shifts.end(), {distance, -distance});
    for (const int shift : shifts) {
        const QRect middle = centredIn(m_grid, {Square, Square}).translated(shift, 0);
        LinePath trial{m_grid};
        trial.open({middle, middle, {1, 0}}, true);
        LinePath path = trial;
        if (int budget = LinePath::SearchBudget; !trial.extendAll(steps, budget))
            continue;

        path.spinner = spinner;
        path.tiles.resize(m_moves.size(), trial.tiles.front());
        for (LinePath::Tip& tip : path.tips)
            tip.index = spinner;
        for (std::size_t place = 0; place < steps.size(); ++place) {
            const Step& step = steps[place];
            if (!step.move)
                continue;
            // Tiles from before the spinner may have been laid towards it.
            const Placement& outwards = trial.tiles[place + 1];
            const bool isInwards = step.end <= End::B && facesA(*step.move) != (step.end == End::A);
            path.tiles[*step.move] = isInwards ? outwards.reversed() : outwards;
            path.tips[int(step.end)] = {outwards, *step.move};
        }
        return path;
    }
    return std::nullopt;
}

} // namespace parlour::dominoes
