// SPDX-License-Identifier: MIT
#include "model/dominoes/coach/luck.h"

#include "model/dominoes/coach/stakes.h"
#include "model/dominoes/players/trials.h"

namespace parlour::dominoes {
namespace {

constexpr int TrialsOfDeal = 1000;
constexpr int TrialsOfDraw = 300;

Guess withShuffledBoneyard(const State& state, const Memory& memory, Random& random)
{
    Guess guess{state, memory};
    guess.styles.fill(Style::Thoughtful);
    std::span boneyard = std::span(guess.state.boneyard).first(state.tilesToDraw);
    random.shuffle(boneyard);
    return guess;
}

/// Other tiles at the same point of the match. A lead that was earned stays with its seat.
State redealt(const State& dealt, Random& random)
{
    constexpr int Numbers = 100'000'000;
    const DealNumber number = *DealNumber::from(1 + random.below(Numbers));
    Deal deal = Deal::numbered(dealt.variant, number);
    deal.leader = dealt.opening ? std::nullopt : std::optional(dealt.leader);
    State state = State::start(dealt.variant, deal, number);
    state.scores = dealt.scores;
    return state;
}

double luckOfDeal(const State& dealt, Seat seat, Random& random)
{
    Trials trials(dealt.variant, std::nullopt);
    const auto shareFrom = [&](const State& state) {
        const Guess guess = withShuffledBoneyard(state, Memory::atDeal(state.variant), random);
        const Random luck(random.next());
        return shareOfHand(state.opening ? trials.endAfter(guess, Move::lead(*state.opening), luck)
                                         : trials.endOf(guess, luck),
                           seat);
    };
    double sum = 0;
    for (int count = 0; count < TrialsOfDeal; ++count) {
        sum += shareFrom(dealt);
        sum -= shareFrom(redealt(dealt, random));
    }
    return sum / TrialsOfDeal;
}

double luckOfDraw(const State& before, const Memory& memory, Seat seat, Random& random)
{
    Trials trials(before.variant, std::nullopt);
    const int top = before.tilesToDraw - 1;
    double sum = 0;
    for (int count = 0; count < TrialsOfDraw; ++count) {
        const Guess any = withShuffledBoneyard(before, memory, random);
        Guess real = any;
        auto& boneyard = real.state.boneyard;
        std::swap(boneyard[top], *std::ranges::find(boneyard, before.boneyard[top]));
        const Random luck(random.next());
        sum += shareOfHand(trials.endOf(real, luck), seat) -
               shareOfHand(trials.endOf(any, luck), seat);
    }
    return sum / TrialsOfDraw;
}

} // namespace

Luck Luck::of(const std::vector<State>& states, const Observation& seen, Seat seat,
              const std::stop_token& stop)
{
    const State& dealt = states.front();
    Random random(std::uint64_t(dealt.hands[0].key()) << 32 | dealt.hands[1].key());
    Luck luck{luckOfDeal(dealt, seat, random)};
    Observation sofar{seen.now, {}};
    for (const Observation::Step& step : seen.past) {
        if (step.move == Move::draw() && !stop.stop_requested())
            luck.ofDraws += luckOfDraw(states[sofar.past.size()], Memory::of(sofar), seat, random);
        sofar.past.push_back(step);
    }
    return luck;
}

} // namespace parlour::dominoes
