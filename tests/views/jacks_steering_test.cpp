// SPDX-License-Identifier: MIT
#include "tests/support/jacks_ladder.h"

#include <cmath>

using namespace parlour;
using namespace parlour::jacks;
using namespace std::chrono_literals;

class JacksSteeringTest : public QObject
{
    Q_OBJECT

    static constexpr std::array Arrows = {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};

private slots:
    void keysClimbTheLadder()
    {
        Ladder ladder;
        for (int level = 1; level <= TopLevel; ++level) {
            QCOMPARE(ladder.state().level(), level);
            ladder.playLevel(
                [&] { ladder.type(" "); },
                [&](QPoint step) {
                    if (level % 3 == 0)
                        QTest::keyClick(&ladder.window.view(),
                                        digitKey(5 + step.x() - 3 * step.y()), Qt::KeypadModifier);
                    else
                        ladder.tap(step, level % 3 == 1 ? Arrows
                                                        : std::array{Qt::Key_A, Qt::Key_D,
                                                                     Qt::Key_W, Qt::Key_S});
                });
            QCOMPARE(ladder.misfits(), QStringList());
        }
        QVERIFY(ladder.shows("Sevens cleared!"));
        QCOMPARE(ladder.cues.last().kind, Cue::Kind::Win);
        ladder.press(Qt::Key_Return);
        QCOMPARE(ladder.game().position(), 0);
    }

    void theMouseClimbsTheLadder()
    {
        Ladder ladder;
        for (int level = 1; level <= TopLevel; ++level) {
            ladder.playLevel(
                [&] { ladder.click(ladder.placeOfCell(ladder.state().thrown.landing)); },
                [&](QPoint step) {
                    ladder.pointAt(ladder.placeOfCell(ladder.state().hand + step));
                });
        }
        QVERIFY(ladder.shows("No misses"));
    }

    void aTapIsOneCellAndAHoldRunsAtOnce()
    {
        Ladder ladder;
        ladder.game().playText(InARow); // which leaves nothing to swerve to on the left
        ladder.type(" ");
        ladder.hold(Qt::Key_Left);
        const QRect hand = ladder.stage().pieces()["hand"];
        ladder.clock.run(16ms);
        QVERIFY(ladder.stage().pieces()["hand"].x() < hand.x());
        ladder.clock.run(112ms);
        ladder.letGo(Qt::Key_Left);
        ladder.clock.run(160ms);
        QCOMPARE(ladder.travelled(), QPoint(-1, 0));

        ladder.hold(Qt::Key_Left);
        ladder.clock.run(960ms);
        QCOMPARE(ladder.travelled(), QPoint(-10, 0));
        const std::span<const Move> run = ladder.game<JacksGame>().moves().last(9);
        for (std::size_t step = 1; step < run.size(); ++step)
            QCOMPARE(run[step].tick - run[step - 1].tick, StepTicks);
    }

    void keysPressedAlmostTogetherMakeOneDiagonal()
    {
        Ladder ladder;
        ladder.type("  ");
        ladder.hold(Qt::Key_Left);
        ladder.clock.run(48ms);
        ladder.hold(Qt::Key_Down);
        ladder.clock.run(64ms);
        ladder.letGo(Qt::Key_Left);
        ladder.letGo(Qt::Key_Down);
        ladder.clock.run(300ms);
        QCOMPARE(ladder.game().record().moves.mid(2), {"0 SW"});
    }

    void theHandFollowsThePointerRoundAJack()
    {
        Ladder ladder;
        ladder.game().playText(InARow);
        ladder.type(" ");
        // All at once, so that the pointer is home long before the hand sets off.
        for (const Cell cell : {Cell(15, 6), Cell(16, 7), Cell(15, 8), Cell(14, 7)})
            ladder.pointAt(ladder.placeOfCell(cell));
        ladder.clock.run(10s);
        QCOMPARE(ladder.state().outcome, Outcome::Caught);
        QCOMPARE(ladder.state().held, JackSet(2));
    }

    void aPuzzleWaitsForTheHandAndSaysWhereThingsAre()
    {
        Ladder ladder(QJsonObject{{"pace", "puzzle"}});
        ladder.game().playText(InARow);
        QVERIFY(
            ladder.spoken.last().contains("Jack: 1 right. Jack: 2 right. Jack: 10 left, 7 up."));
        ladder.type("   ");
        ladder.clock.run(60s);
        QVERIFY(ladder.clock.isIdle());
        QVERIFY(ladder.shows("30 steps left"));

        ladder.click(ladder.placeOfCell({10, 7}));
        ladder.clock.run(60s);
        QCOMPARE(ladder.spoken.last(), "Jack: 5 right. 26 steps left.");
        QCOMPARE(ladder.cues.last(), (Cue{Cue::Kind::Height, 3}));
        ladder.click(ladder.placeOfCell({15, 7}));
        ladder.clock.run(1s);
        ladder.click(ladder.placeOfCell({14, 7}));
        ladder.clock.run(1s);
        QCOMPARE(ladder.state().outcome, Outcome::Caught);

        ladder.type("  ");
        for (int step = ladder.state().stepsLeft(); step > 0; --step) {
            QCOMPARE(ladder.state().phase, Phase::InFlight);
            ladder.press(step % 2 == 0 ? Qt::Key_Left : Qt::Key_Right);
            ladder.clock.run(1s);
        }
        QVERIFY(ladder.state().isMissed());
    }

