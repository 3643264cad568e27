// SPDX-License-Identifier: MIT
#include "model/golf/players/review.h"

#include "model/golf/players/caddie.h"
#include "model/golf/players/solver.h"

#include <algorithm>

namespace parlour::golf {
namespace {

/// A move that kept this share of the saving move's chance was a fair bet.
constexpr double FairShare = 0.95;

Review::Position positionOf(const State& state, const std::stop_token& stop)
{
    if (state.isHoleOver())
        return {state.isWon() ? 1.0 : 0.0, state.score()};
    const Advice advice = advise(state.seen, stop);
    return {advice.chance, solve(state).score, advice.move()};
}

Review::Slip slipOf(const State& before, const Move& played, const std::stop_token& stop)
{
    const Advice advice = advise(before.seen, stop);
    Review::Slip slip{advice.chanceAfter(played), {}, -1};
    for (const auto& [move, chance] : advice.options) {
        if (chance > slip.savingChance && solve(before.after(move)).isWinnable()) {
            slip.saving = move;
            slip.savingChance = chance;
        }
    }
    return slip;
}

} // namespace

Review reviewOf(std::span<const State> states, std::span<const Move> moves,
                const std::stop_token& stop)
{
    Review review;
    for (const State& state : states) {
        if (stop.stop_requested())
            return review;
        review.positions.push_back(positionOf(state, stop));
    }

    const std::optional<int> winnable = lastWinnable(states);
    if (winnable && !states.back().isWon()) {
        review.turningPoint = *winnable;
        review.slip = slipOf(states[*winnable], moves[*winnable], stop);
        const bool wasFair = review.slip->chance >= FairShare * review.slip->savingChance;
        review.verdict = wasFair ? Review::Verdict::BadLuck : Review::Verdict::Mistake;
        return review;
    }
    review.verdict = winnable ? Review::Verdict::Won : Review::Verdict::Unwinnable;
    const auto costly =
        std::ranges::adjacent_find(review.positions, std::less(), &Review::Position::bestScore);
    if (costly != review.positions.end())
        review.turningPoint = int(costly - review.positions.begin());
    return review;
}

std::optional<int> lastWinnable(std::span<const State> states)
{
    // No move makes a lost deal winnable again.
    const auto firstLost = std::ranges::partition_point(
        states, [](const State& state) { return solve(state).isWinnable(); });
    if (firstLost == states.begin())
        return std::nullopt;
    return int(firstLost - states.begin()) - 1;
}

} // namespace parlour::golf
