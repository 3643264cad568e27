// SPDX-License-Identifier: MIT
#include "model/core/random.h"
#include "model/jacks/game.h"
#include "model/jacks/players.h"
#include "tests/support/jacks_runs.h"
#include "tests/support/plain_play.h"
#include "tests/support/sessions.h"

#include <QCryptographicHash>
#include <QTest>

#include <set>

using namespace parlour;
using namespace parlour::jacks;
using parlour::test::resultOf;

namespace {

/// The tricks in the words of the rules. It shares nothing with Errand or with the real search.
struct Walker {
    int x = 0;
    int y = 0;
    unsigned taken = 0;
    int inHand = 0;
    int putAway = 0;
    int marks = 0;
    bool hasPatted = false;

    auto operator<=>(const Walker&) const = default;

    /// False for a miss.
    bool step(const Throw& thrown, QPoint way)
    {
        const Fancy& fancy = *thrown.fancy;
        const Cell cell(x += way.x(), y += way.y());
        if (const std::optional<int> jack = thrown.jackAt(cell); jack && !(taken & 1U << *jack)) {
            taken |= 1U << *jack;
            ++inHand;
        }
        const bool isAtProp = cell == fancy.prop;
        if (isAtProp &&
            (fancy.trick == Trick::Pen || (fancy.trick == Trick::Basket && inHand == fancy.need)))
            putAway += std::exchange(inHand, 0);
        hasPatted |= isAtProp && inHand == fancy.needBeforePat;
        if (fancy.trick == Trick::AroundTheWorld && inHand == fancy.need && marks < 4) {
            const std::array clockwise = {QPoint(-1, -1), QPoint(1, -1), QPoint(1, 1),
                                          QPoint(-1, 1)};
            const int size = qAbs(fancy.prop.x() - thrown.landing.x());
            const auto first = std::ranges::find(clockwise, (fancy.prop - thrown.landing) / size) -
                               clockwise.begin();
            marks += cell == thrown.landing + clockwise[(first + marks) % 4] * size ? 1 : 0;
        }
        return inHand + putAway <= fancy.need && (fancy.trick != Trick::Pen || inHand <= 1) &&
               (fancy.trick != Trick::DoubleBounce || hasPatted || inHand <= fancy.needBeforePat);
    }

