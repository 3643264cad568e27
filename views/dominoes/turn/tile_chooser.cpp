// SPDX-License-Identifier: MIT
#include "views/dominoes/turn/tile_chooser.h"

#include "views/style/shapes.h"

namespace parlour::dominoes {

std::vector<End> TileChooser::endsFor(Tile tile) const
{
    std::vector<End> ends;
    for (const End end : Ends) {
        if (m_end.value_or(end) == end && m_view.accepts(Move::play(tile, end)))
            ends.push_back(end);
    }
    return ends;
}

std::vector<End> TileChooser::choicesFor(Tile tile) const
{
    std::vector<End> choices;
    for (const End end : endsFor(tile)) {
        const auto isAlike = [&](End earlier) {
            return m_view.state().line.areAlike(earlier, end);
        };
        if (std::ranges::none_of(choices, isAlike))
            choices.push_back(end);
    }
    return choices;
}

std::vector<TileChooser::Spot> TileChooser::offeredFor(Tile tile) const
{
    const std::vector<End> choices = choicesFor(tile);
    if (choices.size() == 1)
        return m_line.spots(tile, choices.front());
    std::vector<Spot> spots;
    std::ranges::transform(choices, std::back_inserter(spots),
                           [&](End end) { return m_line.spots(tile, end).front(); });
    return spots;
}

std::vector<TileChooser::Spot> TileChooser::spotsFor(Tile tile) const
{
    std::vector<Spot> spots;
    for (const End end : endsFor(tile))
        std::ranges::copy(m_line.spots(tile, end), std::back_inserter(spots));
    return spots;
}

std::optional<TileChooser::Spot> TileChooser::spotNearest(Tile tile, QPoint point) const
{
    const std::vector<Spot> spots = spotsFor(tile);
    if (spots.empty())
        return std::nullopt;
    // Far from every spot, a drop means only "at that end".
    const auto distance = [&](const Spot& spot) {
        const int apart = (middleOf(spot.area) - point).manhattanLength();
        return spot.move.isSteered() && apart > 2 * m_line.half() ? INT_MAX : apart;
    };
    return std::ranges::min(spots, {}, distance);
}

TileChooser::Reply TileChooser::refusalOf(Tile tile, std::optional<End> end) const
{
    const QString nowhere =
        m_view.state().line.isOpen(End::C) ? tr("%1 fits no end") : tr("%1 fits neither end");
    return {.refusal = end ? m_view.refusalOf(Move::play(tile, *end))
                           : Refusal{nowhere.arg(tile.toText())},
            .subject = tile.toText()};
}

TileChooser::Reply TileChooser::hold(Tile tile)
{
    m_tile = tile;
    return {.subject = spotsFor(tile).front().id()};
}

TileChooser::Reply TileChooser::clickTile(Tile tile)
{
    if (isLeading())
        return {Move::lead(tile)};
    if (tile == m_tile)
        return putBack();
    const std::vector<End> ends = choicesFor(tile);
    if (ends.empty())
        return refusalOf(tile, m_end);
    return !m_end && ends.size() == 1 ? Reply{Move::play(tile, ends.front())} : hold(tile);
}

TileChooser::Reply TileChooser::dropTile(Tile tile, QPoint point) const
{
    if (isLeading())
        return {Move::lead(tile)};
    const std::optional<Spot> spot = spotNearest(tile, point);
    return spot ? Reply{spot->move} : refusalOf(tile, m_end);
}

TileChooser::Reply TileChooser::pickTile(Tile tile)
{
    // A change of mind keeps the end if it can.
    if (m_tile && endsFor(tile).empty())
        m_end.reset();
    m_tile.reset();
    if (!fits(tile))
        return refusalOf(tile, m_end);
    return isLeading() ? Reply{.subject = tile.toText()} : hold(tile);
}

TileChooser::Reply TileChooser::clickEnd(End end)
{
    if (m_tile && m_view.state().line.fits(*m_tile, end))
        return {Move::play(*m_tile, end)};
    return pickEnd(end, {});
}

TileChooser::Reply TileChooser::pickEnd(End end, const QString& focus)
{
    if (!m_view.state().line.isOpen(end))
        return {.refusal = Refusal{tr("There is no end %1 yet").arg(letterOf(end))}};
    const std::optional<Tile> tile = m_tile ? m_tile : Tile::fromText(focus);
    if (!tile) {
        m_end = m_end == end ? std::nullopt : std::optional(end);
        return {};
    }
    if (!m_view.state().line.fits(*tile, end))
        return refusalOf(*tile, end);
    if (m_tile && m_end == end) {
        for (const Spot& spot : spotsFor(*tile)) {
            if (spot.id() == focus)
                return {spot.move}; // the same letter again lays the tile
        }
    }
    m_end = end;
    return hold(*tile);
}

TileChooser::Reply TileChooser::steer(QPoint heading, const QString& focus) const
{
    std::vector<Spot> spots = offeredFor(*m_tile);
    if (choicesFor(*m_tile).size() > 1) {
        // In the order in which they lie that way.
        std::ranges::stable_sort(spots, {}, [&](const Spot& spot) {
            return QPoint::dotProduct(middleOf(spot.area), heading);
        });
        const auto next = std::ranges::find(spots, focus, &Spot::id) - spots.begin() + 1;
        return {.subject = spots[next % spots.size()].id()};
    }
    for (const Spot& spot : spots) {
        if (spot.placement.heading == heading)
            return {.subject = spot.id()};
    }
    return {.refusal = Refusal{m_tile->isDouble() ? tr("The line cannot turn at a double")
                                                  : tr("The line cannot turn that way here")}};
}

TileChooser::Reply TileChooser::putBack()
{
    Reply reply{.subject = m_tile ? m_tile->toText() : QString()};
    m_tile.reset();
    m_end.reset();
    return reply;
}

} // namespace parlour::dominoes