    void clicksQueue()
    {
        Ladder ladder;
        ladder.start("jacks", 414071677);
        ladder.type("  ");
        const Cell jack = *std::ranges::find_if(ladder.state().thrown.jacks, [&](Cell cell) {
            const int steps = stepsBetween(ladder.state().hand, cell);
            return steps >= 5 && steps <= 12;
        });
        ladder.click(ladder.placeOfCell(jack));
        ladder.clock.run(400ms);
        QCOMPARE(ladder.state().holding(), 0);
        ladder.click(ladder.placeOfCell(ladder.state().thrown.landing));
        ladder.clock.run(10s);
        QCOMPARE(ladder.state().outcome, Outcome::Caught);
    }

    void aPointerThatRestsInsideTheRingCatches()
    {
        for (const bool clicksJack : {false, true}) {
            for (const QPoint side : Steps) {
                Ladder ladder;
                ladder.start("jacks", 414071677);
                // Qt drops a move to where the pointer is already, which may be on the jack.
                ladder.pointAt(ladder.placeOfCell(ladder.state().thrown.landing));
                ladder.type("  ");
                const QPoint jack = ladder.placeOfCell(ladder.state().goal().cell);
                clicksJack ? ladder.click(jack) : ladder.pointAt(jack);
                ladder.clock.run(200ms);
                const QPointF edge = QPointF(side) / std::hypot(side.x(), side.y()) * 1.5;
                ladder.pointAt(ladder.layout().middleOf(ladder.state().thrown.landing + edge));
                ladder.clock.run(10s);
                QVERIFY2(ladder.state().outcome == Outcome::Caught,
                         qPrintable(ladder.game().record().moves.join(", ")));
            }
        }
    }

    void stopsAreQueuedWhileLookingAndAClickOnTheRingBounces()
    {
        Ladder ladder;
        ladder.game().playText(InARow);
        ladder.click(ladder.placeOfCell({16, 7}));
        ladder.clock.run(5s);
        QCOMPARE(ladder.state().phase, Phase::Thrown);
        ladder.click(ladder.placeOfCell({13, 7}));
        ladder.clock.run(10s);
        QCOMPARE(ladder.state().outcome, Outcome::Caught);
        QCOMPARE(ladder.state().held, JackSet(2));
        QCOMPARE(ladder.state().steps, 4);
    }

    void aPlannedRouteComesBackWhateverBouncesTheBall()
    {
        for (const char* pace : {"standard", "puzzle"}) {
            Ladder ladder(QJsonObject{{"pace", pace}});
            ladder.game().playText(
                "throw 18,7 0,1 0,0 1,0 2,0 3,0 4,0 ball 14,7 step 10 flight 300");
            ladder.click(ladder.placeOfCell({18, 7}));
            ladder.type(" ");
            ladder.clock.run(10s);
            QCOMPARE(ladder.state().outcome, Outcome::Caught);
        }
    }

    void aMistakeIsShownAndTriedAgainInTheCoach()
    {
        for (const char* pace : {"standard", "puzzle"}) {
            Ladder ladder(QJsonObject{{"pace", pace}});
            ladder.game().playText(InARow);
            for (const char* move : {"bounce", "0 E", "10 E"})
                ladder.game().playText(move);
            ladder.settle();
            ladder.type("c");
            ladder.clock.run(1s);
            QVERIFY(ladder.shows("One jack too many") && !ladder.shows("2 right"));
            QVERIFY(ladder.spoken.contains("The coach's mark is 2 right from the ring."));
            ladder.type("m");
            ladder.clock.run(10s);
            QCOMPARE(ladder.state().outcome, Outcome::Caught);

            ladder.press(Qt::Key_Return);
            ladder.type(" d");
            ladder.clock.run(500ms);
            ladder.type("a");
            ladder.clock.run(10s);
            QVERIFY(ladder.shows("That's it!"));
        }
    }

    void theMouseIsNoFasterThanTheKeys()
    {
        Ladder ladder;
        ladder.type("  ");
        ladder.pointAt(ladder.placeOfCell({0, 7}));
        ladder.clock.run(992ms);
        QCOMPARE(ladder.travelled(), QPoint(-9, 0));
    }

    void aDiagonalSlidesAlongTheWall()
    {
        Ladder ladder;
        ladder.type("  ");
        ladder.hold(Qt::Key_Left);
        ladder.hold(Qt::Key_Down);
        ladder.clock.run(544ms);
        QCOMPARE(ladder.travelled(), QPoint(-5, 2));
    }

    void aStallDoesNotCostTheBall()
    {
        // Not a tick to spare, and a stall before every frame.
        Ladder ladder;
        ladder.game().playText("throw 17,7 0,1 0,0 1,0 2,0 3,0 4,0 ball 14,7 step 10 flight 51");
        ladder.type(" ");
        ladder.pointAt(ladder.placeOfCell({17, 7}));
        ladder.pointAt(ladder.placeOfCell({14, 7}));
        int stalls = 0;
        for (; !ladder.state().outcome; ++stalls) {
            ladder.clock.stall(500ms);
            ladder.clock.run(0ms);
        }
        QVERIFY(stalls > 10);
        QVERIFY(ladder.shows("Just in time!"));
        QCOMPARE(ladder.cues.last().kind, Cue::Kind::CloseCatch);
    }
};

QTEST_MAIN(JacksSteeringTest)
#include "jacks_steering_test.moc"
