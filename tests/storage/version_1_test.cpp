// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "model/jacks/game.h"
#include "tests/storage/home.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

/// Opens copies of files that release 0.1.0 wrote. They stand for players' files, so they are never
/// made again: a new version gets a folder of its own.
class Version1Test : public QObject
{
    Q_OBJECT

    static void furnish(const Home& home)
    {
        for (const QString& path : {home.autosave("golf"), home.autosave("dominoes"),
                                    home.autosave("jacks"), home.database(), home.settings()})
            writeFile(path, bytesOf(PARLOUR_FIXTURES "/v1/" + QFileInfo(path).fileName()));
    }

private slots:
    void golf()
    {
        const Home home;
        furnish(home);
        Parlour parlour = home.resume("golf");
        QCOMPARE(noticesOf(parlour), QStringList());
        const Record expected{.game = "golf",
                              .rules = "wrap",
                              .deal = DealNumber::from(1),
                              .moves = {"0", "0", "2"},
                              .undone = {"0", "0"},
                              .id = "900acf73-e639-4e65-bf37-a0c84ab62bf1",
                              .helped = true};
        QCOMPARE(parlour.game().record(), expected);
        QCOMPARE(resultOf(parlour.game())["left"], 34);
        parlour.type("yy");
        QCOMPARE(resultOf(parlour.game())["stock"], 12);
    }

    void dominoes()
    {
        const Home home;
        furnish(home);
        Parlour parlour = home.resume("dominoes");
        QCOMPARE(noticesOf(parlour), QStringList());
        QVERIFY(parlour.shows("Zoë") && parlour.shows("Clive") && parlour.shows("Deal 7"));
        QCOMPARE(parlour.game().position(), 4);
        QCOMPARE(resultOf(parlour.game())["pips"].toArray(), (QJsonArray{27, 18}));
        QCOMPARE(parlour.game().legalMoves(), (QStringList{"2-4 B", "2-6 A", "pass"}));
        parlour.type("y");
        QCOMPARE(parlour.game().record().moves,
                 (QStringList{"3-3", "3-6 A", "3-4 B", "6-6 A", "2-4 B", "0-2 B"}));
    }

    void jacks()
    {
        const Home home;
        furnish(home);
        Parlour parlour = home.resume("jacks");
        QCOMPARE(noticesOf(parlour), QStringList());
        parlour.clock.run(10s);
        QVERIFY(parlour.shows("Paused"));
        const jacks::State& state = parlour.game<jacks::JacksGame>().state();
        QCOMPARE(state.level(), 2);
        QCOMPARE(state.player().misses, 0);
        QCOMPARE(state.now, 40);
        QCOMPARE(state.thrown.flightTicks, 132);
        QCOMPARE(state.hand, QPoint(15, 6));
        QCOMPARE(state.holding(), 2);

        playOut(parlour.game());
        parlour.settle();
        QCOMPARE(home.statistics({"jacks", "ladder"}).bestScore, 7); // a level, as it always was
        QCOMPARE(home.tally(Jacks), "0 won of 0");
    }

    void history()
    {
        const Home home;
        furnish(home);
        QCOMPARE(home.tally(Golf), "1 won of 3");
        QCOMPARE(home.statistics(Golf).bestScore, 0);
        QCOMPARE(home.statistics(Golf).bestStreak, 1);
        const QList<PastGame> games = home.games(Golf);
        QCOMPARE(games.size(), 3);
        QCOMPARE(games[0].deal->value(), 4);
        QCOMPARE(games[0].outcome, Summary::Outcome::Unfinished);
        QCOMPARE(games[0].score, 35);
        QCOMPARE(games[2].id, "dcdc100b-7b06-4569-9cff-ca40f69e1d0d");
        QCOMPARE(games[2].ended.toSecsSinceEpoch(), 1'798'184'435);
        const std::unique_ptr<Game> won = load::fromBytes(home.history().recordOf(games[2].id));
        QCOMPARE(won->length(), 51);
        QCOMPARE(won->summary().outcome, Summary::Outcome::Won);

        const QList<Statistics::Standing> standings = home.statistics(Dominoes).standings;
        QCOMPARE(standings.size(), 2);
        QCOMPARE(standings[0].name, "Ada");
        QCOMPARE(standings[0].tally.won, 1);
        QCOMPARE(standings[0].points, 2);
        QCOMPARE(standings[1].name, "Zoë");

        home.deal("golf", 9); // which sends the game in progress there
        QCOMPARE(home.tally(Golf), "1 won of 4");
    }

    void aWaitingGame()
    {
        const Home home;
        writeFile(home.folders().data + "/waiting/1798184435000.parlour",
                  bytesOf(PARLOUR_FIXTURES "/v1/golf.parlour"));
        home.open();
        QCOMPARE(home.games(Golf).size(), 1);
        QCOMPARE(home.games(Golf)[0].ended.toSecsSinceEpoch(), 1'798'184'435);
    }

    void settings()
    {
        const Home home;
        furnish(home);
        Storage storage(home.folders());
        QCOMPARE(storage.preferences().get(settings::ThemeId), "1984");
        QCOMPARE(storage.preferences().get(settings::Volume), 80);
        QCOMPARE(storage.preferences().get(settings::ReducedMotion), true);
        QCOMPARE(storage.preferences().get(settings::Muted), false);
    }
};

QTEST_MAIN(Version1Test)
#include "version_1_test.moc"
