// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/viewpoint.h"

namespace parlour::dominoes {

/// The order of the tiles in each rack. A seat's way of sorting is remembered, and an order of a
/// player's own lasts for the hand, even if the game is left and taken up again.
class RackOrder
{
public:
    enum class Sort : std::uint8_t { ByNumber, HeaviestFirst, DoublesFirst };

    RackOrder(const Viewpoint& view, Preferences& preferences, const Record& header)
        : m_view(view), m_preferences(preferences), m_header(header)
    {
    }

    /// None while that seat's tiles are hidden.
    QList<Tile> tilesOf(Seat seat) const;
    /// The seat must hold the tile. An index beyond either end means that end.
    void move(Seat seat, Tile tile, int index);
    /// Sorts a rack that was rearranged, and otherwise goes on to the next way of sorting.
    Sort sort(Seat seat);

private:
    Sort sortOf(Seat seat) const;
    QString handId() const;
    /// Empty unless the rack has been rearranged in this hand.
    QStringList ownOrder(Seat seat) const;

    const Viewpoint& m_view;
    Preferences& m_preferences;
    const Record& m_header;
};

} // namespace parlour::dominoes
