// SPDX-License-Identifier: MIT
#include "model/jacks/route.h"
#include "model/jacks/rules.h"

#include <QTest>

using namespace parlour;
using namespace parlour::jacks;

namespace {

/// Jacks one and two cells east of the ball, and the rest far off.
const Throw InARow{{{{15, 7}, {16, 7}, {0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}}}, {14, 7}, 10, 200};
constexpr QPoint East(1, 0);

State bounced(const Throw& thrown, int level)
{
    return State{.deal = {}, .level = level}.after(Move::throwing(thrown)).after(Move::bounce());
}

/// Takes the steps at top speed, then waits for the ball.
State afterRoute(State state, const std::vector<QPoint>& route)
{
    for (const QPoint step : route) {
        const Move move = Move::stepping(state.nextStep, step);
        if (state.check(move))
            return state;
        state = state.after(move);
    }
    return state.outcome ? state : state.after(Move::waitUntil(state.thrown.flightTicks));
}

} // namespace

class JacksTest : public QObject
{
    Q_OBJECT

private slots:
    void everyThrowIsWonByItsOwnRoute()
    {
        for (int level = 1; level <= TopLevel; ++level) {
            for (int count = 0; count < 2000; ++count) {
                const Throw thrown =
                    dealThrow(*DealNumber::from(level * 100 + count % 50), count, level);
                QVERIFY(!State{}.check(Move::throwing(thrown)));
                const State end = afterRoute(bounced(thrown, level),
                                             shortestRoute(thrown, level, thrown.landing));
                QCOMPARE(end.outcome, Outcome::Caught);
                QCOMPARE(end.holding(), level);
                QCOMPARE(end.isOver(), level == TopLevel);
            }
        }
    }

    void theFlightIsParWithItsMargin()
    {
        const Throw thrown = dealThrow({}, 0, 4);
        const auto par = int(shortestRoute(thrown, 4, thrown.landing).size());
        QCOMPARE(thrown.flightTicks, 14 * par + TicksPerSecond);
    }

    void theRouteGoesRoundJacksThatItMustNotTouch()
    {
        QCOMPARE(shortestRoute(InARow, 1, InARow.landing).size(), 2);
        // Holding one jack and walled off from the ball by three more.
        const Throw walled{
            {{{17, 7}, {15, 6}, {15, 7}, {15, 8}, {2, 0}, {3, 0}, {4, 0}}}, {14, 7}, 10, 200};
        QCOMPARE(shortestRoute(walled, 1, {17, 7}, JackSet(1)).size(), 4);
    }

    void eachMissHasItsNameAndCostsALevel()
    {
        const State tooFew = afterRoute(bounced(InARow, 2), {East, -East});
        QCOMPARE(tooFew.outcome, Outcome::TooFew);
        QCOMPARE(tooFew.level, 1);
        QCOMPARE(afterRoute(bounced(InARow, 2), {East, East, -East}).outcome, Outcome::Dropped);

        const State tooMany = afterRoute(bounced(InARow, 1), {East, East});
        QCOMPARE(tooMany.outcome, Outcome::TooMany);
        QCOMPARE(tooMany.now, 10); // at once
        QCOMPARE(tooMany.level, 1);
        QCOMPARE(tooMany.misses, 1);
    }

    void theCatchIsJudgedOnTheLandingTick()
    {
        const State out = bounced(InARow, 1).after(Move::stepping(0, East));
        QCOMPARE(afterRoute(out.after(Move::stepping(199, -East)), {}).outcome, Outcome::Caught);
        QCOMPARE(out.check(Move::stepping(200, -East)), Fault::TooLate);
        QCOMPARE(afterRoute(out, {-East, -East}).outcome, Outcome::Dropped);
    }

    void theHandKeepsToItsSpeedAndTheWalls()
    {
        const State state =
            bounced(InARow, 1).after(Move::stepping(0, {0, 1})).after(Move::stepping(10, {0, 1}));
        QCOMPARE(state.check(Move::stepping(19, East)), Fault::TooSoon);
        QCOMPARE(state.check(Move::stepping(20, {1, 1})), Fault::IntoWall);
        QVERIFY(!state.check(Move::stepping(20, East)));
    }

    void movesReadBackAsWritten()
    {
        for (const Move& move : {Move::throwing(InARow), Move::bounce(),
                                 Move::stepping(25, {1, -1}), Move::waitUntil(9)})
            QCOMPARE(Move::fromText(move.toText()), move);
        QCOMPARE(Move::stepping(25, {1, -1}).toText(), "25 NE");
    }
};

QTEST_GUILESS_MAIN(JacksTest)
#include "jacks_test.moc"
