// SPDX-License-Identifier: MIT
#include "tests/support/golf_lines.h"
#include "views/golf/table_layer.h"

#include <QTest>

using namespace parlour;
using namespace parlour::golf;
using namespace std::chrono_literals;
using test::Parlour;

/// The hint, the light, the solution and the review.
class GolfHelpTest : public QObject
{
    Q_OBJECT

    static constexpr auto GoBack = "Go Back to Where It Could Be Won (Peeks at the Stock)";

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

    void aReviewFindsTheLosingMoveAndRetriesFromThere()
    {
        Parlour parlour;
        loseDealOne(parlour);
        const Record lost = parlour.game().record();
        ask(parlour, Qt::Key_A);
        QVERIFY(parlour.shows("Lost at move 6"));
        QVERIFY(parlour.shows("Best possible: 3 cards to spare"));
        QVERIFY(parlour.spoken.last().contains("Move 6: turned the stock"));
        QVERIFY(parlour.stage().pieces().contains("5C"));
        QCOMPARE(parlour.misfits(), QStringList());

        parlour.press(Qt::Key_Left);
        QVERIFY(parlour.spoken.last().contains("Move 5: played the five of clubs"));
        parlour.click(parlour.stage().targets().find("plot")->area.bottomRight());
        QVERIFY(parlour.shows("Move 20: gave up"));
        parlour.type("30");
        parlour.press(Qt::Key_Escape);
        QCOMPARE(parlour.game().record(), lost);
        QVERIFY(!lost.helped);

        ask(parlour, Qt::Key_A);
        parlour.press(Qt::Key_Return);
        QCOMPARE(parlour.game().position(), 5);
        QVERIFY(parlour.game().header().helped);
        playGolfPerfectly(parlour);
        QVERIFY(parlour.shows("You won!"));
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
        ask(parlour, Qt::Key_A);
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
        parlour.press(Qt::Key_End);
        ask(parlour, Qt::Key_A);
        QVERIFY(parlour.shows("Lost at move 6"));
        QVERIFY(parlour.shows("Move 6: turned the stock"));
        QVERIFY(parlour.spoken.last().contains("Lost at move 6"));
        QCOMPARE(parlour.game().position(), 5);
        QCOMPARE(parlour.misfits(), QStringList());

        parlour.press(Qt::Key_Left);
        QVERIFY(parlour.shows("Move 5: played the five of clubs"));
        parlour.click(parlour.stage().targets().find("plot")->area.bottomRight());
        QCOMPARE(parlour.game().position(), 19);
        parlour.press(Qt::Key_Right);
        QVERIFY(parlour.shows("This deal is lost"));
        QVERIFY(!parlour.offers("plot"));

        ask(parlour, Qt::Key_A);
        parlour.press(Qt::Key_Return);
        QCOMPARE(parlour.game().position(), 5);
        QVERIFY(parlour.game().header().practice);
    }

    void aReplayedRoundWaitsForTheReviewOfOneHole()
    {
        Parlour parlour;
        parlour.start("golf", 1, {{"holes", Round::Holes}});
        playGolfPerfectly(parlour);
        const int holeEnd = parlour.game().position();
        parlour.readResult();
        parlour.click("next");
        parlour.type("000");
        parlour.window.launcher().replay(parlour.game().record());
        parlour.game().seek(holeEnd);
        parlour.type("P");
        ask(parlour, Qt::Key_A);
        parlour.clock.run(10s);
        QVERIFY(parlour.shows("A perfect game!"));
        QCOMPARE(parlour.game().position(), 0);
        parlour.press(Qt::Key_End);
        QVERIFY(!parlour.offers("plot"));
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
        ask(parlour, Qt::Key_A);
        parlour.press(Qt::Key_Home);
        for (int move = 0; move < parlour.game().position(); ++move) {
            look();
            parlour.press(Qt::Key_Right);
        }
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
