// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/game.h"

namespace parlour::dominoes::test {

/// Every rule set with two, three and four seats alone, and with partners.
inline std::vector<Table> everyTable(int target = 0)
{
    std::vector<Table> tables;
    for (const RuleSet rules : RuleSets) {
        for (const int seats : {2, 3, 4})
            tables.push_back({seats, false, rules, target});
        tables.push_back({MostSeats, true, rules, target});
    }
    return tables;
}

inline State dealtState(const Table& table, int deal)
{
    const DealNumber number = *DealNumber::from(deal);
    return State::start(table, Deal::numbered(table, number), number);
}

/// The players are repeated round the table.
inline Record recordFor(const Table& table, int deal, const std::vector<Player>& players)
{
    Setup seating{{}, table.partners, table.target};
    for (Seat seat = 0; seat < table.seats; ++seat)
        seating.seats.push_back({players[seat % players.size()]});
    return {"dominoes", idOf(table.rules), DealNumber::from(deal), seating.toDetails()};
}

inline std::unique_ptr<DominoesGame> loaded(const Record& record)
{
    return std::unique_ptr<DominoesGame>(
        static_cast<DominoesGame*>(gameKind().load(record).release()));
}

} // namespace parlour::dominoes::test
