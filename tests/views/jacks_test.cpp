// SPDX-License-Identifier: MIT
#include "model/jacks/flight.h"
#include "tests/support/jacks_ladder.h"
#include "tests/support/plain_play.h"
#include "tests/support/sessions.h"
#include "views/jacks/art.h"
#include "views/jacks/ui.h"
#include "views/style/shapes.h"
#include "views/table/game_ui.h"
#include "views/table/tip_layer.h"

using namespace parlour;
using namespace parlour::jacks;
using namespace std::chrono_literals;
using parlour::test::resultOf;

namespace {

constexpr std::array WindowSizes = {QSize(800, 600), QSize(1280, 720), QSize(1366, 768),
                                    QSize(1920, 1080)};

/// Whether any box or line of text, such as a prompt's, lies over the floor.
bool isFloorCovered(const Ladder& ladder)
{
    const QRect floor = grown(ladder.layout().floor, -2);
    return std::ranges::any_of(ladder.window.view().presented()->items(), [&](QGraphicsItem* item) {
        const auto* still = dynamic_cast<StillItem*>(item);
        return still && !std::holds_alternative<StillItem::Picture>(still->content()) &&
               still->area().intersects(floor);
    });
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

/// Clears Ones by the shortest route, with no time passing.
void catchOne(const Ladder& ladder)
{
    ladder.game().playText(InARow);
    while (!ladder.state().outcome)
        ladder.game().playAutomatically();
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
        QVERIFY(ladder.shows("Shortest: 2 steps You: 2 steps"));
        QCOMPARE(ladder.spoken.last(), "Shortest: 2 steps. Right 1, Left 1.");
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
        ladder.click("for-two");
        ladder.click("name-1");
        ladder.enter("<b>Zoë");
        ladder.click("start");
        ladder.type("  ");
        ladder.clock.run(10s);
        QVERIFY(ladder.shows("Next: <b>Zoë, on Ones."));
        while (!ladder.game().isOver()) {
            ladder.game().playAutomatically();
            QCOMPARE(ladder.misfits().join(u'|'), QString());
        }
        ladder.settle();
        QVERIFY(ladder.shows("<b>Zoë wins!"));
        QVERIFY(ladder.shows("A new best score!"));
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
        ladder.click("level-6");
        ladder.click("start");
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

        // Further from the ring than a full hand settles into it by itself.
        ladder.game().playText("throw 16,7 17,7 0,0 1,0 2,0 3,0 4,0 ball 14,7 step 10 flight 300");
        ladder.type(" ddd");
        ladder.clock.run(400ms);
        QVERIFY(ladder.shows("Too many jacks"));
        QCOMPARE(ladder.cues.count({Cue::Kind::Miss}), 3);
    }

    void aMissHidesNothingOfTheFloor()
    {
        Ladder ladder;
        for (const QSize size : {QSize(1, 1), QSize(800, 600), QSize(1900, 1000)}) {
            ladder.window.resize(size);
            QCoreApplication::processEvents();
            for (const char* language : {"de", "es", "fr", "en"}) {
                ladder.window.language().choose(language);
                for (const Cell cell : {Cell(0, 0), Cell(13, 3), Cell(14, 0), Cell(14, 6),
                                        Cell(27, 4), Cell(12, 7)}) {
                    missAt(ladder, cell);
                    QVERIFY(ladder.state().isMissed());
                    QCOMPARE(ladder.misfits().join(u'|'), QString());
                    QVERIFY(!isFloorCovered(ladder));
                }
            }
        }
    }

    void tipsCoverNothingThatIsNeeded()
    {
        Ladder ladder;
        ladder.preferences.set(settings::ShowTips, true);
        ladder.type(" ");
        for (const QSize size : WindowSizes) {
            ladder.window.resize(size);
            QCoreApplication::processEvents();
            const Layout layout = ladder.layout();
            for (const char* language : {"de", "es", "fr", "en"}) {
                ladder.window.language().choose(language);
                for (const QString& theme : Theme::ids()) {
                    ladder.preferences.set(settings::ThemeId, theme);
                    TipLayer::forgetAll(ladder.preferences);
                    for (int tip = 0; tip < 3; ++tip) {
                        const Target* note = ladder.stage().targets().find("note");
                        QVERIFY(note);
                        QCOMPARE(ladder.misfits().join(u'|'), QString());
                        for (const QRect& needed : {layout.board, layout.floor, layout.timeBar})
                            QVERIFY(!note->area.intersects(needed));
                        QVERIFY(note->area.left() >= layout.scores.left() + 42); // "Score"
                        ladder.gameScreen()->activateTarget("note");
                    }
                }
            }
        }
    }

    void aLargerWindowNeverShowsACruderJack()
    {
        Ladder ladder;
        ladder.game().playText(InARow);
        const auto detailAt = [&](int width, int height) {
            ladder.window.resize(width, height);
            QCoreApplication::processEvents();
            return ladder.stage().lookOf("jack-1-0").width();
        };
        const int finest = spriteFor(ladder.stage().theme(), "jack-0", Ink::Text, 99).width();
        for (int width = 1280; width <= 2600; width += 110) {
            for (int height = 720; height <= 1500; height += 130)
                QCOMPARE(detailAt(width, height), finest);
        }
    }

    void aCatchIsSeenAndItsPointsFloatUp()
    {
        Ladder ladder;
        ladder.preferences.set(settings::ReducedMotion, false);
        catchOne(ladder);
        QVERIFY(ladder.shows("Perfect route!"));
        QVERIFY(ladder.readable().contains(QString("Score %1").arg(ladder.state().player().score)));
        QSet<qint64> scores;
        QList<int> heights;
        for (int frame = 0; frame < 15; ++frame) {
            QVERIFY(!isFloorCovered(ladder));
            scores << ladder.stage().lookOf("score").cacheKey();
            heights << ladder.stage().pieces().value("points").y();
            ladder.clock.run(64ms);
        }
        QCOMPARE_GT(scores.size(), 5);
        QVERIFY(std::ranges::is_sorted(heights, std::greater()));
        QCOMPARE_GT(heights.first(), heights.last() + 10);

        ladder.clock.run(1s);
        QVERIFY(ladder.clock.isIdle());
        QVERIFY(!ladder.stage().pieces().contains("points"));
        ladder.type(" ");
        QCOMPARE(ladder.state().phase, Phase::Thrown);
    }

    void withReducedMotionACatchCoversNothingEither()
    {
        Ladder ladder;
        catchOne(ladder);
        QVERIFY(ladder.shows("Perfect route!"));
        QVERIFY(!isFloorCovered(ladder));
        QVERIFY(!ladder.stage().pieces().contains("points"));
        ladder.clock.run(48ms);
        QVERIFY(ladder.clock.isIdle());
    }

    void aDroppedBallTakesItsShadowAlong()
    {
        Ladder ladder;
        ladder.preferences.set(settings::ReducedMotion, false);
        missAt(ladder, {10, 7});
        const auto middleOfPiece = [&](const char* id) {
            return middleOf(ladder.stage().pieces()[id]);
        };
        for (int frame = 0; frame < 20; ++frame) {
            QCOMPARE(middleOfPiece("ball-shadow").x(), middleOfPiece("ball").x());
            QCOMPARE_GT(middleOfPiece("ball-shadow").y(), middleOfPiece("ball").y());
            ladder.clock.run(48ms);
        }
        QCOMPARE_GT(middleOfPiece("ball").x(), ladder.placeOfCell({16, 7}).x());
        QVERIFY(ladder.stage().pieces()["ball"].intersects(ladder.stage().pieces()["ball-shadow"]));
    }

    void theBallGrowsAsItRises()
    {
        Ladder ladder;
        ladder.game().playText(InARow);
        ladder.type(" ");
        ladder.clock.run(128ms);
        const int low = ladder.stage().lookOf("ball").width();
        ladder.clock.run(1500ms);
        QCOMPARE_GT(ladder.stage().lookOf("ball").width(), low + 3);
    }

    void aHastyPressDoesNotSkipTheResult()
    {
        for (const bool byMouse : {false, true}) {
            Ladder ladder;
            ladder.preferences.set(settings::ReducedMotion, false);
            catchOne(ladder);
            const auto press = [&] {
                byMouse ? ladder.click(ladder.placeOfCell({0, 9})) : ladder.type(" ");
            };
            press();
            QVERIFY(ladder.shows("Perfect route!"));
            ladder.clock.run(600ms);
            press();
            QCOMPARE(ladder.state().phase, Phase::Thrown);
        }
    }

    void theRulesAreThoseOfTheGameInPlay()
    {
        const auto rulesOf = [](const Setup& setup) {
            QStringList texts;
            for (const GameUi::RulePage& page : gameUi().rulePages(setup.appliedTo({"jacks"})))
                texts << page.text;
            return texts.join(u' ');
        };
        const QString ladder = rulesOf({});
        QVERIFY(ladder.contains("down one level") && ladder.contains("time left"));
        QVERIFY(!ladder.contains("Puzzle") && !ladder.contains("all seven jacks"));
        const QString shared = rulesOf({{RuleSet::Playground, Pace::Puzzle}, {"Ada", "Bo"}});
        QVERIFY(shared.contains("all seven jacks") && shared.contains("other player's turn"));
        QVERIFY(shared.contains("Puzzle") && !shared.contains("time left"));
        QVERIFY(rulesOf(Setup().forPractice(3)).contains("try the level again"));
        QVERIFY(rulesOf({{RuleSet::Fancies}}).startsWith("Throw the jacks"));
    }

    void aScoreHasItsUnit() { QCOMPARE(gameUi().scoreText("ladder-standard", 0), "0 points"); }

    void picturesFillTheirAreaAndNoMore()
    {
        QList<std::pair<Drawing, QSize>> pictures;
        for (const Setup& setup : {Setup(), Setup{{RuleSet::Playground, Pace::Puzzle}}}) {
            for (const GameUi::RulePage& page : gameUi().rulePages(setup.appliedTo({"jacks"})))
                pictures << std::pair(page.picture, QSize(360, 110));
        }
        for (const QSize size : {QSize(120, 70), QSize(200, 130)})
            pictures.append({std::bind_front(&GameUi::composePoster, &gameUi()), size});

        test::ManualClock clock;
        Animator animator(clock);
        QGraphicsScene scene;
        Stage stage(scene, animator);
        for (const QString& theme : Theme::ids()) {
            for (const auto& [draw, size] : std::as_const(pictures)) {
                const QRect area({}, size);
                stage.begin(Theme::named(theme, "jacks"), Stage::Motion::Snap);
                draw(stage, area);
                stage.end();
                QCOMPARE(scene.itemsBoundingRect().toRect(), grown(area, 1));
            }
        }
    }

    void theStandingNamesTheLevel()
    {
        Ladder ladder;
        catchOne(ladder);
        QCOMPARE(gameUi().standing(ladder.game()), "Ladder, level 2 of 7");
    }

    void longNamesLeaveRoomForTheRest()
    {
        const QString name = QString("Wil ").repeated(200).trimmed();
        Ladder ladder;
        ladder.window.launcher().start(
            Setup{{RuleSet::Playground}, {name, name}}.appliedTo(ladder.game().header()));
        missAt(ladder, {14, 8});
        QVERIFY(ladder.shows("…, on Ones."));
        QVERIFY(ladder.layout().board.contains(ladder.placeOf("fire")));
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
