// SPDX-License-Identifier: MIT
#include "model/jacks/route.h"
#include "tests/support/parlour.h"
#include "views/common/shapes.h"
#include "views/jacks/screen.h"

#include <QMenuBar>
#include <QTest>

using namespace parlour;
using namespace parlour::jacks;
using namespace std::chrono_literals;

namespace {

class Ladder : public test::Parlour
{
public:
    Ladder() { start("jacks", 1); }

    const State& state() const { return game<JacksGame>().state(); }
    std::vector<QPoint> route() const
    {
        return shortestRoute(state().thrown, state().level, state().hand);
    }
    QPoint travelled() const { return state().hand - state().thrown.landing; }

    QPoint placeOfCell(Cell cell) const
    {
        const QRect whole = window.view().presented()->sceneRect().toRect();
        return Layout(whole.adjusted(0, chrome::BarHeight, 0, -chrome::BarHeight)).middleOf(cell);
    }

    void hold(Qt::Key key) const { QTest::keyPress(&window.view(), key); }
    void letGo(Qt::Key key) const { QTest::keyRelease(&window.view(), key); }
    void tap(QPoint step, const std::array<Qt::Key, 4>& leftRightUpDown) const
    {
        QList<Qt::Key> keys;
        if (step.x() != 0)
            keys << leftRightUpDown[step.x() < 0 ? 0 : 1];
        if (step.y() != 0)
            keys << leftRightUpDown[step.y() < 0 ? 2 : 3];
        for (const Qt::Key key : keys)
            hold(key);
        for (const Qt::Key key : keys)
            letGo(key);
    }

    /// Throws and bounces, gives each step of the route to `steer`, and waits for the ball.
    void playLevel(const std::function<void()>& fire, const std::function<void(QPoint)>& steer)
    {
        fire();
        fire();
        for (const QPoint step : route()) {
            steer(step);
            clock.run(128ms);
        }
        clock.run(10s);
    }
};

constexpr std::array Arrows = {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};

} // namespace

class JacksScreenTest : public QObject
{
    Q_OBJECT

private slots:
    void keysClimbTheLadder()
    {
        Ladder ladder;
        for (int level = 1; level <= TopLevel; ++level) {
            QCOMPARE(ladder.state().level, level);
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
        QVERIFY(ladder.shows("without a miss"));
    }

    void aTapIsOneCellAndAHoldRunsAtOnce()
    {
        Ladder ladder;
        ladder.type("  ");
        ladder.hold(Qt::Key_Left);
        ladder.clock.run(48ms);
        QCOMPARE(ladder.travelled(), QPoint(-1, 0));
        ladder.clock.run(80ms);
        ladder.letGo(Qt::Key_Left);
        ladder.clock.run(160ms);
        QCOMPARE(ladder.travelled(), QPoint(-1, 0));

        ladder.hold(Qt::Key_Left);
        ladder.clock.run(1s);
        QCOMPARE(ladder.travelled(), QPoint(-10, 0));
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

    void missesAreNamed()
    {
        Ladder ladder;
        ladder.type("  ");
        ladder.clock.run(10s);
        QVERIFY(ladder.shows("Too few jacks"));
        ladder.type("  ");
        ladder.press(Qt::Key_Down);
        ladder.clock.run(10s);
        QVERIFY(ladder.shows("Missed the ball"));

        ladder.game().playText("throw 15,7 16,7 0,0 1,0 2,0 3,0 4,0 ball 14,7 step 10 flight 200");
        ladder.type(" dd");
        ladder.clock.run(300ms);
        QVERIFY(ladder.shows("Too many jacks"));
        QCOMPARE(ladder.cues.count({Cue::Kind::Miss}), 3);
    }

    void pausingStopsTheBall_data()
    {
        QTest::addColumn<QString>("how");
        for (const char* how : {"key", "focus", "home", "menu", "question"})
            QTest::newRow(how) << how;
    }

    void pausingStopsTheBall()
    {
        QFETCH(const QString, how);
        Ladder ladder;
        ladder.type("  ");
        ladder.clock.run(500ms);
        QWidget other;
        if (how == "key") {
            ladder.type("p");
        } else if (how == "focus") {
            ladder.hold(Qt::Key_Left); // its release is lost with the focus
            other.show();
            other.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&other));
        } else if (how == "menu") {
            ladder.choose("Jacks");
        } else if (how == "home") {
            ladder.press(Qt::Key_Escape);
            ladder.press(Qt::Key_Return);
        } else {
            ladder.type("nn");
        }
        ladder.clock.run(60s);
        QVERIFY(ladder.shows("Paused") && ladder.clock.isIdle());
        QCOMPARE(ladder.state().now, 44);

        ladder.click("fire");
        ladder.clock.run(10s);
        QCOMPARE(ladder.state().outcome, Outcome::TooFew);
    }

    void aStallDoesNotCostTheBall()
    {
        Ladder ladder;
        ladder.type("  ");
        ladder.clock.stall(30s);
        ladder.clock.run(100ms);
        QCOMPARE(ladder.state().phase, Phase::InFlight);
    }
};

QTEST_MAIN(JacksScreenTest)
#include "jacks_test.moc"
