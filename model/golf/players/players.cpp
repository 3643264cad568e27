// SPDX-License-Identifier: MIT
#include "model/golf/players/players.h"

namespace parlour::golf {
namespace {

struct Run {
    Move first = Move::turnStock();
    int length = 0;
};

Run longestRun(const Observation& seen)
{
    Run best;
    for (const int column : seen.playableColumns()) {
        const int length = 1 + longestRun(seen.afterPlaying(column)).length;
        if (length > best.length)
            best = {Move{column}, length};
    }
    return best;
}

} // namespace

Move randomMove(const Observation& seen, Random& random)
{
    const std::vector<int> playable = seen.playableColumns();
    return playable.empty() ? Move::turnStock() : Move{random.pick(playable)};
}

Move greedyMove(const Observation& seen)
{
    return longestRun(seen).first;
}

} // namespace parlour::golf
