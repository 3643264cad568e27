// SPDX-License-Identifier: MIT
#include "views/dominoes/line/line_layout.h"

#include "views/dominoes/line/line_winder.h"
#include "views/style/shapes.h"

namespace parlour::dominoes {
namespace {

/// How many of a few likely continuations would find room.
int prospects(const LinePath& path, End end)
{
    const auto hasRoom = [&](End at, std::initializer_list<bool> doubles) {
        std::vector<LinePath::Step> steps;
        for (const bool isDouble : doubles)
            steps.push_back({at, isDouble});
        LinePath trial = path;
        int budget = LinePath::SearchBudget;
        return trial.extendAll(steps, budget) ? 1 : 0;
    };
    int count = hasRoom(end, {false, false, false, false}) + hasRoom(end, {true, false, false}) +
                hasRoom(end, {false, true, false});
    for (const End other : path.ends())
        count += other == end ? 0 : hasRoom(other, {false, false});
    return count;
}

} // namespace

QPoint stepOf(Direction direction)
{
    constexpr std::array Steps = {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1),
                                  QPoint()};
    return Steps[int(direction)];
}

std::vector<Placement> LineLayout::spots(End end, bool isDouble) const
{
    std::vector<std::pair<int, Placement>> rated;
    for (const Placement& spot : m_path.freeSpots(end, isDouble)) {
        LinePath trial = m_path;
        trial.extend(end, spot);
        if (trial.markers())
            rated.emplace_back(prospects(trial, end), spot);
    }
    std::ranges::stable_sort(rated, std::greater(), [](const auto& each) { return each.first; });
    std::vector<Placement> best;
    best.reserve(rated.size());
    for (const auto& [rating, spot] : rated)
        best.push_back(spot);
    return best;
}

PerEnd<QRect> LineLayout::markers() const
{
    return m_path.markers().value_or(PerEnd<QRect>());
}

bool LineLayout::lay(const Move& move)
{
    const bool isSpinner =
        m_shape == Line::Shape::WithSpinner && !m_path.spinner && move.tile.isDouble();
    m_moves.push_back(move);
    if (move.kind == Move::Kind::Lead) {
        const QRect middle = centredIn(m_path.grid, {Square, Square});
        const QPoint half(move.tile.isDouble() ? 0 : 1, 0);
        m_path.open({middle.translated(-half), middle.translated(half), {1, 0}}, isSpinner);
        return true;
    }
    if (isSpinner) {
        m_path.spinner = m_moves.size() - 1;
        return layAgain();
    }
    const std::vector<Placement> choices = spots(move.end, move.tile.isDouble());
    if (choices.empty())
        return layAgain();
    const auto steered = std::ranges::find(choices, stepOf(move.direction), &Placement::heading);
    m_path.extend(move.end, steered != choices.end() ? *steered : choices.front());
    return true;
}

bool LineLayout::layAgain()
{
    const std::optional<LinePath> path = LineWinder(m_path.grid, m_moves, m_path.spinner).path();
    if (path)
        m_path = *path;
    return path.has_value();
}

} // namespace parlour::dominoes
