// SPDX-License-Identifier: MIT
#include "model/dominoes/players/players.h"

#include "model/dominoes/players/club.h"
#include "model/dominoes/players/expert.h"

namespace parlour::dominoes {

Move randomMove(const PublicState& seen, TileSet hand, Random& random)
{
    if (seen.line.isEmpty())
        return Move::lead(random.pick(hand));
    const TileSet fitting = hand & seen.line.fitting();
    if (fitting.isEmpty())
        return seen.moveWhenNothingFits();
    // The tile first, so that one which fits several ends is no likelier than the rest.
    const Tile tile = random.pick(fitting);
    PerEnd<End> ends = {};
    int count = 0;
    for (const End end : seen.line.openEnds()) {
        if (seen.line.fits(tile, end))
            ends[count++] = end;
    }
    return Move::play(tile, ends[count > 1 ? random.below(count) : 0]);
}

Move heaviestMove(const PublicState& seen, TileSet hand)
{
    Move best = seen.moveWhenNothingFits();
    seen.line.forEachChoice(hand, [&](const Move& move) {
        if (!best.laysTile() || move.tile.weight() > best.tile.weight())
            best = move;
    });
    return best;
}

Move moveBy(Player player, const Observation& seen, Random random, const std::stop_token& stop)
{
    if (seen.now.isHandOver())
        return Move::nextHand();
    if (seen.now.isOpeningDue())
        return Move::lead(*seen.now.opening);
    switch (player) {
    case Player::Heaviest:
        return heaviestMove(seen.now, seen.hand);
    case Player::Club:
        return clubMove(seen.now, seen.hand);
    case Player::Expert:
        return weighChoices(seen, stop).front().move;
    case Player::Human:
    case Player::Random:
        break;
    }
    return randomMove(seen.now, seen.hand, random);
}

} // namespace parlour::dominoes
