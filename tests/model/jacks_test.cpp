// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "model/jacks/game.h"
#include "tests/support/jacks_players.h"
#include "tests/support/plain_play.h"

#include <QFile>
#include <QTest>

using namespace parlour;
using namespace parlour::jacks;
using parlour::test::resultOf;
using simulated::afterRoute;
using simulated::bounced;

namespace {

/// Jacks one and two cells east of the ball, and the rest far off.
const Throw InARow{{{{15, 7}, {16, 7}, {0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}}}, {14, 7}, 10, 200};
constexpr QPoint East(1, 0);

/// Tries every walk of exactly `steps` steps. It shares nothing with the real search.
bool canWalk(const Errand& errand, Cell hand, JackSet held, int steps)
{
    if (!errand.floor.contains(hand) || stepsBetween(hand, errand.thrown.landing) > steps)
        return false;
    if (const std::optional<int> jack = errand.thrown.jackAt(hand); jack && !errand.gone[*jack])
        held.set(*jack);
    if (int(held.count()) > errand.need || int(held.count()) + steps < errand.need)
        return false;
    return steps == 0 || std::ranges::any_of(Steps, [&](QPoint step) {
               return canWalk(errand, hand + step, held, steps - 1);
           });
}

State next(const State& state)
{
    return state.after(state.legalMoves().front());
}

/// Throws if need be, bounces, and follows par or stands still.
State afterFlight(State state, bool isCaught = true)
{
    while (state.phase != Phase::InFlight)
        state = next(state);
    return afterRoute(state, isCaught ? state.parRoute() : Route());
}

std::unique_ptr<Game> gameWith(const QJsonObject& details, const QString& rules = {})
{
    return gameKind().load(
        {.game = "jacks", .rules = rules, .deal = DealNumber(), .details = details});
}

} // namespace

class JacksTest : public QObject
{
    Q_OBJECT

private slots:
    void everyThrowIsWonByItsOwnRoute()
    {
        for (int level = 1; level <= TopLevel; ++level) {
            for (int index = 0; index < 200; ++index) {
                const Pace pace = Paces[index % Paces.size()];
                const Throw thrown = dealThrow(*DealNumber::from(level), index, level, pace);
                QVERIFY(!State{}.check(Move::throwing(thrown)));
                const State end = afterFlight(bounced(thrown, level, pace));
                QCOMPARE(end.outcome, Outcome::Caught);
                QCOMPARE(end.holding(), level);
                QCOMPARE(end.isOver(), level == TopLevel);
            }
        }
    }

    void noWalkOnASmallFloorIsShorterThanPar()
    {
        Random random(7);
        for (int round = 0; round < 140; ++round) {
            const QRect floor(0, 0, 3 + random.below(3), 3 + random.below(2));
            std::vector<Cell> cells;
            cells.reserve(floor.width() * floor.height());
            for (int index = 0; index < floor.width() * floor.height(); ++index)
                cells.emplace_back(index % floor.width(), index / floor.width());
            random.shuffle(cells);
            Errand errand{
                .thrown = {.landing = cells.back()}, .need = 1 + round % 7, .floor = floor};
            std::copy_n(cells.begin(), JackCount, errand.thrown.jacks.begin());
            errand.gone[0] = errand.need < JackCount && round % 2 == 0;

            const Route route = shortestRoute(errand);
            int fewest = 0;
            while (fewest < 12 && !canWalk(errand, errand.hand, {}, fewest))
                ++fewest;
            QCOMPARE(std::min(int(route.size()), 12), fewest);

            errand.thrown.flightTicks = 1000;
            State state = bounced(errand.thrown, errand.need);
            state.gone = errand.gone;
            QCOMPARE(afterRoute(state, route).outcome, Outcome::Caught);
        }
    }

    void theRouteGoesRoundJacksThatItMustNotTouch()
    {
        QCOMPARE(shortestRoute({InARow, 1}).size(), 2);
        // Holding one jack and walled off from the ball by three more.
        const Throw walled{
            {{{17, 7}, {15, 6}, {15, 7}, {15, 8}, {2, 0}, {3, 0}, {4, 0}}}, {14, 7}, 10, 200};
        QCOMPARE(shortestRoute({walled, 1, {17, 7}, JackSet(1)}).size(), 4);
        QCOMPARE(shortestRoute({walled, 1, {17, 7}, JackSet(1), JackSet(4)}).size(), 3);
    }

    void thePaceChangesOnlyTheFlight()
    {
        const auto at = [](Pace pace) { return dealThrow({}, 0, 1, pace); };
        QCOMPARE(at(Pace::Gentle).jacks, at(Pace::Puzzle).jacks);
        QVERIFY(at(Pace::Gentle).flightTicks > at(Pace::Standard).flightTicks);
        QVERIFY(at(Pace::Standard).flightTicks > at(Pace::Expert).flightTicks);
        QCOMPARE(flightFor(Pace::Standard, 2), 3 * TicksPerSecond); // time to find the keys

        const State puzzle = bounced(at(Pace::Puzzle), 1, Pace::Puzzle);
        QCOMPARE(puzzle.stepsLeft(), int(puzzle.parRoute().size()) + 2);
    }

