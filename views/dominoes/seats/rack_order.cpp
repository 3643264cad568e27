// SPDX-License-Identifier: MIT
#include "views/dominoes/seats/rack_order.h"

namespace parlour::dominoes {
namespace {

constexpr int SortCount = 3;

Setting<int> sortSetting(Seat seat)
{
    return {QString("dominoes.rackSort%1").arg(seat + 1), 0};
}

/// Which hand it is for, and then its tiles in order, with spaces between.
Setting<QString> orderSetting(Seat seat)
{
    return {QString("dominoes.rackOrder%1").arg(seat + 1), {}};
}

} // namespace

RackOrder::Sort RackOrder::sortOf(Seat seat) const
{
    return Sort(std::clamp(m_preferences.get(sortSetting(seat)), 0, SortCount - 1));
}

QString RackOrder::handId() const
{
    return m_header.id + u'/' + QString::number(m_view.state().handNumber) + u' ';
}

QStringList RackOrder::ownOrder(Seat seat) const
{
    const QString stored = m_preferences.get(orderSetting(seat));
    return stored.startsWith(handId()) ? stored.sliced(handId().size()).split(u' ') : QStringList();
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
    if (const QStringList order = ownOrder(seat); !order.isEmpty()) {
        // Tiles that were drawn since then come last.
        std::ranges::stable_sort(tiles, {}, [&](Tile tile) {
            const qsizetype place = order.indexOf(tile.toText());
            return place < 0 ? order.size() : place;
        });
    }
    return tiles;
}

void RackOrder::move(Seat seat, Tile tile, int index)
{
    QList<Tile> tiles = tilesOf(seat);
    tiles.move(tiles.indexOf(tile), std::clamp(index, 0, int(tiles.size()) - 1));
    QStringList order;
    std::ranges::transform(tiles, std::back_inserter(order), &Tile::toText);
    m_preferences.set(orderSetting(seat), handId() + order.join(u' '));
}

RackOrder::Sort RackOrder::sort(Seat seat)
{
    if (!ownOrder(seat).isEmpty())
        m_preferences.set(orderSetting(seat), {});
    else
        m_preferences.set(sortSetting(seat), (int(sortOf(seat)) + 1) % SortCount);
    return sortOf(seat);
}

} // namespace parlour::dominoes
