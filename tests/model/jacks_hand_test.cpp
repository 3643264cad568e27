// SPDX-License-Identifier: MIT
#include "model/core/review.h"
#include "model/jacks/coach/analyst.h"
#include "tests/support/plain_play.h"
#include "tests/support/sessions.h"
#include "tests/support/simulated/sitting.h"

#include <QRegularExpression>
#include <QTest>

#include <numeric>
#include <set>

using namespace parlour;
using namespace parlour::jacks;
using namespace parlour::jacks::simulated;
using namespace std::chrono_literals;

namespace {

using Seconds = FrameTimer::Seconds;
using FindingKind = Finding::Kind;

constexpr SteeringKey Right{1, {1, 0}};
constexpr SteeringKey Left{2, {-1, 0}};

/// A session with its flight, and no window.
struct Yard : test::BareSession {
    explicit Yard(const Setup& setup, const QStringList& moves = {}, int deal = 1)
        : BareSession(setup.appliedTo(test::dealOf("jacks", deal)))
    {
        session.start();
        for (const QString& move : moves)
            game->playText(move);
    }

    const State& state() const { return game->as<JacksGame>().state(); }
    void fire() { session.play(state().plainMove()); }
    /// Clicks a little beside each goal in turn. Returns whether the last click is for bouncing.
    bool clickAllGoals()
    {
        bool isTaken = true;
        for (Errand errand = state().errand(); !errand.isDone() && errand.jacksWanted() >= 0;) {
            isTaken = flight.click(errand.goal().cell + QPointF(0.3, -0.3));
            errand = afterCells(errand, wayTo(errand, errand.goal().cell));
        }
        return !isTaken;
    }

