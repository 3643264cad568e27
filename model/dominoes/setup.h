// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/rules.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace parlour::dominoes {

enum class Player : std::uint8_t { Human, Random };

struct Occupant {
    Player player = Player::Human;
    QString name = {}; ///< as it was typed, and perhaps empty
};

/// Who sits where.
struct Setup {
    Q_DECLARE_TR_FUNCTIONS(Setup)

public:
    std::vector<Occupant> seats = {{Player::Human}, {Player::Random}};
    bool partners = false;

    static Setup fromDetails(const QJsonObject& details);
    QJsonObject toDetails() const;

    Table table() const { return {int(seats.size()), partners}; }
    bool isHuman(Seat seat) const { return seats[seat].player == Player::Human; }
    int humanCount() const;
    /// One line that is never empty.
    QString nameOf(Seat seat) const;
};

} // namespace parlour::dominoes
