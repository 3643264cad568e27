// SPDX-License-Identifier: MIT
#include "model/dominoes/coach/analyst.h"

#include "model/core/review.h"
#include "model/dominoes/coach/luck.h"
#include "model/dominoes/coach/reason_words.h"
#include "model/dominoes/coach/stakes.h"
#include "model/dominoes/game.h"

#include <cmath>

namespace parlour::dominoes {
namespace {

bool wasRealChoice(const State& state, const Move& played)
{
    if (state.isHandOver() || state.isOpeningDue() || !state.canPlay(state.turn))
        return false;
    // Where passing is free, laying the only tile that fits earns no remark, but a pass does.
    if (played == Move::pass())
        return true;
    const TileSet hand = state.hands[state.turn];
    const std::vector<Move> choices = state.line.choicesFrom(hand);
    if (hand.size() > 1)
        return choices.size() > 1;
    // The last tile ends the hand wherever it goes, so only its score can differ.
    const auto pointsFor = [&](const Move& move) {
        return state.pointsForLeaving(state.line.with(move), true);
    };
    return std::ranges::any_of(
        choices, [&](const Move& move) { return pointsFor(move) != pointsFor(choices.front()); });
}

Assessment assessMove(const Observation& seen, const Setup& seating, const Move& played,
                      const std::stop_token& stop)
{
    const Comparison found = compareWithExpert(seen, played, stop);
    const bool isBest = found.loss == 0;
    const Move best = isBest ? played : found.best;
    // In a match the better move may go for points, and win this hand less often.
    Assessment assessment{.chance = isBest ? found.chanceAfter : found.chance,
                          .loss = found.loss,
                          .noise = found.noise,
                          .cost = ReasonWords::costOf(found),
                          .played = played.toText(),
                          .best = best.toText(),
                          .betterLine = {best.toText()}};
    assessment.chanceAfter = std::min(assessment.chance, found.chanceAfter);
    const ReasonWords words(seen, seating);
    assessment.reason = assessment.countedLoss() > 0 ? words.criticism(played, found)
                                                     : words.praise(played, found.best);
    return assessment;
}

} // namespace

Analyst::Terms DominoesAnalyst::terms(const Game& /*game*/) const
{
    return {tr("Chance to win the hand"), tr("Move"), tr("Move %1"), tr("Previous hand"),
            tr("Next hand")};
}

QList<Passage> DominoesAnalyst::passages(const Game& game) const
{
    const auto& dominoes = game.as<DominoesGame>();
    // Whoever takes up a game of computers alone gets one seat, and must not have seen the others.
    const bool hasSecrets = dominoes.setup().coversHands() || !game.hasHuman();
    QList<Passage> all;
    for (int start = 0; start <= game.length(); start = all.constLast().end + 1) {
        const State& dealt = dominoes.stateAt(start);
        const std::optional<int> end = dominoes.endOfHandAt(start);
        all.append({dealt.variant.isMatch() ? tr("Hand %1").arg(dealt.handNumber) : QString(),
                    start, end.value_or(game.length()), end.has_value(), !end && hasSecrets});
    }
    return all;
}

std::optional<Decision> DominoesAnalyst::decisionAt(const Game& game, int position) const
{
    const auto& dominoes = game.as<DominoesGame>();
    const State& state = dominoes.stateAt(position);
    if (!wasRealChoice(state, dominoes.moveAt(position)))
        return std::nullopt;
    return Decision{position,
                    state.turn,
                    position - dominoes.startOfHandAt(position) + 1,
                    {dominoes.moveAt(position).toText()}};
}

Thought<Assessment> DominoesAnalyst::assess(const Game& game, const Decision& decision) const
{
    const auto& dominoes = game.as<DominoesGame>();
    return [seen = dominoes.observationAt(decision.position), seating = dominoes.setup(),
            played = dominoes.moveAt(decision.position)](const std::stop_token& stop) {
        return assessMove(seen, seating, played, stop);
    };
}

Thought<Hindsight> DominoesAnalyst::hindsight(const Game& game, const Passage& passage, int seat,
                                              const QList<Assessment>& assessments) const
{
    // Even the luck of the deal would tell something of the tiles that are still hidden.
    if (!passage.isFinished)
        return decided(Hindsight());
    const auto& dominoes = game.as<DominoesGame>();
    std::vector<State> states;
    for (int position = passage.start; position <= passage.end; ++position)
        states.push_back(dominoes.stateAt(position));
    return
        [states, seen = dominoes.observationAt(passage.end), seat,
         hidden = hiddenTiles(dominoes, passage, seat, assessments)](const std::stop_token& stop) {
            const Luck luck = Luck::of(states, seen, seat, stop);
            return Hindsight{std::clamp(luck.ofDeal + luck.ofDraws, -1.0, 1.0), remarkOn(luck),
                             hidden, shareOfHand(states.back(), seat)};
        };
}

QString DominoesAnalyst::seatName(const Game& game, int seat) const
{
    return game.as<DominoesGame>().setup().nameOf(seat);
}

QString DominoesAnalyst::remarkOn(const Luck& luck)
{
    constexpr double Noticeable = 0.12;
    const double total = luck.ofDeal + luck.ofDraws;
    if (std::abs(total) < Noticeable)
        return tr("The luck was about even.");
    if (std::abs(luck.ofDraws) > std::abs(luck.ofDeal))
        return total > 0 ? tr("The boneyard was kind to you.")
                         : tr("The boneyard was against you.");
    return total > 0 ? tr("The deal was kind to you.") : tr("The deal was against you.");
}

/// The next seat's tiles at the costliest mistake or, if there was none, as they were dealt. It
/// names tiles and judges no move, so it cannot contradict a grade.
QString DominoesAnalyst::hiddenTiles(const DominoesGame& game, const Passage& passage, int seat,
                                     const QList<Assessment>& assessments) const
{
    constexpr int MostToList = 9;
    const Seat next = game.stateAt(passage.start).variant.seatAfter(seat);
    const auto tilesAt = [&](int position) { return game.stateAt(position).hands[next].texts(); };
    const auto worst = std::ranges::max_element(assessments, {}, &Assessment::countedLoss);
    if (worst != assessments.end() && worst->isFault()) {
        const Decision decision =
            Review::begun(*this, game, passage, seat).decisions.at(worst - assessments.begin());
        if (const QStringList held = tilesAt(decision.position); held.size() <= MostToList) {
            return tr("At move %1, %2 held %3.")
                .arg(QString::number(decision.number), seatName(game, next), held.join(", "));
        }
    }
    return tr("%1 was dealt %2.").arg(seatName(game, next), tilesAt(passage.start).join(", "));
}

} // namespace parlour::dominoes
