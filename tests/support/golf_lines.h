// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace parlour::test {

/// A winning line of keys found by plain search, seeing the stock; empty if there is none.
class GolfSearch
{
public:
    QString winningKeys(const golf::State& state)
    {
        if (!m_seen.emplace(state.seen.heights, state.seen.top.rank, state.seen.stockLeft).second)
            return {};
        std::vector<golf::Move> moves = state.legalMoves();
        std::ranges::reverse(moves); // the stock last
        for (const golf::Move& move : moves) {
            const golf::State next = state.after(move);
            if (const QString rest = winningKeys(next); next.isWon() || !rest.isEmpty())
                return move.toText() + rest;
        }
        return {};
    }

private:
    std::set<std::tuple<decltype(golf::Observation::heights), golf::Rank, int>> m_seen;
};

} // namespace parlour::test
