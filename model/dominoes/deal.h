// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/rules.h"

#include <QJsonObject>

namespace parlour::dominoes {

/// Where the 28 tiles are before the lead.
struct Deal {
    PerSeat<TileSet> hands = {};
    std::vector<Tile> boneyard = {}; ///< in the order that it would be drawn

    /// Under classic rules it deals again until someone holds a double.
    static Deal numbered(const Table& table, DealNumber number);
    /// From a record's "hands" and "boneyard". Throws BadRecord.
    static Deal fromDetails(const Table& table, const QJsonObject& details);
    QJsonObject toDetails() const;
};

} // namespace parlour::dominoes
