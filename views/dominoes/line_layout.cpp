// SPDX-License-Identifier: MIT
#include "views/dominoes/line_layout.h"

#include "views/common/shapes.h"

#include <deque>

namespace parlour::dominoes {
namespace {

using Placement = LineLayout::Placement;

constexpr int Square = 2; // cells along one side of half a tile
constexpr int SearchBudget = 300;

Placement reversed(const Placement& placement)
{
    return {placement.far, placement.near, -placement.heading};
}

Placement following(const Placement& last, QPoint heading, bool isDouble)
{
    // Turning off a double means leaving by its end, which stands out by one cell.
    const int reach = Square + (last.isCrosswise() && heading != last.heading ? 1 : 0);
    const QRect near = last.far.translated(heading * reach);
    return {near, isDouble ? near : near.translated(heading * Square), heading};
}

End otherThan(End end)
{
    return end == End::A ? End::B : End::A;
}

} // namespace

QPoint stepOf(Direction direction)
{
    constexpr std::array Steps = {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)};
    return Steps[int(direction)];
}

QRect Placement::cells() const
{
    const QPoint across = heading.transposed();
    return isCrosswise() ? near.translated(across) | near.translated(-across) : near | far;
}

void LineLayout::Path::extend(End end, const Placement& placement)
{
    tips[int(end)] = {placement, tiles.size()};
    tiles.push_back(placement);
}

/// Rows are as long as they can be. A winds upwards and B downwards, so they keep apart.
std::vector<QPoint> LineLayout::headings(const Path& path, End end) const
{
    const Placement& last = path.tips[int(end)].last;
    if (last.heading.x() != 0) {
        const QPoint ownSide(0, end == End::A ? -1 : 1);
        return {last.heading, ownSide, -ownSide};
    }
    const QPoint inwards(last.far.x() < m_grid.width() / 2 ? 1 : -1, 0);
    return {inwards, last.heading, -inwards};
}

std::vector<Placement> LineLayout::freeSpots(const Path& path, End end, bool isDouble) const
{
    const Tip& tip = path.tips[int(end)];
    std::vector<Placement> found;
    for (const QPoint heading : headings(path, end)) {
        if (isDouble && heading != tip.last.heading)
            continue; // round a corner it would lie alongside its neighbour, not across
        const Placement spot = following(tip.last, heading, isDouble);
        const QRect clearance = grown(spot.cells(), 1);
        bool isFree = m_grid.contains(spot.cells());
        for (std::size_t index = 0; isFree && index < path.tiles.size(); ++index)
            isFree = index == tip.index || !clearance.intersects(path.tiles[index].cells());
        if (isFree)
            found.push_back(spot);
    }
    return found;
}

/// Depth first. If it fails, `path` is as it was.
bool LineLayout::extendAll(Path& path, End end, const Shapes& shapes, std::size_t from,
                           int& budget) const
{
    if (from == shapes.size())
        return true;
    const Tip tip = path.tips[int(end)];
    for (const Placement& spot : freeSpots(path, end, shapes[from])) {
        if (tip.last.isCrosswise() && spot.heading != tip.last.heading)
            continue; // so that a double lies across both its neighbours
        if (--budget < 0)
            break;
        path.extend(end, spot);
        if (extendAll(path, end, shapes, from + 1, budget))
            return true;
        path.tiles.pop_back();
        path.tips[int(end)] = tip;
    }
    return false;
}

/// How many of a few likely continuations would find room.
int LineLayout::prospects(const Path& path, End end) const
{
    const auto hasRoom = [&](End at, const Shapes& shapes) {
        Path trial = path;
        int budget = SearchBudget;
        return extendAll(trial, at, shapes, 0, budget) ? 1 : 0;
    };
    return hasRoom(end, {false, false, false, false}) + hasRoom(end, {true, false, false}) +
           hasRoom(end, {false, true, false}) + hasRoom(otherThan(end), {false, false});
}

