// SPDX-License-Identifier: MIT
#include "model/dominoes/players.h"

namespace parlour::dominoes {

Move randomMove(const Observation& seen, Random& random)
{
    std::vector<Move> plays = seen.line.playsFrom(seen.hand);
    if (plays.empty())
        return Move::pass();
    // The tile first, so that one which fits both ends is no likelier than the rest.
    TileSet fitting;
    for (const Move& play : plays)
        fitting.insert(play.tile);
    const Tile tile = random.pick(fitting.tiles());
    std::erase_if(plays, [&](const Move& play) { return play.tile != tile; });
    return random.pick(plays);
}

Move heaviestMove(const Observation& seen)
{
    const std::vector<Move> plays = seen.line.playsFrom(seen.hand);
    if (plays.empty())
        return Move::pass();
    return std::ranges::max(plays, {}, [](const Move& play) { return play.tile.weight(); });
}

} // namespace parlour::dominoes