    Flight flight{session};
};

QStringList ladderThrow(const QString& twoJacks)
{
    return {"throw " + twoJacks + " 0,0 1,0 2,0 3,0 4,0 ball 14,7 step 10 flight 400"};
}

/// A flight of wild steps and pauses, for the faults that the simulated players never make.
void playWildly(Yard& yard, Random& random)
{
    if (yard.state().phase == Phase::Ready)
        yard.fire();
    const bool isLow = random.below(2) == 0 && !yard.state().check(Move::lowBounce());
    yard.session.play(isLow ? Move::lowBounce() : yard.state().plainMove());
    const int manner = random.below(6);
    while (yard.state().phase == Phase::InFlight) {
        const State& state = yard.state();
        Cell goal = manner == 0 && state.holding() > 0 ? state.thrown.landing : state.goal().cell;
        if (manner == 1 && state.holding() == 0)
            goal = state.thrown.jacks[0];
        const Cells line = lineBetween(state.hand, goal);
        QPoint step = line.empty() ? QPoint() : line.front() - state.hand;
        if (manner == 2 && step.x() != 0)
            step.setY(0);
        if (manner == 3 && random.below(3) == 0)
            step = random.pick(Steps);
        const Tick pause = manner == 4 && random.below(12) == 0 ? random.below(150) : 0;
        const Move move = Move::stepping(state.nextStep + pause, step);
        if (!step.isNull() && state.check(move) == Fault::IntoWall)
            continue;
        yard.session.play(step.isNull() || state.check(move) ? state.plainMove() : move);
    }
}

/// The hand's pauses, read from the moves alone.
std::vector<Tick> pausesOf(const Decision& decision)
{
    std::vector<Tick> pauses;
    Tick free = 0;
    for (const QString& text : decision.made.mid(1)) {
        const Tick tick = Move::fromText(text)->tick;
        pauses.push_back(std::max(0, tick - free));
        free = tick + StepTicks;
    }
    return pauses;
}

/// Whether what is said of the choice of a jack can be played out.
bool isBetterJack(const Attempt& attempt, const Finding& finding)
{
    const auto taken = std::ranges::find(attempt.states, finding.cell, &State::hand);
    const auto start = std::find_if(attempt.states.begin() + 1, taken, [&](const State& each) {
        return each.held == (taken - 1)->held && each.stopsMade == taken->stopsMade;
    });
    const auto lengthVia = [&](Cell jack) {
        Errand errand = start->errand();
        errand.stepsToPat.reset();
        const Cells way = wayTo(errand, jack);
        return int(way.size() + shortestRoute(afterCells(errand, way)).size());
    };
    return start->hasJackAt(finding.better) &&
           (lengthVia(finding.cell) - lengthVia(finding.better)) * StepTicks == finding.lost;
}

bool isTrue(const Finding& finding, const Attempt& attempt, const Decision& decision)
{
    const State& last = attempt.last();
    const State& end = attempt.end();
    const std::vector<Tick> pauses = pausesOf(decision);
    const int extraSteps = last.steps + int(shortestRoute(last.errand()).size()) -
                           int(attempt.bounced().parRoute().size());
    const bool wereStepsLost =
        finding.lost > 0 && (end.isMissed() || finding.lost <= extraSteps * StepTicks);
    const auto passed = [&](const State& one, const State& next) {
        return stepsBetween(one.hand, finding.cell) <= 1 && next.hand != one.hand &&
               next.hand != finding.cell;
    };
    const bool wentPast =
        std::ranges::adjacent_find(attempt.states, passed) != attempt.states.end();
    const bool hitJack =
        end.outcome == Outcome::TooMany && last.hasJackAt(finding.cell) && end.hand == finding.cell;
    switch (finding.kind) {
    case FindingKind::RanOn:
        return hitJack && last.holding() == last.need && last.thrown.jackAt(last.hand);
    case FindingKind::TouchedExtra:
        return hitJack && last.holding() == last.need;
    case FindingKind::TookTooSoon:
        return hitJack && (last.awaitsPat() || last.goal().kind == Goal::Kind::Pen);
    case FindingKind::TooFew:
        return last.hand == last.thrown.landing && finding.count > 0 &&
               last.holding() + finding.count <= last.need;
    case FindingKind::LeftOutStop:
        return last.hand == last.thrown.landing && last.stopsMade < last.errand().stopCount() &&
               last.errand().wants(finding.cell);
    case FindingKind::LowBounce:
        return end.isMissed() && decision.made.first() == "bounce low" &&
               finding.lost == attempt.thrown().thrown.flightTicks - end.thrown.fancy->lowTicks;
    case FindingKind::GaveUp:
        return end.isMissed() && last.stepsBefore(last.thrown.flightTicks) >=
                                     int(shortestRoute(last.errand()).size());
    case FindingKind::FarJackFirst:
        return isBetterJack(attempt, finding) &&
               stepsBetween(last.thrown.landing, finding.cell) >
                   stepsBetween(last.thrown.landing, finding.better);
    case FindingKind::WrongJack:
        return isBetterJack(attempt, finding);
    case FindingKind::OvershotRing:
        return wereStepsLost && wentPast && finding.cell == last.thrown.landing;
    case FindingKind::Overshot:
        return wereStepsLost && wentPast;
    case FindingKind::NoDiagonals:
        return wereStepsLost &&
               decision.made.filter(QRegularExpression(" [NESW]$")).size() * StepTicks >=
                   2 * finding.lost;
    case FindingKind::Detour:
        return wereStepsLost && isThing(attempt.bounced().errand(), finding.cell);
    case FindingKind::SlowStart:
        return pauses.front() == finding.lost;
    case FindingKind::StoodStill:
        return std::ranges::count(pauses, finding.lost) > 0;
    case FindingKind::Hesitated:
        break;
    }
    return finding.count > 1 && std::ranges::count_if(pauses, std::identity()) >= finding.count &&
           std::reduce(pauses.begin(), pauses.end()) >= finding.lost;
}

} // namespace

/// The controls, the simulated players that use them, and the coach that judges the result.
class JacksHandTest : public QObject
{
    Q_OBJECT

    /// Checks each remark on the game, and notes its kind.
    void checkCoach(const Game& game)
    {
        const Analyst& analyst = *gameKind().analyst();
        const Review review = Review::begun(analyst, game, analyst.passages(game).first(), 0);
        for (const Decision& decision : review.decisions) {
            const Attempt attempt = JacksAnalyst::attemptOf(game, decision);
            const Assessment assessment = analyst.assess(game, decision)({});
            QVERIFY(assessment.isFault() || !attempt.end().isMissed());
            State state = attempt.thrown();
            for (const QString& text : assessment.betterLine) {
                QVERIFY(!state.check(*Move::fromText(text)));
                state = state.after(*Move::fromText(text));
            }
            QCOMPARE(state.outcome, Outcome::Caught);
            QCOMPARE(state.steps, int(attempt.bounced().parRoute().size()));
            if (const std::optional<Finding> finding = mainFinding(attempt)) {
                QVERIFY2(isTrue(*finding, attempt, decision),
                         qPrintable(assessment.reason.text + u' ' + assessment.played));
                m_kinds.insert(finding->kind);
            }
            ++m_flights;
        }
    }

