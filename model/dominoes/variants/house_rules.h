// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/variant.h"

#include <QJsonObject>

#include <vector>

namespace parlour::dominoes {

/// The key in a record's "house", and after --house.
QString keyOf(HouseRule rule);
/// Throws BadRecord for a key or a value that no table could have.
House houseFromJson(const QJsonValue& json);
QJsonObject toJson(const House& house);

/// What a switch stands at, whether the table or the rule set put it there.
int valueOf(HouseRule rule, const Variant& variant);
bool departsFromBook(HouseRule rule, const Variant& variant);
/// Whether any switch departs from the rule set.
bool hasHouseRules(const Variant& variant);

/// Whether there is anything to choose, given the rule set, the seats and the other switches.
bool applies(HouseRule rule, const Variant& variant);
/// The values worth offering. Some may still clash with the rest.
std::vector<int> valuesToOffer(HouseRule rule, const Variant& variant);
/// The variant's switches, less those that do not apply or that change nothing.
House houseInForce(const Variant& variant);

/// A switch that makes no sense with the rest.
struct Clash {
    HouseRule rule;
    QString cause; ///< in the player's language, without a capital or a full stop
};
/// The first, if there is any. Only a variant without one may be played.
std::optional<Clash> clashIn(const Variant& variant);

} // namespace parlour::dominoes