    bool isDone(const Throw& thrown) const
    {
        const int need = thrown.fancy->need;
        const std::array isTrickDone = {inHand == need, putAway == need, putAway == need,
                                        marks == 4, hasPatted && inHand == need};
        return Cell(x, y) == thrown.landing && isTrickDone[int(thrown.trick())];
    }
};

/// Takes every step from every place that can be reached, until one walker is done.
std::optional<int> fewestSteps(const Throw& thrown, const QRect& floor, const Walker& start)
{
    std::set<Walker> seen = {start};
    std::vector<Walker> walkers = {start};
    for (int steps = 0; !walkers.empty(); ++steps) {
        for (const Walker& walker : std::exchange(walkers, {})) {
            if (walker.isDone(thrown))
                return steps;
            for (const QPoint way : Steps) {
                Walker next = walker;
                if (next.step(thrown, way) && floor.contains(next.x, next.y) &&
                    seen.insert(next).second)
                    walkers.push_back(next);
            }
        }
    }
    return std::nullopt;
}

/// So crowded that jacks are often in the way.
Errand crowdedErrand(Trick trick, Random& random)
{
    const QRect floor(0, 0, 3 + random.below(4), trick == Trick::AroundTheWorld ? 4 : 3);
    const int need = 2 + random.below(4);
    Throw thrown{.landing = {1, 1},
                 .fancy = Fancy{.trick = trick,
                                .need = need,
                                .prop = {2 * random.below(2), 2 * random.below(2)},
                                .needBeforePat = 1 + random.below(need - 1)}};
    std::vector<Cell> cells;
    for (int index = 0; index < floor.width() * floor.height(); ++index) {
        const Cell cell(index % floor.width(), index / floor.width());
        const bool isMark =
            trick == Trick::AroundTheWorld && qAbs(cell.x() - 1) == 1 && qAbs(cell.y() - 1) == 1;
        if (cell != thrown.landing && cell != thrown.fancy->prop && !isMark)
            cells.push_back(cell);
    }
    random.shuffle(cells);
    std::copy_n(cells.begin(), JackCount, thrown.jacks.begin());
    return {.thrown = thrown, .need = need, .floor = floor};
}

/// Two jacks just east of the ring, and the rest far off.
QString fancyThrow(const QString& rest)
{
    return "throw 15,7 16,7 0,0 1,0 2,0 3,0 4,0 ball 14,7 step 10 flight 300 " + rest;
}

Record fanciesAt(int stage, const QStringList& moves, const QString& pace = "standard")
{
    return {"jacks", "fancies", DealNumber(), {{"start_level", stage}, {"pace", pace}}, moves};
}

/// Bounces, walks these compass points at top speed, and waits for the ball.
State afterWalk(int stage, const QString& fancy, const QString& walk,
                const QString& bounce = "bounce")
{
    QStringList moves = {fancyThrow(fancy), bounce};
    for (const QString& step : walk.split(u' ', Qt::SkipEmptyParts))
        moves << QString::number((moves.size() - 2) * StepTicks) + u' ' + step;
    const State state = load::fromRecord(fanciesAt(stage, moves))->as<JacksGame>().state();
    return state.outcome ? state : state.after(state.plainMove());
}

QString refusalOf(const Record& record)
{
    try {
        load::fromRecord(record);
    } catch (const BadRecord& fault) {
        return fault.reason;
    }
    return {};
}

/// One turn of a contest, by the shortest route or by standing still.
State afterTurn(State state, bool isCaught = true)
{
    do {
        state = state.after(isCaught ? parMove(state) : state.plainMove());
    } while (!state.outcome);
    return state;
}

State contestFrom(int level)
{
    return State::start({}, {{RuleSet::Contest}, {"Ada", "Bo"}, level});
}

} // namespace