std::vector<Placement> LineLayout::spots(End end, bool isDouble) const
{
    std::vector<std::pair<int, Placement>> rated;
    for (const Placement& spot : freeSpots(m_path, end, isDouble)) {
        Path trial = m_path;
        trial.extend(end, spot);
        if (markersOf(trial))
            rated.emplace_back(prospects(trial, end), spot);
    }
    std::ranges::stable_sort(rated, std::greater(), [](const auto& each) { return each.first; });
    std::vector<Placement> best;
    best.reserve(rated.size());
    for (const auto& [rating, spot] : rated)
        best.push_back(spot);
    return best;
}

std::optional<std::array<QRect, Ends.size()>> LineLayout::markersOf(const Path& path) const
{
    const auto squaresBeside = [&](End end) {
        std::vector<QRect> squares;
        for (const QPoint heading : headings(path, end)) {
            const QRect square = following(path.tips[int(end)].last, heading, false).near;
            const auto covers = [&](const Placement& tile) {
                return tile.cells().intersects(square);
            };
            if (m_grid.contains(square) && std::ranges::none_of(path.tiles, covers))
                squares.push_back(square);
        }
        return squares;
    };
    for (const QRect& a : squaresBeside(End::A)) {
        for (const QRect& b : squaresBeside(End::B)) {
            if (!a.intersects(b))
                return std::array{a, b};
        }
    }
    return std::nullopt;
}

std::array<QRect, Ends.size()> LineLayout::markers() const
{
    return markersOf(m_path).value_or(std::array<QRect, Ends.size()>());
}

bool LineLayout::lay(const Move& move)
{
    m_moves.push_back(move);
    if (move.kind == Move::Kind::Lead) {
        const QRect middle = centredIn(m_grid, {Square, Square});
        const QPoint half(move.tile.isDouble() ? 0 : 1, 0);
        m_path.extend(End::B, {middle.translated(-half), middle.translated(half), {1, 0}});
        m_path.tips[int(End::A)] = {reversed(m_path.tiles[0]), 0};
        return true;
    }
    const std::vector<Placement> choices = spots(move.end, move.tile.isDouble());
    if (choices.empty())
        return layAgain(3) || layAgain(2) || layAgain(1);
    const auto steered = std::ranges::find(
        choices, move.direction ? stepOf(*move.direction) : QPoint(), &Placement::heading);
    m_path.extend(move.end, steered != choices.end() ? *steered : choices.front());
    return true;
}

/// In rows from the top left; empty if they will not fit. The first must be a plain tile.
std::vector<Placement> LineLayout::wind(const Shapes& shapes) const
{
    // Doubles can clash across rows or at a corner. An indent shifts them all, and is found
    // sooner than by backtracking.
    for (int indent = 0; indent < m_grid.width() / 2; ++indent) {
        const QRect first(indent, 1, Square, Square);
        Path snake;
        snake.extend(End::B, {first, first.translated(Square, 0), {1, 0}});
        if (int budget = SearchBudget; extendAll(snake, End::B, shapes, 1, budget))
            return snake.tiles;
    }
    return {};
}

/// Winds the line from A to B, with room for spare tiles at both ends, and centres it.
bool LineLayout::layAgain(int spareTiles)
{
    std::deque<std::size_t> order;
    for (std::size_t index = 0; index < m_moves.size(); ++index)
        order.insert(m_moves[index].end == End::A ? order.begin() : order.end(), index);
    Shapes shapes(spareTiles, false);
    for (const std::size_t index : order)
        shapes.push_back(m_moves[index].tile.isDouble());
    shapes.insert(shapes.end(), spareTiles, false);

    const std::vector<Placement> snake = wind(shapes);
    if (snake.empty())
        return false;

    QRect bounds;
    for (const Placement& placement : snake)
        bounds |= placement.cells();
    const QPoint shift = centredIn(m_grid, bounds.size()).topLeft() - bounds.topLeft();
    m_path.tiles.resize(m_moves.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        Placement placement = snake[place + spareTiles];
        placement.near.translate(shift);
        placement.far.translate(shift);
        const std::size_t index = order[place];
        const bool facesA = index != 0 && m_moves[index].end == End::A;
        m_path.tiles[index] = facesA ? reversed(placement) : placement;
        if (place == 0)
            m_path.tips[int(End::A)] = {reversed(placement), index};
        m_path.tips[int(End::B)] = {placement, index};
    }
    return true;
}

} // namespace parlour::dominoes
