// SPDX-License-Identifier: MIT
#include "model/session/tutor.h"
#include "tests/support/golf_lines.h"
#include "views/golf/table_layer.h"

#include <QTest>

#include <functional>

using namespace parlour;
using namespace parlour::golf;
using namespace std::chrono_literals;
using test::Parlour;

/// The hint, the light, the solution, the coach and the tutor.
class GolfHelpTest : public QObject
{
    Q_OBJECT

    static constexpr auto GoBack = "Go Back to Where It Could Be Won (Peeks at the Stock)";
    static constexpr auto LastQueenReason = "it is the last card that the king of spades can go on";

    /// Presses a key whose answer takes thought, and waits for it.
    static void ask(Parlour& parlour, Qt::Key key)
    {
        parlour.press(key);
        parlour.clock.run(0ms);
    }

    /// Deal 1 can be won after the first five keys, and not after the sixth.
    static void loseDealOne(Parlour& parlour)
    {
        parlour.start("golf", 1);
        parlour.type("00515" + QString(15, '0') + "Y");
    }

    /// The queen fits, but the king under the ten needs it.
    static void startLastQueen(Parlour& parlour)
    {
        parlour.window.launcher().start(
            *dynamic_cast<const BoardReader&>(gameKind())
                 .readBoard("Talon: 9C JC\nFoundations: JD\n: QH\n: KS TD\n:\n:\n:\n:\n:\n"));
    }

private slots:
    void theHintShowsARunAndCanBeFollowedToTheEnd()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        parlour.type("00");
        const Advice advice = advise(golfState(parlour).seen);
        parlour.press(Qt::Key_H);
        QVERIFY(!parlour.shows("Chance to win")); // the window does not wait for it
        parlour.clock.run(0ms);
        QVERIFY(parlour.shows(QString("Chance to win: %1%").arg(qRound(100 * advice.chance))));
        QVERIFY(parlour.shows(QString("Play %1 cards, then turn").arg(advice.run().size())));
        QVERIFY(
            parlour.spoken.last().contains("Column 5: three of spades. Column 1: four of hearts"));
        QVERIFY(parlour.game().header().helped);
        QCOMPARE(parlour.misfits(), QStringList());

