// SPDX-License-Identifier: MIT
#include "model/jacks/coach/analyst.h"

#include "model/core/random.h"
#include "model/jacks/coach/chance.h"
#include "model/jacks/coach/remarks.h"
#include "model/jacks/game.h"

namespace parlour::jacks {
namespace {

/// Losing a quarter of a catch's points counts like losing five points of chance.
constexpr double PointsWeight = 0.2;

/// The bounce, the shortest route at full speed, and the catch.
QStringList parFlight(State state, const Move& bounce, const Route& route)
{
    QStringList moves;
    const auto play = [&](const Move& move) {
        if (state.check(move))
            return; // a throw that was written by hand may leave too little time
        moves.append(move.toText());
        state = state.after(move);
    };
    play(bounce);
    for (const QPoint step : route)
        play(Move::stepping(state.nextStep, step));
    play(Move::waitUntil(state.deadline()));
    return moves;
}

/// The points that a catch left behind, beyond those that no hand is quick enough for.
int pointsMissed(const Attempt& attempt, int par)
{
    const State& end = attempt.end();
    if (end.rules != RuleSet::Fancies)
        return end.award.base - end.award.route;
    const int goals = end.need + end.errand().stopCount();
    const Tick allowed = end.pace == Pace::Puzzle ? 0 : TicksPerSecond / 3 + goals * StepTicks / 2;
    const Tick late = end.lastStep - (par - 1) * end.thrown.stepTicks - allowed;
    return std::max(0, late) * (end.isLow ? 2 : 1);
}

/// The chance of catching after this throw, for a hand that goes to the nearest jack each time.
double easeOf(const State& thrown)
{
    return catchChance(thrown.after(thrown.plainMove()), nearestJackSteps(thrown.errand()));
}

/// How much easier the throw was than some others that could have come in its place.
double luckOf(State ready, const State& thrown)
{
    constexpr int Others = 6;
    Random random(ready.deal, Random::Stream::Opening, ready.throws);
    double others = 0;
    for (int other = 0; other < Others; ++other) {
        ready.deal = *DealNumber::from(DealNumber::First + random.below(DealNumber::Last));
        others += easeOf(ready.after(ready.plainMove()));
    }
    return easeOf(thrown) - others / Others;
}

} // namespace

Attempt JacksAnalyst::attemptOf(const Game& game, const Decision& decision)
{
    Attempt attempt;
    for (int move = 0; move <= decision.made.size(); ++move)
        attempt.states.push_back(game.as<JacksGame>().stateAt(decision.position + move));
    return attempt;
}

Analyst::Terms JacksAnalyst::terms(const Game& /*game*/) const
{
    return {tr("Chance to catch"), tr("Bounce"), tr("Bounce %1")};
}

QList<Passage> JacksAnalyst::passages(const Game& game) const
{
    const bool isUp = game.as<JacksGame>().stateAt(game.length()).phase == Phase::InFlight;
    return {{.title = {}, .end = game.length(), .isFinished = !isUp}};
}

std::optional<Decision> JacksAnalyst::decisionAt(const Game& game, int position) const
{
    const auto& jacks = game.as<JacksGame>();
    if (jacks.moveAt(position).kind != Move::Kind::Bounce)
        return std::nullopt;
    Decision decision{position, jacks.stateAt(position).turn};
    for (int earlier = 0; earlier <= position; ++earlier) {
        if (jacks.moveAt(earlier).kind == Move::Kind::Bounce &&
            jacks.stateAt(earlier).turn == decision.seat)
            ++decision.number;
    }
    for (int move = position; move < game.length(); ++move) {
        decision.made.append(jacks.moveAt(move).toText());
        if (jacks.stateAt(move + 1).phase != Phase::InFlight)
            return decision;
    }
    return std::nullopt;
}

Assessment JacksAnalyst::assessed(const Attempt& attempt, const QStringList& made)
{
    const std::optional<Finding> finding = mainFinding(attempt);
    const bool wasTooLow = finding && finding->kind == Finding::Kind::LowBounce;
    const Move bounce = wasTooLow ? attempt.thrown().plainMove() : *Move::fromText(made.first());
    const Route route = attempt.bounced().parRoute();
    const int par = int(route.size());

    Assessment assessment{.chance = catchChance(attempt.thrown().after(bounce), par),
                          .played = made.join(", "),
                          .betterLine = parFlight(attempt.thrown(), bounce, route)};
    assessment.best = assessment.betterLine.join(", ");
    const bool isCaught = !attempt.end().isMissed();
    if (isCaught)
        assessment.chanceAfter = catchChance(attempt.bounced(), par + stepsLostToChoice(attempt));
    assessment.loss = assessment.chance - assessment.chanceAfter;
    assessment.cost =
        isCaught ? tr("%1% chance").arg(qRound(100 * assessment.loss)) : tr("the catch");

    // Where the catch was safe, its points are what was at stake.
    if (const int points = isCaught ? pointsMissed(attempt, par) : 0; points > 0) {
        const double loss = PointsWeight * points / (points + attempt.end().award.total());
        if (loss > assessment.loss) {
            assessment.loss = loss;
            assessment.cost = tr("%n point(s)", nullptr, points);
        }
    }
    const JacksRemarks remarks(attempt);
    assessment.reason =
        finding && assessment.isFault() ? remarks.about(*finding) : remarks.figures(par);
    return assessment;
}

Thought<Assessment> JacksAnalyst::assess(const Game& game, const Decision& decision) const
{
    return [attempt = attemptOf(game, decision), made = decision.made](const std::stop_token&) {
        return assessed(attempt, made);
    };
}

Thought<Hindsight> JacksAnalyst::hindsight(const Game& game, const Passage& passage, int seat,
                                           const QList<Assessment>& /*assessments*/) const
{
    const auto& jacks = game.as<JacksGame>();
    std::vector<std::pair<State, State>> throws;
    for (int position = passage.start; position + 1 < passage.end; ++position) {
        if (jacks.moveAt(position).kind == Move::Kind::Throw &&
            jacks.stateAt(position).turn == seat)
            throws.emplace_back(jacks.stateAt(position), jacks.stateAt(position + 1));
    }
    return [throws](const std::stop_token& stop) {
        double catches = 0;
        for (auto each = throws.begin(); each != throws.end() && !stop.stop_requested(); ++each)
            catches += luckOf(each->first, each->second);
        // A run of Fancies has three balls, so three catches are the whole of it.
        constexpr double Noticeable = 0.5;
        return Hindsight{std::clamp(catches / BallCount, -1.0, 1.0),
                         catches > Noticeable    ? tr("The throws were kind to you.")
                         : catches < -Noticeable ? tr("The throws were against you.")
                                                 : tr("The throws were about as hard as usual.")};
    };
}

QString JacksAnalyst::seatName(const Game& game, int seat) const
{
    return game.as<JacksGame>().setup().nameOf(seat);
}

} // namespace parlour::jacks
