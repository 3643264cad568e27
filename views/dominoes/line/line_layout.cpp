// SPDX-License-Identifier: MIT
#include "views/dominoes/line/line_layout.h"

#include <algorithm>
#include <utility>

namespace parlour::dominoes {
namespace {

/// In cells. Three rows of this width hold most hands, and the frame stretches for the others.
constexpr QSize LineFrame(38, 16);

/// How large the frame must be, in its own proportions, for that tile and a double after it.
int stretchFor(const LinePath& path, const Placement& spot)
{
    const QRect needed = path.bounds() | spot.cells() | spot.followedByDouble().cells();
    return std::max({LineFrame.width() * LineFrame.height(), needed.width() * LineFrame.height(),
                     needed.height() * LineFrame.width()});
}

LinePath::Headings byStretch(const LinePath& path, End end, LinePath::Headings headings)
{
    std::ranges::stable_sort(
        headings, {}, [&](QPoint way) { return stretchFor(path, path.tip(end).followed(way)); });
    return headings;
}

/// A and C wind upwards and B and D downwards, so that they keep apart.
int sideOf(End end)
{
    return end == End::A || end == End::C ? -1 : 1;
}

/// Rows are as long as the frame allows, and the spinner's arms turn like a pinwheel's.
LinePath::Headings naturalHeadings(const LinePath& path, End end)
{
    if (path.isOnSpinner(end))
        return path.headings(end);
    const Placement& tip = path.tip(end);
    const int side = sideOf(end);
    if (tip.isInRow())
        return byStretch(path, end, {tip.heading, QPoint(0, side), QPoint(0, -side)});
    const int towardsMiddle = tip.far.x() < path.bounds().center().x() ? 1 : -1;
    const QPoint inwards(end >= End::C ? -side : towardsMiddle, 0);
    return byStretch(path, end, {inwards, -inwards, tip.heading});
}

} // namespace

QPoint stepOf(Direction direction)
{
    constexpr std::array Steps = {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1),
                                  QPoint()};
    return Steps[int(direction)];
}

Direction directionOf(QPoint heading)
{
    if (heading.x() != 0)
        return heading.x() < 0 ? Direction::Left : Direction::Right;
    return heading.y() < 0 ? Direction::Up : Direction::Down;
}

void LineLayout::lay(const Move& move)
{
    const bool isDouble = move.tile.isDouble();
    if (move.kind == Move::Kind::Lead)
        m_path.open(Placement::lead(isDouble));
    else
        m_path.extend(move.end, spotFor(move));
    if (isDouble && std::exchange(m_awaitsSpinner, false))
        m_path.makeSpinner();
    m_line.lay(move);
    planAhead();
}

Placement LineLayout::usualSpot(End end, bool isDouble) const
{
    return isDouble ? m_path.tip(end).followedByDouble() : m_usualSpots[int(end)];
}

std::vector<Placement> LineLayout::spots(End end, bool isDouble) const
{
    const Placement usual = usualSpot(end, isDouble);
    std::vector<Placement> all = {usual};
    if (isDouble || m_awaitsSpinner)
        return all;
    // Steering is for looks, so it must not cost the tiles their size.
    const int allowed = stretchFor(m_path, usual);
    for (const QPoint heading : m_path.headings(end)) {
        const Placement spot = m_path.tip(end).followed(heading);
        if (spot != usual && stretchFor(m_path, spot) <= allowed && m_path.allows(end, spot))
            all.push_back(spot);
    }
    return all;
}

Placement LineLayout::spotFor(const Move& play) const
{
    if (!play.isSteered())
        return usualSpot(play.end, play.tile.isDouble());
    const std::vector<Placement> all = spots(play.end, play.tile.isDouble());
    const auto steered = std::ranges::find(all, stepOf(play.direction), &Placement::heading);
    return steered != all.end() ? *steered : all.front();
}

QRect LineLayout::extent() const
{
    QRect all = m_path.bounds();
    for (const End end : m_line.openEnds()) {
        all |= letterSpot(end).near | usualSpot(end, false).cells();
        if (!m_path.tip(end).isCrosswise())
            all |= usualSpot(end, true).cells();
    }
    return all;
}

LinePath::Headings LineLayout::wantedHeadings(End end) const
{
    if (m_awaitsSpinner) {
        // Any tile may be the spinner, whose arms need room, so the line must not double back yet.
        return byStretch(m_path, end, {QPoint(sideOf(end), 0), QPoint(0, sideOf(end))});
    }
    return naturalHeadings(m_path, end);
}

void LineLayout::planAhead()
{
    PerEnd<LinePath::Headings> wanted;
    for (const End end : m_path.ends())
        wanted[int(end)] = wantedHeadings(end);
    // Every tile so far has left the ends their ways out.
    const PerEnd<QPoint> ways = m_path.waysOut(wanted).value();
    for (const End end : m_path.ends()) {
        const Placement& tip = m_path.tip(end);
        const QPoint wayOut = ways[int(end)];
        const auto isSafe = [&](QPoint way) {
            return way == wayOut || m_path.allows(end, tip.followed(way));
        };
        m_letterSpots[int(end)] = tip.followed(wayOut);
        m_usualSpots[int(end)] = tip.followed(*std::ranges::find_if(wanted[int(end)], isSafe));
    }
}

} // namespace parlour::dominoes
