// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "tests/storage/home.h"
#include "tests/support/golf_lines.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

/// What play in the window puts into the history.
class CountingTest : public QObject
{
    Q_OBJECT

    static constexpr int WinnableDeal = 2;
    const QString m_win = bestKeys(WinnableDeal);

    /// The first deal that playOut() wins.
    static int easyDeal(const QString& game)
    {
        for (int deal = 1;; ++deal) {
            const auto loaded =
                catalog::game(game)->load({.game = game, .deal = DealNumber::from(deal)});
            playOut(*loaded);
            if (loaded->summary().outcome == Summary::Outcome::Won)
                return deal;
        }
    }

    /// Once the last move has landed.
    static bool isCelebrating(Parlour& parlour)
    {
        while (parlour.stage().isLanding())
            parlour.clock.run(16ms);
        return parlour.stage().isCelebrating();
    }

private slots:
    void inEveryGameAWinCountsOnceAndTheNextCountsToo()
    {
        for (const Scope& scope : {Golf, Dominoes, Jacks}) {
            const Home home;
            const int deal = easyDeal(scope.game);
            Parlour parlour = home.deal(scope.game, deal);
            playOut(parlour.game());
            parlour.type("u");
            playOut(parlour.game());
            parlour.window.launcher().start(parlour.session().recordToSave());
            parlour.settle();
            QCOMPARE(home.tally(scope), "1 won of 1");

            parlour.preferences.set(settings::ReducedMotion, false);
            for (int wins = 0; wins < 2; ++wins) {
                parlour.start(scope.game, deal);
                playOut(parlour.game());
                QVERIFY2(isCelebrating(parlour), qPrintable(scope.game));
            }
            parlour.settle();
            QCOMPARE(home.tally(scope), "3 won of 3");
        }
    }

    void aWinAndALossAreBothInTheFigures()
    {
        for (const Scope& scope : {Golf, Dominoes, Jacks}) {
            Parlour parlour({.game = scope.game, .deal = DealNumber::from(easyDeal(scope.game))});
            playOut(parlour.game());
            parlour.start(scope.game, 1000);
            while (!parlour.game().isInProgress())
                playOneMove(parlour.game());
            parlour.start(scope.game, 1001);
            parlour.choose("Progress");
            parlour.settle();
            for (const char* words : {"Played 2", "Won 1 (50%)", "Wins in a row 0",
                                      "Most wins in a row 1", "Practice games do not count"})
                QVERIFY2(parlour.shows(words), qPrintable(scope.game + ": " + words));
        }
    }

    void aWinWhileMinimisedComesToRestAndTheWindowThenWorks()
    {
        for (const Scope& scope : {Golf, Dominoes, Jacks}) {
            const Home home;
            Parlour parlour = home.deal(scope.game, easyDeal(scope.game));
            parlour.preferences.set(settings::ReducedMotion, false);
            parlour.window.showMinimized();
            playOut(parlour.game());
            parlour.clock.run(20s);
            QVERIFY(parlour.window.isMinimized() && parlour.clock.isIdle());

            parlour.window.showNormal();
            parlour.settle();
            QCOMPARE(parlour.misfits(), QStringList());
            parlour.type("n");
            QVERIFY(!parlour.game().isOver());
            QCOMPARE(home.tally(scope), "1 won of 1");
        }
    }

    void theSolversWinIsNone()
    {
        const Home home;
        Parlour parlour = home.deal("golf", WinnableDeal);
        parlour.choose("Show Me the Solution (Peeks at the Stock)");
        parlour.clock.run(60s);
        QVERIFY(golfState(parlour).isWon());
        parlour.press(Qt::Key_Escape);
        parlour.settle();
        QCOMPARE(home.statistics(Golf).tally.won, 0);
    }

    void winUndoWinIsOneWin()
    {
        const Home home;
        home.deal("golf", WinnableDeal).type(m_win + "u" + m_win.back() + "uuyyu");
        QCOMPARE(home.tally(Golf), "1 won of 1");
        home.deal("golf", 1); // leaving it undone does not take the win away
        QCOMPARE(home.tally(Golf), "1 won of 1");
        QCOMPARE(home.statistics(Golf).helpedWins, 0);
    }

    void playingOnAfterALossKeepsTheLossAndTheNewMoves()
    {
        const Home home;
        home.deal("golf", 1).type(QString(17, '0') + "yuu" + QString(13, 'u') + "2");
        home.deal("golf", 5);
        const PastGame game = home.games(Golf).value(0);
        QCOMPARE(home.games(Golf).value(1).outcome, Summary::Outcome::Lost);
        QCOMPARE(home.tally(Golf), "0 won of 1");
        QCOMPARE(home.statistics(Golf).bestScore, 35);
        QCOMPARE(load::fromBytes(home.history().recordOf(game.id))->record().moves,
                 (QStringList{"0", "0", "2"}));
    }

    void losingAGameThatWasTakenUpDoesNotJoinTwoStreaks()
    {
        const Home home;
        Parlour parlour = home.deal("golf", WinnableDeal);
        parlour.type(m_win);
        parlour.start("golf", 1);
        parlour.type("0");
        const Record setAside = parlour.game().record();
        parlour.start("golf", WinnableDeal);
        parlour.type(m_win);
        parlour.window.launcher().start(setAside);
        parlour.type(QString(16, '0') + "y");
        parlour.settle();
        QCOMPARE(home.tally(Golf), "2 won of 3");
        QCOMPARE(home.statistics(Golf).bestStreak, 1);
    }

