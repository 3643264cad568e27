// SPDX-License-Identifier: MIT
// What the table shows of Fancies, a contest, the Puzzle pace and a review.
#include "tests/support/jacks_ladder.h"
#include "views/jacks/art.h"
#include "views/jacks/scene/comparison.h"
#include "views/jacks/words.h"

#include <QRegularExpression>

using namespace parlour;
using namespace parlour::jacks;
using namespace std::chrono_literals;

namespace {

void startWith(Ladder& table, const Setup& setup)
{
    table.window.launcher().start(setup.appliedTo({.game = "jacks", .deal = DealNumber::from(1)}));
}

/// Plays on by the shortest routes, with no time passing.
void playUntil(const Ladder& table, const std::function<bool(const State&)>& isThere)
{
    while (!isThere(table.state()))
        table.game().playAutomatically();
}

void dropTheBall(const Ladder& table)
{
    do
        table.game<JacksGame>().play(table.state().plainMove());
    while (!table.state().outcome);
}

} // namespace

class JacksTableTest : public QObject
{
    Q_OBJECT

private slots:
    void theFloorIsNeverCropped()
    {
        for (const auto use : {Layout::Use::Play, Layout::Use::Review}) {
            for (int width = 400; width < 1300; width += 13) {
                for (int height = use == Layout::Use::Play ? 230 : 176; height < 800; height += 7) {
                    const QRect table(0, 15, width, height);
                    const Layout layout(table, use);
                    QCOMPARE_GE(layout.cell, SmallCell);
                    QVERIFY(layout.ground.contains(layout.floor));
                    QVERIFY(layout.wall.contains(layout.board));
                    QCOMPARE(layout.wall | layout.ground, table);
                }
            }
        }
    }

    void eachStageIsTaughtOnce()
    {
        Ladder table;
        table.preferences.set(settings::ShowTips, true);
        startWith(table, {{RuleSet::Fancies}});
        QVERIFY(table.shows(JacksWords::trickLesson(Trick::Plain)));
        for (const Trick trick : Tricks) {
            table.readResult();
            table.type(" ");
            if (trick != Trick::Plain) { // which the opening blackboard has taught
                QVERIFY(table.shows("New stage: " + JacksWords::trickName(trick)));
                QCOMPARE(table.state().phase, Phase::Ready);
                table.type(" ");
            }
            QCOMPARE(table.state().phase, Phase::Thrown);
            playUntil(table, [&](const State& now) { return now.runPlace().trick() != trick; });
        }
        table.readResult();
        table.type(" ");
        QVERIFY(!table.shows("New stage"));
        QCOMPARE(table.state().phase, Phase::Thrown);
    }

    void everyStageFitsTheSmallestWindow()
    {
        Ladder table;
        table.window.resize(1, 1);
        QCoreApplication::processEvents();
        for (const char* language : {"de", "es", "fr", "en"}) {
            table.window.language().choose(language);
            for (int stage = 1; stage <= StageCount; ++stage) {
                startWith(table, Setup{{RuleSet::Fancies}}.forPractice(stage));
                QCOMPARE(table.misfits().join(u'|'), QString());
                while (!table.state().outcome) {
                    table.game().playAutomatically();
                    QCOMPARE(table.misfits().join(u'|'), QString());
                }
            }
        }
    }

    void theBasketAndThePenStandOnTheFloorAndInThePicture()
    {
        Ladder table;
        for (const auto& [stage, sprite] : {std::pair(2, &basketSprite), {3, &penSprite}}) {
            startWith(table, Setup{{RuleSet::Fancies}}.forPractice(stage));
            table.type(" ");
            QCOMPARE_GE(table.countOf(sprite(table.stage().theme(), table.layout().cell)), 1);
            QCOMPARE_GE(table.countOf(sprite(table.stage().theme(), SmallCell)), 1);
        }
    }

