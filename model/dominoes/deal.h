// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/deal_number.h"
#include "model/dominoes/tile.h"
#include "model/dominoes/variant.h"

#include <QJsonObject>

namespace parlour::dominoes {

constexpr TileSet allOf(const PerSeat<TileSet>& hands)
{
    return hands[0] | hands[1] | hands[2] | hands[3];
}

/// Classic opens with any double dealt; the others with the highest, or else the heaviest tile.
std::vector<Tile> openings(const Variant& variant, const PerSeat<TileSet>& hands);

/// Where the 28 tiles are before the lead.
struct Deal {
    PerSeat<TileSet> hands = {};
    std::vector<Tile> boneyard = {}; ///< in the order that it would be drawn
    std::optional<Seat> leader = {}; ///< only where the lead goes by lot

    /// Under classic rules it deals again until someone holds a double.
    static Deal numbered(const Variant& variant, DealNumber number, int handNumber = 1);
    /// From a record's "hands", "boneyard" and "leader". These two throw BadRecord.
    static Deal fromDetails(const Variant& variant, const QJsonObject& details);
    /// None if the record names none, or the rules have no use for one.
    static std::optional<Seat> leaderIn(const Variant& variant, const QJsonObject& details);
    QJsonObject toDetails() const;
};

} // namespace parlour::dominoes
