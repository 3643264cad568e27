// SPDX-License-Identifier: MIT
#include "tests/storage/home.h"

#include <QUuid>

using namespace parlour;
using namespace parlour::test;
using enum Summary::Outcome;

/// The figures that the history makes of its games.
class HistoryTest : public QObject
{
    Q_OBJECT

    static void add(const Home& home, const Scope& scope, const Summary& summary,
                    Record record = {})
    {
        record.game = scope.game;
        record.rules = scope.category;
        record.id = record.id.isEmpty() ? QUuid::createUuid().toString() : record.id;
        home.history().add({record, summary, QDateTime::fromSecsSinceEpoch(1'000'000)});
    }

private slots:
    void anythingButAWinEndsAStreak()
    {
        const Home home;
        for (const auto outcome : {Won, Lost, Won, Won, Won, Drawn, Won, Unfinished, Won, Won})
            add(home, Dominoes, {outcome});
        QCOMPARE(home.tally(Dominoes), "7 won of 10");
        QCOMPARE(home.statistics(Dominoes).streak, 2);
        QCOMPARE(home.statistics(Dominoes).bestStreak, 3);
        QCOMPARE(home.history().games(Dominoes, 2, 1).at(0).outcome, Unfinished);
    }

    void bestsLeaveOutHelpAndPractice()
    {
        const Home home;
        add(home, Golf, {Lost, 9});
        add(home, Golf, {Won, -2});
        add(home, Golf, {Won, -5}, {.game = {}, .helped = true});
        add(home, Golf, {Won, -8}, {.game = {}, .practice = true});
        QCOMPARE(home.tally(Golf), "2 won of 3");
        QCOMPARE(home.statistics(Golf).helpedWins, 1);
        QCOMPARE(home.statistics(Golf).bestScore, -2);
        QCOMPARE(home.history().statistics(Golf, false).bestScore, 9);
        QCOMPARE(home.games(Golf).size(), 4);
    }

    void aWinReplacesTheLossOfTheSameGame()
    {
        const Home home;
        const Record loss{.game = {}, .moves = {"0"}, .id = "one"};
        add(home, Dominoes, {Lost, 0, {{"Ann"}, {"Bob", true, 7}}}, loss);
        add(home, Dominoes, {Lost, 0, {{"Ann"}, {"Bob", true, 7}}}, loss);
        QVERIFY(!home.games(Dominoes)[0].helped);
        add(home, Dominoes, {Unfinished}, {.game = {}, .id = "one"});
        QCOMPARE(home.games(Dominoes)[0].outcome, Lost);

        add(home, Dominoes, {Won, 4, {{"Ann", true, 4}, {"Bob"}}},
            {.game = {}, .id = "one", .helped = true});
        const Statistics statistics = home.statistics(Dominoes);
        QCOMPARE(home.tally(Dominoes), "1 won of 1");
        QCOMPARE(statistics.helpedWins, 1);
        QCOMPARE(statistics.standings[0].name, "Ann");
        QCOMPARE(statistics.standings[1].tally.played, 1);
        QCOMPARE(statistics.standings[1].points, 0);
    }

    void scopesAreCountedAndResetApart()
    {
        const Home home;
        const Scope block{"dominoes", "block"};
        add(home, Golf, {Won});
        add(home, block, {Lost, 0, {{"Ann"}}});
        add(home, Dominoes, {Won, 5, {{"Ann", true, 5}}});
        QCOMPARE(home.tally(Dominoes), "1 won of 1");
        QCOMPARE(home.tally(block), "0 won of 1");
        QCOMPARE(home.tally(Jacks), "0 won of 0");
        QCOMPARE(home.history().tally("dominoes").played, 2);

        Storage(home.folders()).resetHistory(Dominoes);
        QCOMPARE(home.games(Dominoes).size(), 0);
        QCOMPARE(home.statistics(Dominoes).standings.size(), 0);
        QVERIFY(!home.statistics(Dominoes).bestScore);
        QCOMPARE(home.statistics(block).standings.size(), 1);
        QCOMPARE(home.tally(Golf), "1 won of 1");
        add(home, Dominoes, {Lost, 0, {{"Bob"}}});
        QCOMPARE(home.tally(Dominoes), "0 won of 1");
    }
};

QTEST_MAIN(HistoryTest)
#include "history_test.moc"