    std::set<FindingKind> m_kinds;
    int m_flights = 0;

private slots:
    void aQueuedRouteGoesRoundOtherJacksAndTakesNoneTooMany()
    {
        Yard yard({}, ladderThrow("16,7 18,7"));
        QVERIFY(yard.flight.click({18.6, 7.4}));
        QVERIFY(yard.flight.click({16, 7}));
        QCOMPARE(yard.flight.queued().stops, Cells({{18, 7}}));
        QCOMPARE(yard.flight.queued().cells.size(), 4U);
        QVERIFY(std::ranges::count(yard.flight.queued().cells, Cell(16, 7)) == 0);

        yard.flight.click({18, 7}); // which takes the stop back
        QVERIFY(yard.flight.queued().cells.empty());
        QVERIFY(!yard.flight.click({8, 3}));
    }

    void aClickTakesOverFromAKeyThatIsStillDown()
    {
        Yard yard({}, ladderThrow("18,4 27,0") << "bounce");
        yard.flight.press(Left);
        yard.clock.run(300ms);
        QVERIFY(yard.flight.click({18, 4}));
        QVERIFY(yard.flight.click({14, 7}));
        yard.clock.run(300ms);
        yard.flight.press({Left.identity, Left.step, true});
        yard.clock.run(300ms);
        yard.flight.release(Left);
        yard.clock.run(10s);
        QCOMPARE(yard.state().outcome, Outcome::Caught);
    }

    void aRunningHandChecksOnAJackAndStopsOnTheRing()
    {
        Yard yard({}, ladderThrow("18,7 19,7") << "bounce");
        yard.flight.press(Right);
        yard.clock.run(528ms); // 80 ms after the hand has arrived
        yard.flight.release(Right);
        yard.flight.press(Left);
        yard.clock.run(10s);
        QCOMPARE(yard.state().outcome, Outcome::Caught);
        QCOMPARE(yard.state().steps, 8);

        Yard onward({}, ladderThrow("18,7 19,7") << "bounce");
        onward.flight.press(Right);
        onward.clock.run(640ms);
        QCOMPARE(onward.state().outcome, Outcome::TooMany);
    }

    void aRunSwervesToAJackButATapDoesNot()
    {
        Yard run({}, ladderThrow("17,6 27,0") << "bounce");
        run.flight.press(Right);
        run.clock.run(400ms);
        QCOMPARE(run.state().holding(), 1);

        Yard taps({}, ladderThrow("17,6 27,0") << "bounce");
        for (int tap = 0; tap < 4; ++tap) {
            taps.flight.press(Right);
            taps.flight.release(Right);
            taps.clock.run(120ms);
        }
        QCOMPARE(taps.state().hand, Cell(18, 7));
        QCOMPARE(taps.state().holding(), 0);
    }

    void clicksPlayEveryStageOfFancies()
    {
        for (const Pace pace : {Pace::Gentle, Pace::Puzzle}) {
            for (int stage = 1; stage <= StageCount; ++stage) {
                Yard yard({.category = {RuleSet::Fancies, pace}, .practiceLevel = stage});
                yard.fire();
                QVERIFY(yard.clickAllGoals());
                yard.fire();
                yard.clock.run(30s);
                QCOMPARE(yard.state().outcome, Outcome::Caught);
            }
        }
    }

    void aTimedLookEndsInABounceButNotWhilePaused()
    {
        Yard yard(Setup{{RuleSet::Fancies}});
        while (!yard.state().lookTicks())
            yard.game->playAutomatically();
        const auto half = 500ms * *yard.state().lookTicks() / TicksPerSecond;
        yard.clock.run(half);
        yard.flight.interrupt();
        yard.clock.run(60s);
        QVERIFY(std::abs(*yard.flight.lookLeft() - 0.5) < 0.01);
        yard.session.setPaused(false);
        yard.clock.run(half + 50ms);
        QCOMPARE(yard.state().phase, Phase::InFlight);
    }

