// SPDX-License-Identifier: MIT
#include "tests/bench/dominoes_rival.h"

namespace parlour::dominoes::test {
namespace {

constexpr int DealsToSolve = 64;

/// A hand of Block with nothing hidden.
struct OpenHand {
    PerSeat<TileSet> hands;
    int seats = 0;

    /// 1, 0 or -1 for the side of the seat that has just left these ends, by alpha-beta.
    int valueAfter(Seat last, int left, int right, int alpha, int beta)
    {
        if (hands[last].isEmpty())
            return 1;
        const TileSet fitting = TileSet::having(left) | TileSet::having(right);
        if ((allOf(hands) & fitting).isEmpty()) {
            const int ours = (hands[last] | hands[Variant::seatOpposite(last)]).pips();
            const int theirs = allOf(hands).pips() - ours;
            return ours < theirs ? 1 : ours > theirs ? -1 : 0;
        }
        const Seat seat = last + 1 == seats ? 0 : last + 1;
        const TileSet hand = hands[seat];
        if ((hand & fitting).isEmpty())
            return -valueAfter(seat, left, right, -beta, -alpha);
        for (int end = 0; end < (left == right ? 1 : 2); ++end, std::swap(left, right)) {
            const TileSet matching = hand & TileSet::having(left);
            for (const Tile tile : matching) {
                hands[seat] = hand.without(tile);
                beta = std::min(beta, -valueAfter(seat, tile.opposite(left), right, -beta, -alpha));
                hands[seat] = hand;
                if (beta <= alpha)
                    return beta;
            }
        }
        return beta;
    }
};

/// Each way that fits is as likely as any other.
OpenHand someDeal(const Observation& seen, Random& random)
{
    const PublicState& now = seen.now;
    PerSeat<int> counts = {};
    std::fill_n(counts.begin(), now.variant.seats, now.variant.handSize());
    for (const auto& [before, move] : seen.past)
        counts[before.turn] -= move.laysTile() ? 1 : 0;
    counts[now.turn] = 0;

    std::vector<Tile> tiles = now.unseenBy(seen.hand).tiles();
    const auto tryToDeal = [&](OpenHand& deal) {
        int next = 0;
        for (Seat seat = 0; seat < now.variant.seats; ++seat) {
            for (int count = 0; count < counts[seat]; ++count, ++next) {
                std::swap(tiles[next], tiles[next + random.below(int(tiles.size()) - next)]);
                if (TileSet::having(now.lacks[seat]).contains(tiles[next]) ||
                    (now.opening && tiles[next].openingRank() > now.opening->openingRank()))
                    return false;
                deal.hands[seat].insert(tiles[next]);
            }
        }
        return true;
    };
    while (true) {
        if (OpenHand deal{{}, now.variant.seats}; tryToDeal(deal))
            return deal;
    }
}

} // namespace

Move solverMove(const Observation& seen, Random& random)
{
    std::vector<Move> choices = seen.now.line.choicesFrom(seen.hand);
    std::ranges::stable_sort(choices, std::greater(),
                             [](const Move& move) { return move.tile.weight(); });
    std::vector<int> sums(choices.size());
    for (int count = 0; count < DealsToSolve && choices.size() > 1; ++count) {
        OpenHand deal = someDeal(seen, random);
        for (std::size_t index = 0; index < choices.size(); ++index) {
            const Line line = seen.now.line.with(choices[index]);
            deal.hands[seen.now.turn] = seen.hand.without(choices[index].tile);
            sums[index] +=
                deal.valueAfter(seen.now.turn, line.numberAt(End::A), line.numberAt(End::B), -1, 1);
        }
    }
    return choices[std::ranges::max_element(sums) - sums.begin()];
}

} // namespace parlour::dominoes::test