    void aPeekOutlastsARestartAndAPaste()
    {
        Parlour parlour({.game = "golf", .deal = DealNumber::from(1)});
        parlour.window.files().copyBoard();
        parlour.type("r");
        QVERIFY(parlour.game().header().helped);
        parlour.window.launcher().start(
            load::fromBytes(parlour.game().as<BoardWriter>().boardText().toUtf8())->record());
        QVERIFY(parlour.game().header().helped);
        parlour.start("golf", 2);
        QVERIFY(!parlour.game().header().helped);
    }

    void openingAnEarlierSaveKeepsTheLaterMoves()
    {
        const Home home;
        Parlour parlour = home.deal("golf", 1);
        parlour.type("0");
        const Record earlier = parlour.game().record();
        parlour.type("02");
        parlour.window.launcher().start(earlier);
        playOut(parlour.game());
        parlour.settle();
        QCOMPARE(home.statistics(Golf).tally.played, 1);
        QVERIFY(home.games(Golf).first().helped);
        QCOMPARE(load::fromBytes(home.history().recordOf(home.games(Golf).last().id))->position(),
                 3);
    }

    void aHandThatItsOpeningBlocksIsKept()
    {
        const Home home;
        Parlour parlour = home.deal("dominoes", 4213); // nobody else was dealt a four
        parlour.clock.run(2s);
        parlour.settle();
        QVERIFY(parlour.game().isOver() && parlour.game().position() == 1);
        QCOMPARE(home.statistics(Dominoes).tally.played, 1);
    }

    void reopeningAWonGameIsOneWin()
    {
        const Home home;
        home.deal("golf", WinnableDeal).type(m_win);
        const QString file = home.path() + "/won.parlour";
        QVERIFY(QFile::copy(home.autosave("golf"), file));
        QCOMPARE(home.resume("golf").game().position(), 0);
        for (int time = 0; time < 2; ++time) {
            Parlour parlour = home.open({.file = file});
            QCOMPARE(parlour.session().mode(), Mode::Replay);
            parlour.clock.run(100s);
            QVERIFY(parlour.game().isOver());
            parlour.window.launcher().start(parlour.session().recordToSave());
            parlour.type("u" + m_win.right(1));
            QVERIFY(parlour.shows("You won!"));
        }
        QCOMPARE(home.tally(Golf), "1 won of 1");
    }

    void aDemonstrationsWinIsNone()
    {
        const Home home;
        Parlour parlour = home.open({.game = "jacks", .demonstration = true});
        playOut(parlour.game());
        QCOMPARE(parlour.game().summary().outcome, Summary::Outcome::Won);

        // Not even if it is saved, and its last move is made by hand.
        Record record = parlour.session().recordToSave();
        const QString last = record.moves.takeLast();
        parlour.window.launcher().start(record);
        parlour.game().playText(last);
        QVERIFY(parlour.game().isOver());
        parlour.settle();
        QCOMPARE(home.tally(Jacks), "0 won of 0");
    }

    void aNewGameDuringTheCelebrationIsASecondWin()
    {
        const Home home;
        Parlour parlour = home.deal("golf", WinnableDeal);
        parlour.preferences.set(settings::ReducedMotion, false);
        parlour.type(m_win);
        QVERIFY(isCelebrating(parlour));
        parlour.type("xr" + m_win); // the first key only brings up the result
        parlour.clock.run(20s);
        parlour.settle();
        QCOMPARE(home.tally(Golf), "2 won of 2");
        QCOMPARE(home.statistics(Golf).streak, 1); // it was the same deal
    }

    void anAbandonedGameIsALossUntilItIsFinished()
    {
        const Home home;
        Parlour parlour = home.deal("golf", WinnableDeal);
        parlour.type(m_win.left(5) + "ny");
        parlour.settle();
        QCOMPARE(home.tally(Golf), "0 won of 1");

        const QByteArray record = home.history().recordOf(home.games(Golf)[0].id);
        parlour.window.launcher().replay(load::fromBytes(record)->record());
        parlour.press(Qt::Key_Return);
        parlour.settle();
        QCOMPARE(home.tally(Golf), "0 won of 1");
        parlour.type(m_win.mid(5));
        parlour.settle();
        QCOMPARE(home.tally(Golf), "1 won of 1");
        QCOMPARE(home.statistics(Golf).helpedWins, 0);
    }

    void jacksCountsFromTheFirstBounce()
    {
        const Home home;
        home.deal("jacks", 1).type(" ");
        home.deal("jacks", 2).type("  ");
        home.deal("jacks", 3);
        QCOMPARE(home.games(Jacks).size(), 1);
        QCOMPARE(home.games(Jacks)[0].deal->value(), 2);
    }

    void standingsTakeAnyName()
    {
        const Home home;
        const QStringList names = {"%1", "'; DROP TABLE seats; --"};
        QMap<QString, int> wins;
        QMap<QString, int> points;
        {
            Parlour parlour = home.open();
            for (int deal = 1; deal <= 5; ++deal) {
                parlour.start("dominoes", deal, seatsFor(names[deal % 2], names[1 - deal % 2]));
                playOut(parlour.game());
                for (const Summary::Player& player : parlour.game().summary().players) {
                    wins[player.name] += player.won ? 1 : 0;
                    points[player.name] += player.points;
                }
            }
        }
        QCOMPARE(wins.keys(), names);
        const QList<Statistics::Standing> standings = home.statistics(Dominoes).standings;
        QCOMPARE(standings.size(), 2);
        QVERIFY(standings[0].tally.won >= standings[1].tally.won);
        for (const Statistics::Standing& standing : standings) {
            QCOMPARE(standing.tally.played, 5);
            QCOMPARE(standing.tally.won, wins.value(standing.name, -1));
            QCOMPARE(standing.points, points.value(standing.name, -1));
        }
    }
};

QTEST_MAIN(CountingTest)
#include "counting_test.moc"
