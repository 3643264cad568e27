// SPDX-License-Identifier: MIT
#include "views/dominoes/line/line_path.h"

#include "views/style/shapes.h"

namespace parlour::dominoes {
namespace {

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

void LinePath::extend(End end, const Placement& placement)
{
    tips[int(end)] = {placement, tiles.size()};
    tiles.push_back(placement);
}

void LinePath::open(const Placement& placement, bool isSpinner)
{
    tiles = {placement};
    tips.fill({placement, 0});
    tips[int(End::A)].last = placement.reversed();
    if (isSpinner)
        spinner = 0;
}

/// Rows are as long as they can be. A spinner's arms turn like a pinwheel's.
std::vector<QPoint> LinePath::headings(End end) const
{
    if (isUnstartedArm(end))
        return {sideOf(end)};
    const Placement& last = tips[int(end)].last;
    const bool isArm = end >= End::C;
    if (last.heading.x() != 0)
        return {last.heading, sideOf(end), -sideOf(end)};
    const int middle = grid.width() / 2 - (isArm ? 3 * sideOf(end).y() : 0);
    const QPoint inwards(last.far.x() < middle ? 1 : -1, 0);
    return {inwards, last.heading, -inwards};
}

std::vector<Placement> LinePath::freeSpots(End end, bool isDouble) const
{
    const Tip& tip = tips[int(end)];
    const auto isFree = [&](const Placement& spot) {
        const QRect clearance = grown(spot.cells(), 1);
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            if (index != tip.index && clearance.intersects(tiles[index].cells()))
                return false;
        }
        const auto needsTheRoom = [&](End arm) {
            return arm != end && isUnstartedArm(arm) &&
                   clearance.intersects(tips[int(arm)].last.followed(sideOf(arm), false).cells());
        };
        return std::ranges::none_of(Ends, needsTheRoom);
    };
    std::vector<Placement> found;
    const auto tryGoing = [&](QPoint heading) {
        const Placement spot = tip.last.followed(heading, isDouble);
        if (grid.contains(spot.cells()) && isFree(spot))
            found.push_back(spot);
    };
    // Round a corner a double lies alongside its neighbour, not across, which is left for the
    // short ways above and below a spinner.
    if (isDouble)
        tryGoing(tip.last.heading);
    if (!isDouble || (spinner && tip.last.heading.x() == 0)) {
        for (const QPoint heading : headings(end)) {
            if (!isDouble || heading != tip.last.heading)
                tryGoing(heading);
        }
    }
    return found;
}

bool LinePath::extendAll(std::span<const Step> steps, int& budget)
{
    if (steps.empty())
        return true;
    const End end = steps.front().end;
    const Tip tip = tips[int(end)];
    const bool leavesDouble = tip.last.isCrosswise() && !isUnstartedArm(end);
    for (const Placement& spot : freeSpots(end, steps.front().isDouble)) {
        if (leavesDouble && spot.heading != tip.last.heading)
            continue; // so that a double lies across both its neighbours
        if (--budget < 0)
            break;
        extend(end, spot);
        if (extendAll(steps.subspan(1), budget))
            return true;
        tiles.pop_back();
        tips[int(end)] = tip;
    }
    return false;
}

std::optional<PerEnd<QRect>> LinePath::markers() const
{
    std::vector<std::vector<QRect>> squares(ends().size());
    for (const End end : ends()) {
        for (const QPoint heading : headings(end)) {
            const QRect square = tips[int(end)].last.followed(heading, false).near;
            const auto covers = [&](const Placement& tile) {
                return tile.cells().intersects(square);
            };
            if (grid.contains(square) && std::ranges::none_of(tiles, covers))
                squares[int(end)].push_back(square);
        }
    }
    PerEnd<QRect> chosen;
    return chooseApart(squares, chosen, 0) ? std::optional(chosen) : std::nullopt;
}

} // namespace parlour::dominoes
