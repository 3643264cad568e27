// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/players/players.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace parlour::dominoes {

/// The name in records and on the command line.
QString idOf(Player player);
QString idOf(RuleSet rules);
std::optional<Player> playerWithId(const QString& id);
std::optional<RuleSet> rulesWithId(const QString& id);

/// Matches have statistics apart from single hands.
QString categoryOf(RuleSet rules, bool isMatch);

struct Occupant {
    Player player = Player::Human;
    QString name = {}; ///< as it was typed, and perhaps empty
};

/// Who sits where, and for how long.
struct Setup {
    Q_DECLARE_TR_FUNCTIONS(Setup)

public:
    std::vector<Occupant> seats = {{Player::Human}, {Player::Random}};
    bool partners = false;
    int target = 0; ///< as in Variant

    /// Throws BadRecord. Where the record does not say, a human sits first and computers after.
    static Setup fromDetails(const QJsonObject& details);
    QJsonObject toDetails() const;

    Variant variantFor(RuleSet rules) const { return {int(seats.size()), partners, rules, target}; }
    bool isHuman(Seat seat) const { return seats[seat].player == Player::Human; }
    int humanCount() const;
    std::optional<Seat> firstHuman() const;
    /// With a human in the first seat, if there was none anywhere.
    Setup withHuman() const;
    /// One line that is never empty.
    QString nameOf(Seat seat) const;
    /// The same for the history, where a seat without a name has its English one.
    QString storedNameOf(Seat seat) const;
    static QString shownName(const QString& stored);
};

} // namespace parlour::dominoes
