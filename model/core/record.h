// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/deal_number.h"

#include <QJsonObject>
#include <QStringList>

namespace parlour {

/// A game is its set-up plus its moves. With no moves, a record asks for a new game.
struct Record {
    QString game;
    QString rules = {}; ///< empty for the game's default
    std::optional<DealNumber> deal = {};
    QJsonObject details = {}; ///< the fields that only one game knows, such as its seats
    QStringList moves = {};

    bool operator==(const Record&) const = default;
};

} // namespace parlour
