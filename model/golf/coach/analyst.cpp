// SPDX-License-Identifier: MIT
#include "model/golf/coach/analyst.h"

#include "model/golf/coach/remarks.h"
#include "model/golf/game.h"
#include "model/golf/players/caddie.h"
#include "model/golf/players/solver.h"

#include <algorithm>

namespace parlour::golf {
namespace {

/// Over all the cards that were turned in one hole's successive states.
double luckIn(std::span<const State> states, Aim aim, const std::stop_token& stop)
{
    double luck = 0;
    for (std::size_t index = 1; index < states.size() && !stop.stop_requested(); ++index) {
        const Observation& before = states[index - 1].seen;
        const Observation& after = states[index].seen;
        if (after.stockLeft < before.stockLeft)
            luck += luckOfDraw(before, after.top.rank, aim, stop);
    }
    return luck;
}

/// `luck` is on the scale of the grades.
QString remarkOnLuck(double luck, bool wasHard)
{
    constexpr double Marked = 0.2;
    if (luck >= Marked)
        return GolfAnalyst::tr("The stock was kind to you.");
    if (luck <= -Marked)
        return GolfAnalyst::tr("The stock was against you.");
    return wasHard ? GolfAnalyst::tr("The deal was hard from the start.")
                   : GolfAnalyst::tr("Luck played little part.");
}

/// The last of the states ends the hole.
QString remarkOfSolver(std::span<const State> states)
{
    const int best = solve(states.front()).score;
    if (best == states.back().score())
        return GolfAnalyst::tr("No way of playing this deal scores better than yours.");
    if (states.back().isWon()) {
        return GolfAnalyst::tr(
            "This stock allowed a win with %n card(s) to spare, if you had known its order.",
            nullptr, -best);
    }
    if (const std::optional<int> last = lastWinnable(states)) {
        return GolfAnalyst::tr(
                   "This stock allowed a win until move %1, if you had known its order.")
            .arg(*last + 1);
    }
    return GolfAnalyst::tr("Nobody could win this deal. The best play leaves %n card(s).", nullptr,
                           best);
}

} // namespace

Analyst::Terms GolfAnalyst::terms(const Game& game) const
{
    const bool isRound = game.as<GolfGame>().setup().isRound;
    return {isRound ? tr("Chance to clear the hole") : tr("Chance to win"), tr("Move"),
            tr("Move %1"), tr("Previous hole"), tr("Next hole")};
}

QList<Passage> GolfAnalyst::passages(const Game& game) const
{
    const auto& golf = game.as<GolfGame>();
    QList<Passage> holes;
    int start = 0;
    for (int end = 0; end <= golf.length(); ++end) {
        if (end < golf.length() && !golf.moveAt(end).startsHole)
            continue;
        const State& last = golf.stateAt(end);
        holes.append({last.round ? tr("Hole %1").arg(last.round->hole + 1) : QString(), start, end,
                      last.isHoleOver()});
        start = end + 1;
    }
    return holes;
}

std::optional<Decision> GolfAnalyst::decisionAt(const Game& game, int position) const
{
    const auto& golf = game.as<GolfGame>();
    const State& state = golf.stateAt(position);
    if (state.isHoleOver() || !isRealChoice(state.seen))
        return std::nullopt;
    int start = position;
    while (start > 0 && !golf.moveAt(start - 1).startsHole)
        --start;
    return Decision{position, 0, position - start + 1, {golf.moveAt(position).toText()}};
}

Thought<Assessment> GolfAnalyst::assess(const Game& game, const Decision& decision) const
{
    const auto& golf = game.as<GolfGame>();
    const State& state = golf.stateAt(decision.position);
    return [seen = state.seen, aim = aimIn(state),
            move = golf.moveAt(decision.position)](const std::stop_token& stop) {
        const Judgement judgement = Judgement::of(seen, move, aim, stop);
        QStringList line;
        for (const Move& each : judgement.best)
            line.append(each.toText());
        if (line.isEmpty())
            line.append(Move::turnStock().toText());
        return Assessment{.chance = judgement.chance,
                          .chanceAfter = judgement.chanceAfter,
                          .loss = judgement.loss,
                          .noise = judgement.noise,
                          .cost = Remarks::costOf(judgement),
                          .played = move.toText(),
                          .best = line.first(),
                          .betterLine = line,
                          .reason = Remarks::onMove(seen, judgement)};
    };
}

Thought<Hindsight> GolfAnalyst::hindsight(const Game& game, const Passage& passage, int /*seat*/,
                                          const QList<Assessment>& assessments) const
{
    constexpr double SlimChance = 0.2;
    std::vector<State> states;
    for (int position = passage.start; position <= passage.end; ++position)
        states.push_back(game.as<GolfGame>().stateAt(position));
    const bool wasHard = !assessments.isEmpty() && assessments.first().chance < SlimChance;

    return [states, wasHard](const std::stop_token& stop) {
        const State& last = states.back();
        Hindsight hindsight{.luck = std::clamp(luckIn(states, Aim::Win, stop), -1.0, 1.0)};
        const double felt = aimIn(last) == Aim::Win
                                ? hindsight.luck
                                : Judgement::CardWorth * luckIn(states, Aim::Score, stop);
        hindsight.luckRemark = remarkOnLuck(felt, wasHard && !last.isWon());
        // Before the end, the solver would give away something of the cards still to come.
        if (last.isHoleOver()) {
            hindsight.allSeeing = remarkOfSolver(states);
            hindsight.finalChance = last.isWon() ? 1 : 0;
        }
        return hindsight;
    };
}

} // namespace parlour::golf
