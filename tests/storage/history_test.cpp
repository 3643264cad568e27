// SPDX-License-Identifier: MIT
#include "app/storage/database.h"
#include "tests/storage/home.h"

#include <QRandomGenerator>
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

    void onlyTheFirstAttemptIsADaysResult()
    {
        const Home home;
        const auto play = [&](const QString& id, const QStringList& moves, const Summary& summary) {
            add(home, Golf, summary,
                {.game = {}, .details = {{"daily", "2028-02-29"}}, .moves = moves, .id = id});
            const QList<PastGame> results =
                home.history().dailyResults({2028, 2, 29}, {2028, 2, 29});
            return results.size() == 1 ? results[0].score : INT_MAX;
        };
        QCOMPARE(play("first", {"0"}, {Unfinished, 30}), 30);
        QCOMPARE(play("restarted", {"1"}, {Won, -1}), 30);
        QCOMPARE(play("first", {"0", "1"}, {Lost, 5}), 5); // taken up again
        QCOMPARE(play("first", {"0", "2"}, {Won, -2}), 5); // after an undo
        QCOMPARE(play("third", {"2"}, {Won, -3}), 5);
        QCOMPARE(home.history().count(Golf, {.isDaily = true}), 4);
        QCOMPARE(home.history().dailyResults({2028, 3, 1}).size(), 0);
    }

    void aGameIsPlacedAmongThoseBeforeIt()
    {
        const Home home;
        int deal = 0;
        const auto place = [&](const Summary& summary, bool helped = false) {
            const QString id = Record::newId();
            add(home, Golf, summary,
                {.game = {}, .deal = DealNumber::from(++deal), .id = id, .helped = helped});
            const Placing placing = home.history().placingOf(id, true);
            return std::tuple(placing.beatenBest.value_or(99), placing.streak,
                              placing.isLongestStreak);
        };
        QCOMPARE(place({Won, -1}), std::tuple(99, 1, true));
        QCOMPARE(place({Won, -1}), std::tuple(99, 2, true));
        QCOMPARE(place({Lost, 4}), std::tuple(99, 0, false));
        QCOMPARE(place({Won, -9}, true), std::tuple(99, 1, false));
        QCOMPARE(place({Won, -2}), std::tuple(-1, 2, false));
        deal = 0;
        QCOMPARE(place({Won, 0}), std::tuple(99, 0, false)); // a deal that was won before
    }

    void theKeptSumsAreThoseOfTheRows()
    {
        const Home home;
        QRandomGenerator random(1984);
        for (int step = 0; step < 150; ++step) {
            QStringList moves;
            for (int count = random.bounded(4); count > 0; --count)
                moves << QString::number(random.bounded(2));
            const auto outcome = Summary::Outcome(random.bounded(4));
            const Scope& scope = random.bounded(2) ? Dominoes : Jacks;
            add(home, scope, {outcome, step, {{moves.value(0, "Ann"), outcome == Won, step}}},
                {.game = {},
                 .moves = moves,
                 .id = QString::number(random.bounded(25)),
                 .helped = random.bounded(4) == 0});
            if (step == 100)
                home.history().reset(Jacks, QDateTime::currentDateTime());
        }
        const Statistics kept = home.statistics(Dominoes);
        Database database(home.database());
        const auto rowsOf = [&](const QString& columns, const QString& rest) {
            return database.value("SELECT group_concat(line) FROM (SELECT json_array(" + columns +
                                  ") AS line FROM " + rest + " ORDER BY 1)");
        };
        QCOMPARE(rowsOf("game, outcome, helped, games, score", "totals"),
                 rowsOf("game, outcome, helped, count(*), sum(score)",
                        "games WHERE NOT practice GROUP BY game, outcome, helped"));
        QCOMPARE(
            rowsOf("game, name, games, won, points", "standings"),
            rowsOf("game, name, count(*), sum(won), sum(points)", "seats GROUP BY game, name"));
        database.run("DELETE FROM streaks");
        QVERIFY(kept.bestStreak > 1);
        QCOMPARE(home.statistics(Dominoes).bestStreak, kept.bestStreak);
        QCOMPARE(home.statistics(Dominoes).streak, kept.streak);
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