class JacksFanciesTest : public QObject
{
    Q_OBJECT

private slots:
    void parIsShortestForEveryTrickAndFromAnyPosition()
    {
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            Errand errand = crowdedErrand(Tricks[round % StageCount], random);
            Walker walker{1, 1};
            for (int steps = 0; steps < 4 && errand.jacksWanted() >= 0; ++steps) {
                const std::optional<Route> route = findRoute(errand);
                QCOMPARE(route ? int(route->size()) : -1,
                         fewestSteps(errand.thrown, errand.floor, walker).value_or(-1));
                Walker follower = walker;
                for (const QPoint step : route.value_or(Route()))
                    QVERIFY(follower.step(errand.thrown, step));
                QCOMPARE(follower.isDone(errand.thrown), route.has_value());

                const QPoint step = random.pick(Steps);
                if (!errand.floor.contains(errand.hand + step))
                    continue;
                QCOMPARE(walker.step(errand.thrown, step), !errand.mustAvoid(errand.hand + step));
                errand = errand.after(errand.hand + step);
            }
        }
    }

    void noRouteIsToldApartFromBeingThere()
    {
        // One jack in the hand, which three more shut into a corner.
        const Throw thrown{{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {9, 0}, {9, 1}, {9, 2}}}};
        QVERIFY(!findRoute({thrown, 1, {0, 0}, JackSet(1)}));
        QVERIFY(!findRoute({thrown, 1, thrown.landing, JackSet(3)}));
        QCOMPARE(findRoute({thrown, 1, thrown.landing, JackSet(1)}), Route());
    }

    void everyRunCanBeWonWithoutAMiss()
    {
        for (int deal = 1; deal <= 16; ++deal) {
            const State end = test::parRun(*DealNumber::from(deal), Paces[deal % 4], deal % 8 < 4);
            QCOMPARE(end.phase, Phase::Won);
            QCOMPARE(end.throws, BouncesPerRun);
        }
    }

    void throwsAreClusteredAndTheRingMoves()
    {
        std::set<int> ringColumns;
        for (int index = 0; index < BouncesPerRun; ++index) {
            const Throw thrown = dealFancyThrow({}, index, RunPlace::after(index), Pace::Standard);
            ringColumns.insert(thrown.landing.x());
            for (const Cell jack : thrown.jacks)
                QVERIFY(std::ranges::count_if(thrown.jacks, [&](Cell other) {
                            return stepsBetween(jack, other) <= 4;
                        }) >= 2);
            QVERIFY(thrown.fancy->lowTicks < thrown.flightTicks);
            QCOMPARE(Move::fromText(Move::throwing(thrown).toText()), Move::throwing(thrown));
        }
        QVERIFY(ringColumns.size() > 10);
    }

    void laterLapsGiveAShorterLookAndPuzzleHasNoLimit()
    {
        const auto look = [](int lap, Pace pace) {
            State state{.deal = {},
                        .rules = RuleSet::Fancies,
                        .pace = pace,
                        .catches = lap * BouncesPerLap + 1};
            return state.after(state.plainMove()).lookTicks();
        };
        QVERIFY(look(2, Pace::Standard));
        QVERIFY(look(2, Pace::Standard) < look(1, Pace::Standard));
        QVERIFY(!look(2, Pace::Puzzle));
    }

    void eachTrickIsJudged_data()
    {
        QTest::addColumn<int>("stage");
        QTest::addColumn<QString>("prop");
        QTest::addColumn<QString>("walk");
        QTest::addColumn<int>("outcome");
        const auto row = [](const char* name, int stage, const char* prop, const char* walk,
                            Outcome outcome) {
            QTest::newRow(name) << stage << prop << walk << int(outcome);
        };
        row("basket", 2, "basket 15,6", "E E NW SW", Outcome::Caught);
        row("basket too soon", 2, "basket 15,6", "E N SE W W", Outcome::TrickUndone);
        row("pen", 3, "pen 15,6", "E N SE NW SW", Outcome::Caught);
        row("two pigs at once", 3, "pen 15,6", "E E", Outcome::TooMany);
        row("one pig", 3, "pen 15,6", "E N SW", Outcome::TooFew);
        row("world", 4, "mark 16,9", "E E S S W W W W N N N N E E E E SW SW", Outcome::Caught);
        row("world backwards", 4, "mark 16,9", "E E S S N N N N W W W W S S S S NE NE",
            Outcome::TrickUndone);
        row("double", 5, "pat 15,6 after 1 rebound 50", "E N SE W W", Outcome::Caught);
        row("no pat", 5, "pat 15,6 after 1 rebound 50", "E W", Outcome::NotPatted);
        row("all before the pat", 5, "pat 15,6 after 1 rebound 50", "E E", Outcome::TooMany);
    }

    void eachTrickIsJudged()
    {
        QFETCH(const int, stage);
        QFETCH(const QString, prop);
        QFETCH(const QString, walk);
        QFETCH(const int, outcome);
        const State end = afterWalk(stage, "take 2 low 200 look 0 " + prop, walk);
        QCOMPARE(end.outcome, Outcome(outcome));
        QCOMPARE(end.ballsLeft(), end.isMissed() ? 2 : 3);
    }

    void thePatHasADeadlineOfItsOwn()
    {
        const auto canCatchAfter = [](const QString& wait) {
            const QStringList moves = {
                fancyThrow("take 2 low 200 look 0 pat 15,6 after 1 rebound 150"), "bounce", wait};
            return load::fromRecord(fanciesAt(5, moves))->as<JacksGame>().state().canStillCatch();
        };
        QVERIFY(canCatchAfter("139 wait"));
        QVERIFY(!canCatchAfter("140 wait"));
    }

    void timeLeftScoresAndALowBounceDoubles()
    {
        const QString fancy = "take 1 low 100 look 0";
        QCOMPARE(afterWalk(1, fancy, "E W").award.total(), 50 + 290);
        QCOMPARE(afterWalk(1, fancy, "E N SW").award.total(), 50 + 280);
        QCOMPARE(afterWalk(1, fancy, "E W", "bounce low").award.total(), 2 * (50 + 90));
    }

    void theThirdMissEndsTheRun()
    {
        const std::unique_ptr<Game> game = load::fromRecord({"jacks", "fancies", DealNumber()});
        while (!game->isOver())
            game->playText(game->legalMoves().first());
        QCOMPARE(game->length(), 9);
        QCOMPARE(game->summary().outcome, Summary::Outcome::Lost);
        QCOMPARE(game->summary().category, "fancies-standard");
        QCOMPARE(game->header().version, 2);
        QCOMPARE(resultOf(*game)["won"], false);
        QCOMPARE(resultOf(*game)["balls"], 0);
    }

    void impossibleRecordsAreRefusedWithAReason()
    {
        const QString plain = fancyThrow("take 1 low 100 look 0");
        QVERIFY(refusalOf(fanciesAt(2, {plain})).contains("does not suit stage 2"));
        QVERIFY(refusalOf(fanciesAt(1, {fancyThrow("")})).contains("does not suit stage 1"));
        QVERIFY(refusalOf(fanciesAt(1, {plain, "bounce flight 900"})).contains("how long"));
        QVERIFY(refusalOf(fanciesAt(6, {})).contains("from 1 to 5"));
        QVERIFY(refusalOf({.game = "jacks", .moves = {plain}}).contains("Only Fancies"));
        QVERIFY(refusalOf({.game = "jacks", .moves = {fancyThrow(""), "bounce low"}})
                    .contains("Only Fancies"));
        QVERIFY(
            refusalOf({"jacks", "contest", DealNumber(), {{"rival", "x"}}}).contains("champion"));
        for (const auto& [stage, fancy] : QList<std::pair<int, QString>>{
                 {1, "take 0 low 100 look 0"},
                 {1, "take 8 low 100 look 0"},
                 {1, "take 1 low 301 look 0"},
                 {2, "take 1 low 100 look 0 basket 15,7"},
                 {3, "take 1 low 100 look 0 pen 14,7"},
                 {4, "take 1 low 100 look 0 mark 10,3"},
                 {5, "take 2 low 100 look 0 pat 9,9 after 2 rebound 10"},
                 {5, "take 2 low 100 look 0 pat 9,9 after 1 rebound 100"}})
            QVERIFY(refusalOf(fanciesAt(stage, {fancyThrow(fancy)})).contains("The trick needs"));
    }

    void aContestPassesTheTurnAndKeepsEachFloor()
    {
        const State first = afterTurn(contestFrom(3));
        QCOMPARE(first.turn, 1);
        State state = afterTurn(first, false);
        QCOMPARE(state.check(Move::throwing(first.thrown)), Fault::OutOfOrder);
        state = state.after(Move::resume());
        QCOMPARE(state.thrown, first.thrown);
        QCOMPARE(state.gone, first.held);
        state = afterTurn(state);
        QCOMPARE(state.plainMove().kind, Move::Kind::Throw); // after a miss the level starts anew
        QCOMPARE(afterTurn(state).after(Move::resume()).need, 1);
    }

    void theSecondPlayerMayAnswerTheLastBounce()
    {
        State state = afterTurn(contestFrom(TopLevel));
        QVERIFY(!state.isOver());
        QVERIFY(afterTurn(state, false).isOver());
        QCOMPARE(afterTurn(state, false).turn, 0);
        QCOMPARE(afterTurn(state).turn, 0);
        state.seats[1].score = 1;
        QCOMPARE(afterTurn(state).turn, 1);

        state = contestFrom(TopLevel);
        state.seats[1].level = 6;
        QVERIFY(afterTurn(state).isOver());
    }

    void rivalsMissAndTheBetterMissLess()
    {
        for (const Pace pace : {Pace::Standard, Pace::Puzzle}) {
            QList<int> misses;
            for (const Rival rival : Rivals) {
                misses << 0;
                for (int deal = 1; deal <= 5; ++deal)
                    misses.last() +=
                        test::rivalAlone(*DealNumber::from(deal), pace, rival).player().misses;
            }
            QVERIFY(misses[0] > misses[1]);
            QVERIFY(misses[1] > misses[2]);
            QVERIFY(misses[2] > 0);
        }
    }

    void theRivalCanWinButSetsNoBestScore()
    {
        const std::unique_ptr<Game> game =
            load::fromRecord({"jacks", "contest", DealNumber(), {{"rival", "champion"}}});
        while (!game->isOver())
            game->playText(test::awaitsComputer(*game) ? game->thoughtAsText()({})
                                                       : game->legalMoves().first());
        QCOMPARE(game->summary().outcome, Summary::Outcome::Lost);
        QCOMPARE(game->summary().score, 0);
        QCOMPARE(game->summary().players.size(), 1);
    }

    void aPuzzleStepIsTakenBackForFreeWithinItsFlight()
    {
        test::BareSession bare({"jacks", "fancies", DealNumber(), {{"pace", "puzzle"}}});
        Session& session = bare.session;
        session.start();
        for (const QString& move :
             {fancyThrow("take 1 low 20 look 0"), QString("bounce low"), QString("0 N")})
            QVERIFY(!session.playText(move));
        const auto& game = bare.game->as<JacksGame>();
        QVERIFY(!game.state().canStillCatch());
        session.undo();
        QVERIFY(game.state().canStillCatch());
        QVERIFY(!session.canUndo());
        QVERIFY(!game.header().helped);
        for (const char* move : {"0 E", "10 W", "20 wait"})
            QVERIFY(!session.playText(move));
        QVERIFY(!session.canUndo());
        QVERIFY(!load::fromRecord(fanciesAt(1, game.record().moves.first(3)))->canUndo());
    }

    void storedRunsAndContestsKeepTheirMeaning()
    {
        const QJsonObject run =
            resultOf(*load::openFile(PARLOUR_FIXTURES "/v2/jacks-fancies.parlour").game);
        QCOMPARE(run["catches"], 15);
        QCOMPARE(run["balls"], 2);
        QCOMPARE(run["score"], 8138);
        const QJsonObject contest =
            resultOf(*load::openFile(PARLOUR_FIXTURES "/v2/jacks-contest.parlour").game);
        QCOMPARE(contest["scores"].toArray(), QJsonArray({82, 78}));
    }

    /// The digests are of the moves that release 1.0.0's `autoplay` printed for deals 1 to 5.
    void theOlderGamesArePlayedAsTheyWere()
    {
        const auto digestOf = [](const QString& rules) {
            QCryptographicHash hash(QCryptographicHash::Sha1);
            for (int deal = 1; deal <= 5; ++deal) {
                const std::unique_ptr<Game> game =
                    load::fromRecord({"jacks", rules, DealNumber::from(deal)});
                test::playOut(*game);
                hash.addData(game->record().moves.join(u'\n').toUtf8());
            }
            return hash.result().toHex();
        };
        QCOMPARE(digestOf("ladder"), "fcca1e95059007cd182fda173936705d4b4ccf85");
        QCOMPARE(digestOf("playground"), "c982664eeed61793d5480b5e5cd59e8a19eac846");
    }
};

QTEST_GUILESS_MAIN(JacksFanciesTest)
#include "jacks_fancies_test.moc"
