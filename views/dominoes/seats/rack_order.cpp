// SPDX-License-Identifier: MIT
#include "views/dominoes/seats/rack_order.h"

namespace parlour::dominoes {
namespace {

constexpr int SortCount = 3;

Setting<int> sortSetting(Seat seat)
{
    return {QString("dominoes.rackSort%1").arg(seat + 1), 0};
}

} // namespace

RackOrder::Sort RackOrder::sortOf(Seat seat) const
{
    return Sort(std::clamp(m_preferences.get(sortSetting(seat)), 0, SortCount - 1));
}

bool RackOrder::isRearranged(Seat seat) const
{
    return m_arrangements[seat].handNumber == m_view.state().handNumber;
}

QList<Tile> RackOrder::tilesOf(Seat seat) const
{
    QList<Tile> tiles;
    for (const Tile tile : m_view.hand(seat).value_or(TileSet()))
        tiles << tile;
    if (sortOf(seat) == Sort::HeaviestFirst)
        std::ranges::sort(tiles, std::greater(), [](Tile tile) { return tile.weight(); });
    else if (sortOf(seat) == Sort::DoublesFirst)
        std::ranges::stable_partition(tiles, [](Tile tile) { return tile.isDouble(); });
    if (isRearranged(seat)) {
        // Tiles that were drawn since then come last.
        const QList<Tile>& order = m_arrangements[seat].tiles;
        std::ranges::stable_sort(tiles, {}, [&](Tile tile) {
            return order.contains(tile) ? order.indexOf(tile) : order.size();
        });
    }
    return tiles;
}

void RackOrder::move(Seat seat, Tile tile, int index)
{
    QList<Tile> tiles = tilesOf(seat);
    tiles.move(tiles.indexOf(tile), std::clamp(index, 0, int(tiles.size()) - 1));
    m_arrangements[seat] = {m_view.state().handNumber, tiles};
}

RackOrder::Sort RackOrder::sort(Seat seat)
{
    if (isRearranged(seat))
        m_arrangements[seat] = {};
    else
        m_preferences.set(sortSetting(seat), (int(sortOf(seat)) + 1) % SortCount);
    return sortOf(seat);
}

} // namespace parlour::dominoes
