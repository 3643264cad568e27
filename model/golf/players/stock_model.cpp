// SPDX-License-Identifier: MIT
#include "model/golf/players/stock_model.h"

#include <algorithm>

namespace parlour::golf {
namespace {

struct Group {
    std::vector<Grid::Slot> ranks;
    int cards = 0;
};

int statesOf(const std::vector<Group>& groups)
{
    int states = 1;
    for (const Group& group : groups)
        states *= group.cards + 1;
    return states;
}

/// Joins the smallest two neighbours until there are few enough states.
std::vector<Group> groupsOf(const RankCounts& unseen, int mostStates)
{
    // Ranks two apart take the same card, so little is lost by mistaking one for the other.
    std::vector<Group> groups;
    for (int step = 0; step < RankCount; ++step) {
        if (const int index = 2 * step % RankCount; unseen[index] > 0)
            groups.push_back({{Grid::Slot(index + 1)}, unseen[index]});
    }
    while (groups.size() > 1 && statesOf(groups) > mostStates) {
        auto smallest = groups.begin();
        for (auto pair = groups.begin(); pair + 1 != groups.end(); ++pair) {
            if (pair[0].cards + pair[1].cards < smallest[0].cards + smallest[1].cards)
                smallest = pair;
        }
        std::ranges::copy(smallest[1].ranks, std::back_inserter(smallest->ranks));
        smallest->cards += smallest[1].cards;
        groups.erase(smallest + 1);
    }
    return groups;
}

} // namespace

StockModel::StockModel(const RankCounts& unseen, int mostStates) : m_firstDraw{0}
{
    const std::vector<Group> groups = groupsOf(unseen, mostStates);
    for (const Group& group : groups)
        m_coarseness += int(group.ranks.size()) - 1;

    const int states = statesOf(groups);
    for (int state = 0; state < states; ++state) {
        int cards = 0;
        int stride = 1;
        for (const Group& group : groups) {
            const int left = state / stride % (group.cards + 1);
            for (const Grid::Slot rank : group.ranks) {
                const float expected = float(left * unseen[rank - 1]) / float(group.cards);
                if (left > 0)
                    m_draws.push_back({expected, state - stride, rank});
            }
            cards += left;
            stride *= group.cards + 1;
        }
        for (Draw& draw : std::span(m_draws).subspan(m_firstDraw.back()))
            draw.chance /= float(cards);
        m_cards.push_back(cards);
        m_firstDraw.push_back(int(m_draws.size()));
    }
}

} // namespace parlour::golf
