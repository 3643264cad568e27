// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/rules.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace parlour::dominoes {

/// Records may name Club and Expert, whose seats are played as Heaviest plays.
enum class Player : std::uint8_t { Human, Random, Heaviest, Club, Expert };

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

    /// Throws BadRecord. Where the record does not say, a human sits first and computers after.
    static Setup fromDetails(const QJsonObject& details);
    QJsonObject toDetails() const;

    bool isHuman(Seat seat) const { return seats[seat].player == Player::Human; }
    int humanCount() const;
    /// One line that is never empty.
    QString nameOf(Seat seat) const;
};

} // namespace parlour::dominoes
