// SPDX-License-Identifier: MIT
#include "model/jacks/flight.h"
#include "tests/support/jacks_ladder.h"
#include "tests/support/plain_play.h"
#include "tests/support/sessions.h"
#include "views/jacks/art.h"

#include <QComboBox>
#include <QLineEdit>

using namespace parlour;
using namespace parlour::jacks;
using namespace std::chrono_literals;
using parlour::test::resultOf;

namespace {

/// The box of the prompt that is on the table, with its shadow.
QRect promptOn(const Ladder& ladder)
{
    const QPoint button = ladder.placeOf("fire");
    const QColor accent = ladder.stage().theme()[Ink::Accent];
    QRect frames;
    for (QGraphicsItem* item : ladder.window.view().presented()->items()) {
        const auto* still = dynamic_cast<StillItem*>(item);
        const auto* box = still ? std::get_if<StillItem::Box>(&still->content()) : nullptr;
        if (box && box->colour == accent && still->area().contains(button))
            frames |= still->area();
    }
    return frames.adjusted(-1, -1, 4, 4);
}

/// Throws the jacks into a corner, and lets the ball drop with the hand at `cell`.
void missAt(const Ladder& ladder, Cell cell)
{
    auto& game = ladder.game<JacksGame>();
    game.playText("throw 0,9 1,9 2,9 3,9 4,9 5,9 6,9 ball 14,7 step 10 flight 300");
    game.play(Move::bounce());
    for (const Cell next : lineBetween(game.state().hand, cell))
        game.play(Move::stepping(game.state().nextStep, next - game.state().hand));
    game.play(game.state().plainMove());
}

} // namespace

class JacksScreenTest : public QObject
{
    Q_OBJECT

private slots:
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
        QVERIFY(pieces.contains("par"));
        QVERIFY(pieces.contains("ghost"));
        QVERIFY(pieces.contains("trail-1"));
        ladder.type(" ");
        QCOMPARE(ladder.state().phase, Phase::Thrown);
        ladder.clock.run(1s);
        QVERIFY(ladder.clock.isIdle());
        QVERIFY(!ladder.stage().pieces().contains("par"));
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
        QVERIFY(ladder.shows("<b>Zoë wins!"));
        QVERIFY(ladder.shows("A new best!"));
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
                {{.game = "jacks",
                  .id = Record::newId(),
                  .helped = points == 9,
                  .practice = points == 8},
                 {.players = {{"Ada", false, points}}, .category = points == 7 ? "other" : "this"},
                 {}});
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
        QVERIFY(ladder.shows("Practice"));
        QVERIFY(ladder.state().level() == 6);
        ladder.gameScreen()->request(GameScreen::Request::NewGame);
        QVERIFY(!ladder.game().header().practice);
        QVERIFY(ladder.state().level() == 1);
    }

    void aDemonstrationAndItsReplayEndAlikeAtAnyFrameRate()
    {
        Ladder ladder;
        ladder.window.launcher().start(ladder.game().header(), Mode::Demonstration);
        const auto runToTheEnd = [&](std::chrono::milliseconds frame) {
            for (int frames = 0; frames < 9000 && !ladder.game().isOver(); ++frames) {
                ladder.clock.stall(frame);
                ladder.clock.run(0ms);
            }
            return resultOf(ladder.game());
        };
        const QJsonObject result = runToTheEnd(50ms);
        QCOMPARE(result["score"], 6720);
        for (const auto frame : {33ms, 500ms}) {
            ladder.window.launcher().replay(ladder.game().record());
            QCOMPARE(runToTheEnd(frame), result);
        }
    }

    void theSameKeysMakeTheSameRecordAtAnyFrameRate()
    {
        const auto movesAt = [](int framesPerSecond) {
            test::BareSession bare(
                {.game = "jacks", .deal = DealNumber::from(1), .moves = {InARow}});
            Flight flight(bare.session);
            bare.session.start();
            bare.session.play(Move::bounce());
            quint32 identity = 0;
            for (const QPoint step : {QPoint(0, -1), QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0)}) {
                const SteeringKey key{++identity, step};
                flight.press(key);
                for (int frame = 0; frame < framesPerSecond / 2; ++frame)
                    flight.advance(1s / double(framesPerSecond));
                flight.release(key);
            }
            return bare.game->record().moves;
        };
        QVERIFY(movesAt(16).size() > 10);
        QCOMPARE(movesAt(64), movesAt(16));
        QCOMPARE(movesAt(256), movesAt(16));
    }

    void steppingAReplayMovesTheBall()
    {
        Ladder ladder;
        ladder.window.launcher().replay(
            {.game = "jacks", .moves = {InARow, "bounce", "150 N", "299 S"}});
        ladder.press(Qt::Key_Home);
        QList<int> heights;
        for (int move = 0; move < 4; ++move) {
            ladder.game().stepForward(); // a key would draw twice, and hide a late picture
            heights << ladder.stage().pieces()["ball"].y();
        }
        QVERIFY(heights[2] < heights[1] - 100);
        QVERIFY(heights[3] > heights[1] - 10);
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

    void aMissHidesNeitherTheWallNorTheHand()
    {
        Ladder ladder;
        for (const QSize size : {QSize(1, 1), QSize(800, 600), QSize(1900, 1000)}) {
            ladder.window.resize(size);
            QCoreApplication::processEvents();
            const Layout layout = ladder.layout();
            for (const char* language : {"de", "es", "fr", "en"}) {
                ladder.window.language().choose(language);
                for (const Cell cell : {Cell(0, 0), Cell(13, 3), Cell(14, 0), Cell(14, 6),
                                        Cell(27, 4), Cell(12, 7)}) {
                    missAt(ladder, cell);
                    QVERIFY(ladder.state().isMissed());
                    QCOMPARE(ladder.misfits(), QStringList());
                    const QRect prompt = promptOn(ladder);
                    QVERIFY(!prompt.intersects(layout.ladder | layout.holding));
                    QVERIFY(!prompt.intersects(layout.areaOf(cell)));
                }
            }
        }
    }

    void longNamesLeaveRoomForTheRest()
    {
        const QString name = QString("Wil ").repeated(200).trimmed();
        Ladder ladder;
        ladder.window.launcher().start(
            Setup{{RuleSet::Playground}, {name, name}}.appliedTo(ladder.game().header()));
        missAt(ladder, {14, 8});
        QVERIFY(ladder.shows("…, on Ones."));
        QVERIFY(ladder.layout().skirting.contains(ladder.placeOf("fire")));
        while (!ladder.game().isOver())
            ladder.game().playAutomatically();
        QVERIFY(ladder.shows("… wins!"));
    }

    void theHighContrastBallIsBrightInGrey()
    {
        for (const char* name : {"ball", "ball-squashed"}) {
            for (const int cell : {14, 28}) {
                const QImage ball =
                    spriteFor(Theme::named("contrast", "jacks"), name, Ink::Text, cell).toImage();
                for (int y = 1; y < ball.height() - 1; ++y)
                    QCOMPARE_GT(qGray(ball.pixel(ball.width() / 2, y)), 160);
            }
        }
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
        QVERIFY(ladder.shows("Paused"));
        QVERIFY(ladder.clock.isIdle());
        QCOMPARE(ladder.state().now, 44);

        ladder.click("fire");
        ladder.clock.run(10s);
        QCOMPARE(ladder.state().outcome, Outcome::TooFew);
    }
};

QTEST_MAIN(JacksScreenTest)
#include "jacks_test.moc"
