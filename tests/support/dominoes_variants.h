// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/game.h"

namespace parlour::dominoes::test {

/// Every rule set with two, three and four seats alone, where it allows that, and with partners.
/// A target is lowered where scores go back to nothing.
inline std::vector<Variant> everyVariant(int target = 0)
{
    std::vector<Variant> variants;
    for (const RuleSet rules : RuleSets) {
        const RuleBook& book = bookOf(rules);
        for (int seats = 2; seats <= MostSeats && !book.needsPartners; ++seats)
            variants.push_back({seats, false, rules, target});
        variants.push_back({MostSeats, true, rules, book.hasReset ? std::min(target, 2) : target});
    }
    return variants;
}

inline State dealtState(const Variant& variant, int deal)
{
    const DealNumber number = *DealNumber::from(deal);
    return State::start(variant, Deal::numbered(variant, number), number);
}

/// The players are repeated round the table.
inline Record recordFor(const Variant& variant, int deal, const std::vector<Player>& players)
{
    Setup seating{{}, variant.partners, variant.target};
    seating.house = variant.house;
    for (Seat seat = 0; seat < variant.seats; ++seat)
        seating.seats.push_back({players[seat % players.size()]});
    return {"dominoes", idOf(variant.rules), DealNumber::from(deal), seating.toDetails()};
}

/// Two people as partners against two club players, with open hands.
inline Record openTeamRecord(RuleSet rules, int deal, int target = 0)
{
    Record record =
        recordFor({MostSeats, true, rules, target}, deal, {Player::Human, Player::Club});
    record.details["open"] = true;
    return record;
}

inline std::unique_ptr<DominoesGame> loaded(const Record& record)
{
    return std::unique_ptr<DominoesGame>(
        static_cast<DominoesGame*>(gameKind().load(record).release()));
}

} // namespace parlour::dominoes::test
