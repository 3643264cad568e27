// SPDX-License-Identifier: MIT
#include "views/dominoes/line/line_path.h"

#include "views/style/shapes.h"

#include <algorithm>

namespace parlour::dominoes {
namespace {

/// The cells that an end may need if it goes on one way for ever, in two parts.
using Lane = std::array<QRect, 2>;

/// The cells straight ahead of a tile that is no double, further than any line can reach.
QRect laneBeyond(const Placement& tile)
{
    const QRect first = tile.followedByDouble().cells();
    return first | first.translated(tile.heading * 2 * Square * TileCount);
}

Lane laneFrom(const Placement& tip, QPoint heading)
{
    const Placement next = tip.followed(heading);
    if (tip.isCrosswise())
        return {next.cells(), laneBeyond(next)};
    // If a double comes first, the turn is made from that.
    const Placement across = tip.followedByDouble();
    const Placement afterwards = across.followed(heading);
    return {across.cells(),
            next.cells() | laneBeyond(next) | afterwards.cells() | laneBeyond(afterwards)};
}

/// An arm's first tile goes straight out from the spinner, and only the second can turn.
Lane laneOfNewArm(const Placement& first, QPoint heading)
{
    const Lane rest = laneFrom(first, heading);
    return {first.cells(), rest[0] | rest[1]};
}

QPoint acrossFrom(QPoint heading)
{
    return {std::abs(heading.y()), std::abs(heading.x())};
}

bool areApart(const Lane& one, const Lane& other)
{
    return std::ranges::none_of(one, [&](const QRect& part) {
        const QRect taken = grown(part, 1);
        return taken.intersects(other[0]) || taken.intersects(other[1]);
    });
}

} // namespace

LinePath::Headings LinePath::headings(End end) const
{
    const QPoint ahead = tip(end).heading;
    const QPoint across = acrossFrom(ahead);
    if (!isOnSpinner(end))
        return {ahead, across, -across};
    return {end == End::C ? -across : end == End::D ? across : ahead};
}

void LinePath::open(const Placement& lead)
{
    extend(End::B, lead);
    m_tips[int(End::A)] = {lead.reversed(), 0};
}

void LinePath::extend(End end, const Placement& placement)
{
    m_tips[int(end)] = {placement, m_tiles.size()};
    m_tiles.push_back(placement);
    m_taken.push_back(grown(placement.cells(), 1));
    m_bounds |= placement.cells();
}

void LinePath::makeSpinner()
{
    m_spinner = m_tiles.size() - 1;
    m_tips[int(End::C)] = m_tips[int(End::D)] = {m_tiles.back(), *m_spinner};
}

/// Whether the cells touch no tile but the last at that end.
bool LinePath::isClear(const QRect& cells, End end) const
{
    const QRect* const neighbour = &m_taken[m_tips[int(end)].index];
    return std::ranges::none_of(m_taken, [&](const QRect& taken) {
        return &taken != neighbour && taken.intersects(cells);
    });
}

std::optional<PerEnd<QPoint>> LinePath::waysOut(const PerEnd<Headings>& wanted) const
{
    PerEnd<QPoint> ways;
    PerEnd<Lane> lanes;
    const auto chooseFrom = [&](std::size_t next, const auto& self) -> bool {
        if (next == ends().size())
            return true;
        const End end = Ends[next];
        const auto leadsOut = [&](const Lane& lane) {
            lanes[next] = lane;
            const auto isApart = [&](const Lane& other) { return areApart(lane, other); };
            return std::ranges::all_of(std::span(lanes).first(next), isApart) &&
                   isClear(lane[0], end) && isClear(lane[1], end) && self(next + 1, self);
        };
        return std::ranges::any_of(wanted[next], [&](QPoint heading) {
            ways[next] = heading;
            const bool isLevel = heading.y() == 0;
            if (!isOnSpinner(end))
                return isLevel && leadsOut(laneFrom(tip(end), heading));
            const Placement first = tip(end).followed(heading);
            return isLevel ? leadsOut(laneOfNewArm(first, heading))
                           : leadsOut(laneOfNewArm(first, {1, 0})) ||
                                 leadsOut(laneOfNewArm(first, {-1, 0}));
        });
    };
    return chooseFrom(0, chooseFrom) ? std::optional(ways) : std::nullopt;
}

bool LinePath::allows(End end, const Placement& placement) const
{
    if (!isClear(placement.cells(), end))
        return false;
    LinePath trial = *this;
    trial.extend(end, placement);
    PerEnd<Headings> any;
    for (const End each : ends())
        any[int(each)] = trial.headings(each);
    return trial.waysOut(any).has_value();
}

} // namespace parlour::dominoes