    void eachMissHasItsNameAndCostsALevel()
    {
        const State tooFew = afterRoute(bounced(InARow, 2), {East, -East});
        QCOMPARE(tooFew.outcome, Outcome::TooFew);
        QCOMPARE(tooFew.level(), 1);
        QCOMPARE(afterRoute(bounced(InARow, 2), {East, East, -East}).outcome, Outcome::Dropped);

        const State tooMany = afterRoute(bounced(InARow, 1), {East, East});
        QCOMPARE(tooMany.outcome, Outcome::TooMany);
        QCOMPARE(tooMany.now, 10); // at once
        QCOMPARE(tooMany.level(), 1);
        QCOMPARE(tooMany.player().misses, 1);
    }

    void theCatchIsJudgedOnTheLandingTick()
    {
        const State out = bounced(InARow, 1).after(Move::stepping(0, East));
        QVERIFY(afterRoute(out.after(Move::stepping(199, -East)), {}).isLastMomentCatch());
        QVERIFY(!afterRoute(out, {-East}).isLastMomentCatch());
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

    void levelsRoutesAndRunsScore()
    {
        QCOMPARE(afterRoute(bounced(InARow, 1), {East, -East}).award, (Award{100, 100, 0}));
        QCOMPARE(afterRoute(bounced(InARow, 1), {East, -East, -East, East}).award,
                 (Award{100, 80, 0}));

        State state = afterFlight(afterFlight({}));
        QCOMPARE(state.award, (Award{200, 200, 20}));
        state = afterFlight(afterFlight(state, false)); // down to twos, which has scored already
        QCOMPARE(state.player().score, 620 - MissPenalty);
        QCOMPARE(afterFlight(state).award, (Award{300, 300, 30}));
        QCOMPARE(afterFlight({}, false).player().score, 0);
    }

    void playgroundClearsTheFloorInGroups()
    {
        State state{.deal = {}, .rules = RuleSet::Playground, .pace = Pace::Expert};
        QString groups;
        while (!state.isOver()) {
            while (state.phase != Phase::InFlight)
                state = next(state);
            groups += (state.gone.none() ? " " : "") + QString::number(state.need);
            state = afterFlight(state);
            QCOMPARE(state.outcome, Outcome::Caught);
        }
        QCOMPARE(groups, " 1111111 2221 331 43 52 61 7");
        QCOMPARE(state.throws, 7);
    }

    void aPlaygroundMissPassesTheTurnAndKeepsTheLevel()
    {
        State state{.deal = {}, .rules = RuleSet::Playground, .seatCount = 2};
        state.seats[0] = {.level = 3, .cleared = 2};
        state = afterFlight(afterFlight(state), false);
        QCOMPARE(state.turn, 1);
        QCOMPARE(next(state).need, 1);

        state = afterFlight(afterFlight(state, false));
        QCOMPARE(state.turn, 0);
        QCOMPARE(state.gone.count(), 3);
        QCOMPARE(state.award, Award()); // the first three scored last time
        QCOMPARE(afterFlight(state).award.base, 180);
    }

    void practiceStartsAnywhereAndAMissStays()
    {
        const std::unique_ptr<Game> game = gameWith({{"start_level", "5"}});
        QVERIFY(game->header().practice);
        QCOMPARE(afterFlight(static_cast<JacksGame&>(*game).state(), false).level(), 5);
    }

    void eachModeAndPaceHasItsOwnScores()
    {
        QCOMPARE(gameWith({})->summary().category, "ladder-standard");
        const QJsonObject two = {{"pace", " Puzzle"}, {"names", QJsonArray{"Ada\n", ""}}};
        const Summary summary = gameWith(two, "playground")->summary();
        QCOMPARE(summary.category, "playground-puzzle");
        QCOMPARE(summary.players[0].name + summary.players[1].name, "AdaPlayer 2");
        QCOMPARE(gameWith(two, "ladder")->summary().players.size(), 1);

        QVERIFY_THROWS_EXCEPTION(BadRecord, gameWith({{"pace", "brisk"}}));
        QVERIFY_THROWS_EXCEPTION(BadRecord, gameWith({{"start_level", 8}}));
        QVERIFY_THROWS_EXCEPTION(BadRecord, gameWith({{"names", QJsonArray{"a", "b", "c"}}}));
    }

    void storedRecordsKeepTheirMeaning()
    {
        const auto open = [](const char* name) {
            QFile file(QString(PARLOUR_FIXTURES) + name);
            load::openForReading(file);
            return load::fromBytes(file.readAll());
        };
        const std::unique_ptr<Game> old = open("/v1/jacks.parlour");
        QCOMPARE(old->summary().categoryUnder(old->header().rules), "ladder");
        QCOMPARE(old->summary().score, 1);
        QVERIFY(old->record().details.isEmpty());

        const std::unique_ptr<Game> two = open("/jacks-playground.parlour");
        QCOMPARE(resultOf(*two)["scores"].toArray(), QJsonArray({32, 40}));
        QCOMPARE(resultOf(*two)["turn"], 1);
    }

    void movesReadBackAsWritten()
    {
        for (const Move& move : {Move::throwing(InARow), Move::bounce(), Move::bounce(180),
                                 Move::stepping(25, {1, -1}), Move::waitUntil(9)})
            QCOMPARE(Move::fromText(move.toText()), move);
        QCOMPARE(Move::stepping(25, {1, -1}).toText(), "25 NE");
    }
};

QTEST_GUILESS_MAIN(JacksTest)
#include "jacks_test.moc"
