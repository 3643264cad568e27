// SPDX-License-Identifier: MIT
#include "views/dominoes/line/line_layout.h"

#include "views/style/shapes.h"

namespace parlour::dominoes {
namespace {

using Placement = LineLayout::Placement;

/// A winds upwards and B downwards, so they keep apart. C and D leave the spinner that way too.
QPoint sideOf(End end)
{
    return {0, end == End::A || end == End::C ? -1 : 1};
}

/// Gives each end from `next` on one of its squares, no two of which may meet.
bool chooseApart(const std::vector<std::vector<QRect>>& squares, PerEnd<QRect>& chosen,
                 std::size_t next)
{
    return next == squares.size() || std::ranges::any_of(squares[next], [&](const QRect& square) {
               chosen[next] = square;
               const auto meets = [&](const QRect& other) { return other.intersects(square); };
               return std::ranges::none_of(std::span(chosen).first(next), meets) &&
                      chooseApart(squares, chosen, next + 1);
           });
}

} // namespace

QPoint stepOf(Direction direction)
{
    constexpr std::array Steps = {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1),
                                  QPoint()};
    return Steps[int(direction)];
}

QRect Placement::cells() const
{
    const QPoint across = heading.transposed();
    return isCrosswise() ? near.translated(across) | near.translated(-across) : near | far;
}

Placement Placement::followed(QPoint way, bool byDouble) const
{
    // Turning off a double means leaving by its end, which stands out by one cell.
    const QRect next = far.translated(way * (Square + (isCrosswise() && way != heading ? 1 : 0)));
    return {next, byDouble ? next : next.translated(way * Square), way};
}

void LineLayout::Path::extend(End end, const Placement& placement)
{
    tips[int(end)] = {placement, tiles.size()};
    tiles.push_back(placement);
}

void LineLayout::Path::open(const Placement& placement, bool isSpinner)
{
    tiles = {placement};
    tips.fill({placement, 0});
    tips[int(End::A)].last = placement.reversed();
    if (isSpinner)
        spinner = 0;
}

/// Rows are as long as they can be. A spinner's arms turn like a pinwheel's.
std::vector<QPoint> LineLayout::headings(const Path& path, End end) const
{
    if (path.isUnstartedArm(end))
        return {sideOf(end)};
    const Placement& last = path.tips[int(end)].last;
    const bool isArm = end >= End::C;
    if (last.heading.x() != 0)
        return {last.heading, sideOf(end), -sideOf(end)};
    const int middle = m_grid.width() / 2 - (isArm ? 3 * sideOf(end).y() : 0);
    const QPoint inwards(last.far.x() < middle ? 1 : -1, 0);
    return {inwards, last.heading, -inwards};
}

std::vector<Placement> LineLayout::freeSpots(const Path& path, End end, bool isDouble) const
{
    const Tip& tip = path.tips[int(end)];
    const auto isFree = [&](const Placement& spot) {
        const QRect clearance = grown(spot.cells(), 1);
        for (std::size_t index = 0; index < path.tiles.size(); ++index) {
            if (index != tip.index && clearance.intersects(path.tiles[index].cells()))
                return false;
        }
        const auto needsTheRoom = [&](End arm) {
            return arm != end && path.isUnstartedArm(arm) &&
                   clearance.intersects(
                       path.tips[int(arm)].last.followed(sideOf(arm), false).cells());
        };
        return std::ranges::none_of(Ends, needsTheRoom);
    };
    std::vector<Placement> found;
    const auto tryGoing = [&](QPoint heading) {
        const Placement spot = tip.last.followed(heading, isDouble);
        if (m_grid.contains(spot.cells()) && isFree(spot))
            found.push_back(spot);
    };
    // Round a corner a double lies alongside its neighbour, not across, which is left for the
    // short ways above and below a spinner.
    if (isDouble)
        tryGoing(tip.last.heading);
    if (!isDouble || (path.spinner && tip.last.heading.x() == 0)) {
        for (const QPoint heading : headings(path, end)) {
            if (!isDouble || heading != tip.last.heading)
                tryGoing(heading);
        }
    }
    return found;
}

/// Depth first. If it fails, `path` is as it was.
bool LineLayout::extendAll(Path& path, std::span<const Step> steps, int& budget) const
{
    if (steps.empty())
        return true;
    const End end = steps.front().end;
    const Tip tip = path.tips[int(end)];
    const bool leavesDouble = tip.last.isCrosswise() && !path.isUnstartedArm(end);
    for (const Placement& spot : freeSpots(path, end, steps.front().isDouble)) {
        if (leavesDouble && spot.heading != tip.last.heading)
            continue; // so that a double lies across both its neighbours
        if (--budget < 0)
            break;
        path.extend(end, spot);
        if (extendAll(path, steps.subspan(1), budget))
            return true;
        path.tiles.pop_back();
        path.tips[int(end)] = tip;
    }
    return false;
}

/// How many of a few likely continuations would find room.
int LineLayout::prospects(const Path& path, End end) const
{
    const auto hasRoom = [&](End at, std::initializer_list<bool> doubles) {
        std::vector<Step> steps;
        for (const bool isDouble : doubles)
            steps.push_back({at, isDouble});
        Path trial = path;
        int budget = SearchBudget;
        return extendAll(trial, steps, budget) ? 1 : 0;
    };
    int count = hasRoom(end, {false, false, false, false}) + hasRoom(end, {true, false, false}) +
                hasRoom(end, {false, true, false});
    for (const End other : path.ends())
        count += other == end ? 0 : hasRoom(other, {false, false});
    return count;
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

std::optional<PerEnd<QRect>> LineLayout::markersOf(const Path& path) const
{
    std::vector<std::vector<QRect>> squares(path.ends().size());
    for (const End end : path.ends()) {
        for (const QPoint heading : headings(path, end)) {
            const QRect square = path.tips[int(end)].last.followed(heading, false).near;
            const auto covers = [&](const Placement& tile) {
                return tile.cells().intersects(square);
            };
            if (m_grid.contains(square) && std::ranges::none_of(path.tiles, covers))
                squares[int(end)].push_back(square);
        }
    }
    PerEnd<QRect> chosen;
    return chooseApart(squares, chosen, 0) ? std::optional(chosen) : std::nullopt;
}

PerEnd<QRect> LineLayout::markers() const
{
    return markersOf(m_path).value_or(PerEnd<QRect>());
}

bool LineLayout::lay(const Move& move)
{
    const bool isSpinner =
        m_shape == Line::Shape::WithSpinner && !m_path.spinner && move.tile.isDouble();
    m_moves.push_back(move);
    if (move.kind == Move::Kind::Lead) {
        const QRect middle = centredIn(m_grid, {Square, Square});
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

} // namespace parlour::dominoes
