// SPDX-License-Identifier: MIT
#include "tests/support/parlour.h"
#include "views/common/shapes.h"
#include "views/jacks/screen.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTest>

using namespace parlour;
using namespace parlour::jacks;
using namespace std::chrono_literals;

namespace {

class Ladder : public test::Parlour
{
public:
    explicit Ladder(const QJsonObject& details = {}) { start("jacks", 1, details); }

    const State& state() const { return game<JacksGame>().state(); }
    Route route() const { return shortestRoute(state().errand()); }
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
            clock.run(112ms);
        }
        clock.run(10s);
    }
};

const QJsonObject Puzzle = {{"pace", "puzzle"}};
/// Two jacks just east of the ring, and the rest far off.
constexpr auto InARow = "throw 15,7 16,7 0,0 1,0 2,0 3,0 4,0 ball 14,7 step 10 flight 300";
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
        ladder.type("  ");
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
        Ladder ladder(Puzzle);
        ladder.game().playText(InARow);
        QVERIFY(
            ladder.spoken.last().contains("Jack: 1 right. Jack: 2 right. Jack: 10 left, 7 up."));
        ladder.type("   ");
        ladder.clock.run(60s);
        QVERIFY(ladder.clock.isIdle() && ladder.shows("30 steps left"));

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

    void aMissCanBeReviewed()
    {
        Ladder ladder;
        ladder.preferences.set(settings::ReducedMotion, false);
        ladder.game().playText(InARow);
        ladder.type(" aa");
        ladder.clock.run(10s);
        ladder.click("review");
        QVERIFY(ladder.shows("Par: 2 steps You: 2 steps"));
        QCOMPARE(ladder.spoken.last(), "Par: 2 steps. Right 1, Left 1.");
        ladder.clock.run(48ms);
        const QMap<QString, QRect> pieces = ladder.stage().pieces();
        QVERIFY(pieces.contains("par") && pieces.contains("ghost") && pieces.contains("trail-1"));
        ladder.type(" ");
        QCOMPARE(ladder.state().phase, Phase::Thrown);
        ladder.clock.run(1s);
        QVERIFY(ladder.clock.isIdle() && !ladder.stage().pieces().contains("par"));
    }

    void twoPlayersTakeTurnsAndTheBestScoresAreNamed()
    {
        Ladder ladder;
        ladder.type("t");
        const QWidget* dialog = ladder.window.findChild<QDialog*>();
        dialog->findChildren<QComboBox*>()[1]->setCurrentIndex(2);
        dialog->findChildren<QLineEdit*>()[1]->setText("<b>Zoë");
        ladder.answer("Play");
        QVERIFY(QTest::qWaitForWindowActive(&ladder.window));
        ladder.type("  ");
        ladder.clock.run(10s);
        QVERIFY(ladder.shows("Next: <b>Zoë, on Ones."));
        while (!ladder.game().isOver()) {
            ladder.game().playAutomatically();
            QCOMPARE(ladder.misfits(), QStringList());
        }
        ladder.settle();
        QVERIFY(ladder.shows("<b>Zoë wins!") && ladder.shows("A new best!"));
        QVERIFY(ladder.shows("1 <b>Zoë " + QLocale().toString(ladder.state().player().score)));

        ladder.start("jacks", 1); // another mode, with a table of its own
        ladder.settle();
        QVERIFY(!ladder.shows("Best"));
    }

    void onlyTheFiveBestUnaidedScoresAreListed()
    {
        const QTemporaryDir folder;
        const History history(folder.filePath("history.sqlite"), {});
        for (int points = 1; points <= 9; ++points) {
            history.add(
                {.game = "jacks",
                 .id = Record::newId(),
                 .helped = points == 9,
                 .practice = points == 8},
                {.players = {{"Ada", false, points}}, .category = points == 7 ? "other" : "this"},
                {});
        }
        QList<int> listed;
        for (const BestScore& score : history.bestScores({"jacks", "this"}))
            listed << score.points;
        QCOMPARE(listed, QList({6, 5, 4, 3, 2}));
    }

    void practiceIsForOneGame()
    {
        Ladder ladder;
        ladder.type("t");
        ladder.window.findChild<QDialog*>()->findChildren<QComboBox*>()[2]->setCurrentIndex(6);
        ladder.answer("Play");
        QVERIFY(ladder.shows("Practice") && ladder.state().level() == 6);
        ladder.window.request(Request::NewGame);
        QVERIFY(!ladder.game().setup().practice && ladder.state().level() == 1);
    }

    void aDemonstrationAndItsReplayEndAlikeAtAnyFrameRate()
    {
        Ladder ladder;
        ladder.window.start(ladder.game().setup(), Mode::Demonstration);
        const auto runToTheEnd = [&](std::chrono::milliseconds frame) {
            for (int frames = 0; frames < 9000 && !ladder.game().isOver(); ++frames) {
                ladder.clock.stall(frame);
                ladder.clock.run(0ms);
            }
            return ladder.game().result();
        };
        const QJsonObject result = runToTheEnd(50ms);
        QCOMPARE(result["score"], 6720);
        for (const auto frame : {33ms, 500ms}) {
            ladder.window.replay(ladder.game().record());
            QCOMPARE(runToTheEnd(frame), result);
        }
    }

    void steppingAReplayMovesTheBall()
    {
        Ladder ladder;
        ladder.window.replay({.game = "jacks", .moves = {InARow, "bounce", "150 N", "299 S"}});
        ladder.press(Qt::Key_Home);
        QList<int> heights;
        for (int move = 0; move < 4; ++move) {
            ladder.game().stepForward(); // a key would draw twice, and hide a late picture
            heights << ladder.stage().pieces()["ball"].y();
        }
        QVERIFY(heights[2] < heights[1] - 100 && heights[3] > heights[1] - 10);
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

        ladder.game().playText(InARow);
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

QTEST_MAIN(JacksScreenTest)
#include "jacks_test.moc"