        for (int presses = 0; presses < 100 && !parlour.game().isOver(); ++presses) {
            parlour.click("bar-hint");
            parlour.clock.run(0ms);
        }
        QVERIFY(parlour.game().isOver());
        QVERIFY(std::ranges::equal(parlour.game<GolfGame>().moves().subspan(2, advice.run().size()),
                                   advice.run()));
    }

    void aHintGoesWhenThePlayerStraysOrMovesFirst()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        parlour.type("0H0");
        parlour.clock.run(0ms);
        QVERIFY(!parlour.shows("Chance to win"));
        QVERIFY(!parlour.game().header().helped);
        ask(parlour, Qt::Key_H);
        parlour.type("5");
        QVERIFY(parlour.shows("Chance to win"));
        parlour.type("0");
        QVERIFY(!parlour.shows("Chance to win"));
    }

    void theLightIsOffUntilAskedForAndCountsAsHelp()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        parlour.type("00515");
        QVERIFY(!parlour.readable().contains("be won"));
        QVERIFY(!parlour.game().header().helped);
        parlour.choose("Show If It Can Still Be Won (Peeks at the Stock)");
        QVERIFY(parlour.shows("Can still be won"));
        QVERIFY(parlour.game().header().helped);
        parlour.type("000");
        QVERIFY(parlour.shows("Cannot be won"));
        QVERIFY(parlour.spoken.contains("Cannot be won"));
        parlour.type("B");
        QCOMPARE(parlour.game().position(), 5);
        QVERIFY(parlour.shows("Can still be won"));
        parlour.type("NY");
        QVERIFY(parlour.game().header().helped);
    }

    void goingBackNeedsAWinnablePosition()
    {
        Parlour parlour;
        loseDealOne(parlour);
        parlour.choose(GoBack);
        QCOMPARE(parlour.game().position(), 5);
        QVERIFY(parlour.game().header().helped);

        parlour.window.launcher().start({"golf", "strict", DealNumber::from(1)});
        parlour.type("0");
        parlour.choose(GoBack);
        QCOMPARE(parlour.game().position(), 1);
        QVERIFY(parlour.shows("This deal could not be won, even from the start"));
    }

    void theSolutionWinsButNotForThePlayer()
    {
        for (const QString& rules : ruleSetNames()) {
            Parlour parlour;
            parlour.window.launcher().start({"golf", rules, DealNumber::from(5)});
            parlour.type("00000000");
            parlour.choose("Show Me the Solution (Peeks at the Stock)");
            QVERIFY(parlour.shows("found by peeking at the stock"));
            parlour.clock.run(60s);
            QVERIFY(golfState(parlour).isWon());
            parlour.press(Qt::Key_Escape);
            QCOMPARE(parlour.session().mode(), Mode::Play);
            QCOMPARE(parlour.game().length(), 8);
            QVERIFY(parlour.game().header().helped);
            QVERIFY(!parlour.game().header().practice);
        }
    }

    void aHintSaysWhy()
    {
        Parlour parlour;
        startLastQueen(parlour);
        ask(parlour, Qt::Key_H);
        QVERIFY(parlour.spoken.last().contains(LastQueenReason));
        QVERIFY(parlour.readable().contains(LastQueenReason));

        parlour.start("golf", 974690883); // no card fits
        ask(parlour, Qt::Key_H);
        QVERIFY(parlour.shows("Chance to win") && !parlour.shows("1st"));
    }

    void theCoachMarksAMistakeAndOnlyMovesWorkInATry()
    {
        Parlour parlour;
        parlour.preferences.set(WinnableLight, true);
        startLastQueen(parlour);
        parlour.type("1002");
        parlour.readResult();
        const Record lost = parlour.game().record();
        parlour.click("coach");
        parlour.clock.run(1s);
        QVERIFY(parlour.shows("Better"));
        QVERIFY(parlour.readable().contains(LastQueenReason));
        QVERIFY(parlour.gameScreen()->table().description().contains(
            "You played: queen of hearts from column 1"));
        QCOMPARE(parlour.misfits(), QStringList());

        parlour.press(Qt::Key_Return);
        QVERIFY(!parlour.shows("Better"));
        parlour.type("HB3");
        parlour.clock.run(1s);
        QCOMPARE(parlour.game().position(), 0);
        QVERIFY(parlour.shows("Column 3 is empty"));
        QVERIFY(!parlour.readable().contains("be won"));
        QVERIFY(!parlour.shows("Turn the stock"));
        parlour.click("stock");
        parlour.clock.run(1s);
        QCOMPARE(parlour.game().position(), 1);

        parlour.press(Qt::Key_Escape);
        parlour.press(Qt::Key_Escape);
        QCOMPARE(parlour.game().record(), lost);
    }

    void theTutorStopsAKeyAClickAndADrag()
    {
        Parlour parlour;
        parlour.preferences.set(Tutor::settingFor(gameKind()), true);
        startLastQueen(parlour);
        parlour.clock.run(2s);
        const QRect home = parlour.stage().pieces()["QH"];
        const QPoint pile = parlour.stage().pieces()["JD"].center();
        const std::function<void()> ways[] = {[&] { parlour.type("1"); },
                                              [&] { parlour.click("column-1"); },
                                              [&] { parlour.drag(home.center(), pile); }};
        for (const auto& play : ways) {
            play();
            parlour.clock.run(1s);
            QVERIFY(parlour.offers("keep-move"));
            QCOMPARE(parlour.game().position(), 0);
            QCOMPARE(parlour.stage().pieces()["QH"], home);
            parlour.press(Qt::Key_Escape);
        }
        parlour.drag(parlour.stage().pieces()["TD"].center(), pile);
        parlour.clock.run(1s);
        QCOMPARE(parlour.game().position(), 1);
    }

    void theAnswerToGoingBackIsNeverHidden()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        ask(parlour, Qt::Key_H);
        parlour.choose(GoBack);
        QVERIFY(parlour.shows("The deal can still be won from here"));

        const QString never = "This deal could not be won, even from the start";
        parlour.window.launcher().start(
            {"golf", "strict", DealNumber::from(1), {{"holes", Round::Holes}}});
        parlour.type("S");
        parlour.choose(GoBack);
        QVERIFY(parlour.shows(never));
        playGolfPerfectly(parlour);
        QVERIFY(!parlour.shows(never));
        parlour.choose(GoBack);
        QVERIFY(parlour.shows(never));
    }

    void aPastGameIsReviewedFromItsReplay()
    {
        Parlour parlour;
        loseDealOne(parlour);
        parlour.choose("Jacks");
        parlour.choose("Golf");
        parlour.choose("Progress");
        parlour.type("h");
        parlour.settle();
        parlour.click("past-0");
        parlour.settle();
        ask(parlour, Qt::Key_C);
        parlour.clock.run(1s);
        QVERIFY(parlour.shows("Accuracy"));
        QVERIFY(parlour.readable().contains("Play column"));
        QVERIFY(parlour.spoken.join(u' ').contains("allowed a win until move 6"));
        QCOMPARE(parlour.misfits(), QStringList());
    }

    void oneHoleIsReviewedInTheMiddleOfARound()
    {
        Parlour parlour;
        parlour.start("golf", 1, {{"holes", Round::Holes}});
        playGolfPerfectly(parlour);
        ask(parlour, Qt::Key_C);
        parlour.clock.run(1s);
        QVERIFY(parlour.shows("Hole 1"));
        QVERIFY(parlour.shows("Accuracy"));
        parlour.press(Qt::Key_Escape);
        parlour.readResult();
        parlour.click("next");
        QCOMPARE(golfState(parlour).round->hole, 1);
        QVERIFY(!parlour.game().header().helped);
    }

    void everyPanelFitsTheSmallestWindow_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("theme");
        const auto row = [](const char* language, const char* theme) {
            QTest::addRow("%s %s", language, theme) << language << theme;
        };
        row("de", "1984");
        row("es", "1984");
        row("fr", "1984");
        row("en", "contrast");
        row("de", "parlour");
        row("es", "parlour");
        row("fr", "parlour");
    }

    void everyPanelFitsTheSmallestWindow()
    {
        QFETCH(QString, language);
        QFETCH(QString, theme);
        Parlour parlour({.language = language});
        parlour.preferences.set(settings::ThemeId, theme);
        parlour.preferences.set(WinnableLight, true);
        parlour.preferences.set(ShowTally, true);
        QStringList misfits;
        const auto look = [&] {
            parlour.window.view().presented()->resize(Screen::SmallestSize);
            misfits << parlour.misfits();
        };
        parlour.start("golf", 1, {{"holes", Round::Holes}});
        parlour.type("00");
        ask(parlour, Qt::Key_H);
        look();
        parlour.type("S");
        QVERIFY(!parlour.offers("bar-hint"));
        look();
        parlour.press(Qt::Key_Escape);
        for (const QChar key : "515" + QString(15, '0') + "Y") {
            look();
            parlour.type(key);
        }
        look();
        ask(parlour, Qt::Key_C);
        QVERIFY(parlour.session().isReview());
        for (int move = 0; move < 10; ++move) {
            look();
            parlour.press(Qt::Key_Right);
        }
        parlour.press(Qt::Key_Escape);
        parlour.window.launcher().startAfterAsking(parlour.game<GolfGame>().solution(),
                                                   Mode::Replay);
        look();
        loseDealOne(parlour);
        look();
        QCOMPARE(misfits.join("; "), QString());
    }
};

QTEST_MAIN(GolfHelpTest)
#include "golf_help_test.moc"