    void aLowBounceIsOneKeyClickOrShoulderButton()
    {
        Ladder table;
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_unknown}) {
            startWith(table, {{RuleSet::Fancies}});
            table.type(" ");
            key == Qt::Key_unknown ? table.click("low-bounce") : table.press(key);
            QVERIFY(table.state().isLow);
            QVERIFY(table.shows("Double points"));
            dropTheBall(table);
            dropTheBall(table);
            dropTheBall(table);
        }
    }

    void theTimeForLookingIsCountedDown()
    {
        Ladder table;
        startWith(table, {{RuleSet::Fancies}});
        playUntil(table, [](const State& now) { return now.lookTicks().has_value(); });
        const QStringList before = table.stage().texts().filter("Bounces in");
        QCOMPARE(before.size(), 1);
        table.clock.run(1100ms);
        QVERIFY(table.stage().texts().filter("Bounces in") != before);
        table.type("p");
        table.clock.run(60s);
        QVERIFY(table.shows("Paused"));
        QVERIFY(table.clock.isIdle());
    }

    void theJacksCannotBeStudiedWhileTimeIsStopped()
    {
        Ladder table;
        const auto jacksShown = [&] {
            return table.stage().pieces().keys().filter(QRegularExpression("^jack-")).size();
        };
        startWith(table, {{RuleSet::Fancies}});
        playUntil(table, [](const State& now) { return now.lookTicks().has_value(); });
        table.readResult();
        for (const Phase phase : {Phase::Thrown, Phase::InFlight}) {
            QCOMPARE(table.state().phase, phase);
            table.type("p");
            QCOMPARE(jacksShown(), 0);
            table.type(" ");
            QCOMPARE(jacksShown(), JackCount);
            table.session().setHeld(true);
            QCOMPARE(jacksShown(), 0);
            table.session().setHeld(false);
            QCOMPARE(jacksShown(), JackCount);
            table.type(" ");
        }

        Ladder ladder;
        ladder.type("  p");
        QVERIFY(ladder.shows("Paused") && ladder.stage().pieces().contains("jack-1-0"));
    }

    void thePointsStayClearOfTheBlackboard()
    {
        for (int row = MarkDistance; row <= Floor.bottom() - MarkDistance; ++row) {
            Ladder table;
            table.preferences.set(settings::ReducedMotion, false);
            table.game().playText(
                QString("throw 15,%1 0,0 1,0 2,0 3,0 4,0 5,0 ball 14,%1 step 10 flight 99")
                    .arg(row));
            playUntil(table, [](const State& now) { return now.outcome.has_value(); });
            table.clock.run(600ms);
            QVERIFY(table.layout().ground.contains(table.stage().pieces()["points"]));
        }
    }

    void aLostRunHasAnotherGoOnOneKey()
    {
        Ladder table;
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_N}) {
            startWith(table, {{RuleSet::Fancies}});
            playUntil(table, [](const State& now) { return now.catches == 1; });
            for (int balls = BallCount; balls > 0; --balls) {
                QCOMPARE(table.state().ballsLeft(), balls);
                QVERIFY(table.readable().contains(JacksWords::ballsLeft(table.state())));
                dropTheBall(table);
            }
            table.settle();
            table.readResult();
            QVERIFY(table.shows(" points and reached stage 1 of lap 1."));
            for (const char* id : {"new", "coach"})
                QVERIFY(table.offers(id) && !table.offers(QString("bar-") + id));
            QCOMPARE(table.cues.last().kind, Cue::Kind::Loss);
            table.press(key);
            QCOMPARE(table.state().rules, RuleSet::Fancies);
            QCOMPARE(table.state().ballsLeft(), BallCount);
        }
    }

    void aMissInPracticeCostsABallToo()
    {
        Ladder table;
        startWith(table, Setup{{RuleSet::Fancies}}.forPractice(2));
        dropTheBall(table);
        QCOMPARE(table.countOf(ellipse(table.stage().theme(), {6, 6}, 1, Ink::Text)), 1);
    }

    void clickedStopsAreNumbered()
    {
        Ladder table;
        table.game().playText("throw 10,3 20,3 0,0 1,0 2,0 3,0 4,0 ball 14,7 step 10 flight 300");
        table.click(table.placeOfCell({10, 3}));
        QCOMPARE(table.stage().pieces()["stop-1"].center().x(), table.placeOfCell({10, 3}).x());
        QVERIFY(table.shows("Now click the ring") && !table.offers("bar-coach"));
        table.type(" ");
        QCOMPARE(table.stage().pieces()["stop-2"].center().x(), table.placeOfCell({14, 7}).x());
    }

    void aPinHidesNoJack()
    {
        Ladder table;
        table.game().playText("throw 10,3 10,2 10,4 9,3 2,0 3,0 4,0 ball 14,7 step 10 flight 300");
        table.click(table.placeOfCell({10, 3}));
        QVERIFY(table.layout().areaOf({11, 3}).contains(table.stage().pieces()["stop-1"].center()));
    }

    void theBlackboardCanBeReadThroughTheBall()
    {
        Ladder table;
        table.game().playText(InARow);
        table.type(" ");
        for (int frame = 0;
             frame < 100 && !table.layout().board.contains(table.stage().pieces()["ball"].center());
             ++frame)
            table.clock.run(16ms);
        const QImage ball = table.stage().lookOf("ball").toImage();
        QCOMPARE(ball.pixelColor(ball.rect().center()).alpha(), 0);
    }

    void aContestShowsBothLaddersAndWhoseTurnItIs()
    {
        Ladder table;
        startWith(table, {.category = {RuleSet::Contest}, .names = {"Ada", "Bo"}});
        QCOMPARE(table.readable().count("Level 1 of 7"), 2);
        QVERIFY(table.readable().contains("Ada has the turn"));
        const qint64 firstGlove = table.stage().lookOf("hand").cacheKey();
        dropTheBall(table);
        table.readResult();
        table.type(" ");
        QVERIFY(table.readable().contains("Bo has the turn"));
        QVERIFY(table.stage().lookOf("hand").cacheKey() != firstGlove);
        playUntil(table, [](const State& now) { return now.turn == 0; });
        QVERIFY(table.shows("Bo scores "));
    }

    void theGlovesDifferInMoreThanColour()
    {
        for (const QString& id : Theme::ids()) {
            const Theme& theme = Theme::named(id, "jacks");
            for (const int cell : {SmallCell, LargeCell}) {
                QVERIFY(spriteFor(theme, "glove-0-open", Ink::Side1, cell).toImage() !=
                        spriteFor(theme, "glove-1-open", Ink::Side1, cell).toImage());
            }
        }
    }

    void aPuzzleCountsStepsWarnsAndTakesThemBack()
    {
        Ladder table;
        startWith(table, {{RuleSet::Ladder, Pace::Puzzle}});
        table.game().playText("throw 17,7 0,0 1,0 2,0 3,0 4,0 5,0 ball 14,7 step 10 flight 80");
        table.type(" ");
        QVERIFY(table.shows("Click a jack"));
        table.pointAt(table.placeOfCell({17, 7}));
        QVERIFY(table.stage().texts().contains("3 steps"));
        table.pointAt(table.placeOfCell({2, 7}));
        QVERIFY(table.shows("12 steps: too far"));

        for (int step = 0; step < 2; ++step) {
            QVERIFY(!table.shows(JacksWords::hopeless()));
            table.press(Qt::Key_Left);
            table.clock.run(1s);
        }
        QVERIFY(table.shows(JacksWords::hopeless()));
        table.type("u");
        QCOMPARE(table.state().hand, Cell(13, 7));
        QVERIFY(!table.shows(JacksWords::hopeless()));
        QVERIFY(table.shows("7 steps left"));
        table.type("y");
        QCOMPARE(table.state().hand, Cell(12, 7));
    }

    void aReviewShowsBothRoutesAndLetsTheFlightBeTriedAgain()
    {
        Ladder table;
        table.window.resize(800, 600);
        startWith(table, {{RuleSet::Fancies}});
        for (int ball = 0; ball < BallCount; ++ball)
            dropTheBall(table);
        table.readResult();
        table.click("coach");
        QVERIFY(table.session().isReview());
        QTRY_VERIFY((table.clock.run(16ms), table.shows("Better: ")));
        QVERIFY(table.shows("Played: 0 steps"));
        QVERIFY(table.stage().pieces().contains("par"));
        QVERIFY(!table.offers("new") && !table.offers("low-bounce"));
        QCOMPARE(table.misfits().join(u'|'), QString());

        QTRY_VERIFY((table.clock.run(16ms), table.offers("bar-try-again")));
        table.press(Qt::Key_Return);
        QVERIFY(!table.stage().pieces().contains("par"));
        QVERIFY(!table.shows("New game") && !table.shows("Shortest"));
        table.type(" ");
        QCOMPARE(table.state().phase, Phase::InFlight);
    }

    void theCoachsMarksBecomeTwoRoutes()
    {
        const Comparison routes = Comparison::of(
            {{"bounce", "0 W", "10 NW", "300 wait"}, {"bounce", "0 E", "10 W"}, {"15,7"}}, {14, 7});
        QCOMPARE(routes.played, (std::vector<Cell>{{14, 7}, {13, 7}, {12, 6}}));
        QCOMPARE(routes.better, (std::vector<Cell>{{14, 7}, {15, 7}, {14, 7}}));
        QCOMPARE(routes.pointedOut, std::vector{Cell(15, 7)});
    }
};

QTEST_MAIN(JacksTableTest)
#include "jacks_table_test.moc"