    void theRivalMovesAtItsOwnTicksEvenAtThePuzzlePace()
    {
        for (const Pace pace : {Pace::Standard, Pace::Puzzle}) {
            Yard yard({{RuleSet::Contest, pace}, {{}, {}}, {}, Rival::Average});
            while (yard.state().turn == 0)
                yard.fire();
            const std::unique_ptr<Game> expected = gameKind().load(yard.game->record());
            while (test::awaitsComputer(*expected))
                expected->playAutomatically();
            QVERIFY(!yard.flight.isStepwise());
            yard.clock.run(60s);
            QCOMPARE(yard.game->record().moves, expected->record().moves);
        }
    }

    void aRunIsTheSameAtAnyFrameRate()
    {
        // The same clicks, which are all made during the look. Some looks are left to run out.
        const auto movesAt = [](double rate) {
            Yard yard({{RuleSet::Fancies}}, {}, 7);
            while (!yard.game->isOver()) {
                yard.fire();
                yard.clickAllGoals();
                if (!yard.state().lookTicks())
                    yard.fire();
                while (!yard.state().outcome)
                    yard.flight.advance(Seconds(1 / rate));
            }
            return yard.game->record().moves;
        };
        const QStringList usual = movesAt(60);
        QVERIFY(usual.filter("throw").size() > BouncesPerLap);
        for (const double rate : {20.0, 47.0, 144.0})
            QCOMPARE(movesAt(rate), usual);
    }

    void aRunReplaysTheSameAtAnyFrameRate()
    {
        Sitting run(Device::Keys, 3, {{RuleSet::Fancies}});
        run.playToTheEnd();
        for (const double rate : {20.0, 47.0, 144.0}) {
            test::BareSession replay(run.game().record(), Mode::Replay);
            Flight flight(replay.session);
            replay.session.start();
            const auto& game = replay.game->as<JacksGame>();
            while (game.hasNextMove()) {
                if (!game.isRealTime()) {
                    replay.session.moveNow();
                    continue;
                }
                flight.advance(Seconds(1 / rate));
                QVERIFY(!game.isRealTime() || game.nextMove()->tick > flight.shownTime());
            }
            QVERIFY(game.state() == run.state());
        }
    }

    void everySimulatedPlayerCatchesFours()
    {
        for (const Device device : Devices) {
            const double fours = percentCaught(device, Pace::Standard, 4, 1, 100);
            QVERIFY2(fours >= 70, nameOf(device));
            QVERIFY(percentCaught(device, Pace::Standard, 1, 1, 100) >= 95);
            QVERIFY(percentCaught(device, Pace::Gentle, 7, 1, 40) >= 70);
        }
        QVERIFY(percentCaught(Device::Keys, Pace::Expert, 7, 1, 40) + 15 <
                percentCaught(Device::Keys, Pace::Standard, 7, 1, 40));
    }

    void theShortestRouteIsBestAndABallInTheAirIsNotJudged()
    {
        Yard yard(Setup{{RuleSet::Fancies}});
        while (yard.state().catches < BouncesPerLap || yard.state().phase != Phase::InFlight)
            yard.game->playAutomatically();
        const Analyst& analyst = *gameKind().analyst();
        const Passage passage = analyst.passages(*yard.game).first();
        QVERIFY(!passage.isFinished);
        const Review review = Review::whole(analyst, *yard.game, passage, 0);
        QCOMPARE(review.decisions.size(), BouncesPerLap);
        QCOMPARE(review.decisions.last().number, BouncesPerLap);
        for (const Assessment& assessment : review.assessments)
            QCOMPARE(assessment.grade(), Grade::Best);
    }

    void everyKindOfRemarkIsTrue()
    {
        for (int deal = 1; deal <= 12; ++deal) {
            Sitting run(Devices[deal % 3], deal, {{RuleSet::Fancies, Pace::Expert}});
            run.playToTheEnd();
            checkCoach(run.game());
        }
        Random random(1);
        for (int deal = 1; deal <= 700; ++deal) {
            const RuleSet rules = deal % 3 > 0 ? RuleSet::Fancies : RuleSets[deal % 2];
            Yard yard({.category = {rules, random.pick(Paces)},
                       .practiceLevel = 1 + random.below(StageCount)},
                      {}, deal);
            for (int bounce = 0; bounce < 3; ++bounce)
                playWildly(yard, random);
            checkCoach(*yard.game);
        }
        QVERIFY(m_flights > 2000);
        QCOMPARE(m_kinds.size(), std::size_t(FindingKind::Hesitated) + 1);
    }
};

QTEST_GUILESS_MAIN(JacksHandTest)
#include "jacks_hand_test.moc"
