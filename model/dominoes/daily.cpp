// SPDX-License-Identifier: MIT
#include "model/dominoes/daily.h"

#include "model/dominoes/setup.h"

namespace parlour::dominoes {
namespace {

// Any change to these would change the games of days that people have played.
constexpr int DailyTries = 32;
constexpr int FewestDailyWins = 10;
constexpr int MostDailyWins = 22;
constexpr std::uint64_t DailySalt = 0xd0'0000'0000;

bool isWonAtRandom(State state, Random& random)
{
    while (!state.isOver()) {
        const TileSet hand = state.hands[state.turn];
        if (state.isOpeningDue())
            state.apply(Move::lead(*state.opening));
        else
            state.apply(state.turn == 0 ? randomMove(state, hand, random)
                                        : heaviestMove(state, hand));
    }
    return state.gameWinner() == 0;
}

bool isDecidedByChoices(const Variant& variant, DealNumber number)
{
    const State start = State::start(variant, Deal::numbered(variant, number), number);
    Random random(number, Random::Stream::Player);
    int wins = 0;
    for (int attempt = 0; attempt < DailyTries; ++attempt)
        wins += int(isWonAtRandom(start, random));
    return wins >= FewestDailyWins && wins <= MostDailyWins;
}

} // namespace

Record dailyHand(QDate day)
{
    const Setup setup{{{Player::Human}, {Player::Heaviest}}};
    Random random(DailySalt + std::uint64_t(day.toJulianDay()));
    for (;;) {
        const DealNumber number = *DealNumber::from(1 + random.below(DealNumber::Last));
        if (isDecidedByChoices(setup.variantFor(RuleSet::Fives), number))
            return {"dominoes", idOf(RuleSet::Fives), number, setup.toDetails()};
    }
}

} // namespace parlour::dominoes
