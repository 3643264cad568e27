// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "model/jacks/game.h"
#include "tests/storage/home.h"
#include "tests/support/plain_play.h"

#include <QJsonDocument>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

/// What is there when the program starts again.
class SavingTest : public QObject
{
    Q_OBJECT

private slots:
    void eachGameResumesFromHome()
    {
        const Home home;
        QList<Record> left;
        {
            Parlour parlour = home.open();
            for (const GameKind* kind : catalog::games()) {
                parlour.start(kind->id(), 1);
                for (int move = 0; move < 4; ++move)
                    parlour.game().playAutomatically();
                left.append(parlour.game().record());
            }
        }
        Parlour parlour = home.open();
        for (const Record& record : left) {
            QVERIFY(parlour.stage().targets().find(record.game)->detail.startsWith("Continue"));
            parlour.click(record.game);
            QCOMPARE(parlour.game().record(), record);
            parlour.click("title");
        }
        QCOMPARE(noticesOf(parlour), QStringList());
        QVERIFY(!QFile::exists(home.database()));
    }

    void undoAndRedoResume_data()
    {
        QTest::addColumn<QString>("game");
        QTest::newRow("golf") << "golf";
        QTest::newRow("dominoes") << "dominoes";
    }

    void undoAndRedoResume()
    {
        QFETCH(QString, game);
        const Home home;
        Parlour first = home.deal(game, 1);
        while (first.game().position() < 7 || test::awaitsComputer(first.game()))
            first.game().playAutomatically();
        const QStringList moves = first.game().record().moves;
        first.type("uu");
        first.settle(); // and it stays open: nothing may wait for a tidy exit

        Parlour second = home.resume(game);
        QVERIFY(second.game().position() < moves.size());
        QCOMPARE(second.game().record(), first.game().record());
        QCOMPARE(second.stage().targets().all().size(), first.stage().targets().all().size());
        QCOMPARE(second.game().header().helped, game != "golf"); // there they were two cards
        second.type("yy");
        QCOMPARE(second.game().record().moves, moves);
        second.type("uuuuuuuu");
        QVERIFY(second.game().position() <= 2);
        QVERIFY(second.game().header().helped);
        QCOMPARE(second.game().length(), moves.size());
    }

    void jacksResumesPausedWithTheBallWhereItWas()
    {
        const Home home;
        {
            Parlour parlour = home.deal("jacks", 1);
            parlour.type("  ");
            parlour.clock.run(500ms);
        }
        Parlour parlour = home.resume("jacks");
        const auto state = [&] { return parlour.game<jacks::JacksGame>().state(); };
        QVERIFY(parlour.shows("Paused"));
        const jacks::Tick tick = state().now;
        QVERIFY(tick > jacks::TicksPerSecond * 4 / 10 && tick <= jacks::TicksPerSecond / 2);
        parlour.clock.run(20s);
        QCOMPARE(state().now, tick);
        QVERIFY(!state().outcome);
        parlour.type(" ");
        parlour.clock.run(20s);
        QCOMPARE(state().player().misses, 1);
    }

    void twoHumansResumeCovered()
    {
        const Home home;
        const auto tilesOffered = [](const Parlour& parlour) {
            static const QRegularExpression tile("^[0-6]-[0-6]$");
            return std::ranges::count_if(parlour.stage().targets().all(),
                                         [](const Target& each) { return each.id.contains(tile); });
        };
        {
            Parlour parlour = home.open();
            parlour.start("dominoes", 1, seatsFor("Ann", "Bob"));
            for (int move = 0; move < 3; ++move)
                parlour.game().playAutomatically();
            parlour.clock.run(std::chrono::seconds(1)); // Ready waits out a double click
            parlour.click("ready");
            QVERIFY(tilesOffered(parlour) > 0);
        }
        Parlour parlour = home.resume("dominoes");
        QCOMPARE(parlour.game().position(), 3);
        QVERIFY(parlour.shows("Ann") && parlour.shows("Bob") && !parlour.shows("in hand"));
        QCOMPARE(tilesOffered(parlour), 0);
        QVERIFY(!parlour.game().canUndo());
        parlour.click("ready");
        QVERIFY(tilesOffered(parlour) > 0);
    }

    void aSettingIsStoredWhenItChanges()
    {
        const Home home;
        writeFile(home.settings(), R"({"version": 2, "fromLater": [1]})");
        Parlour first = home.open();
        first.window.sound().setVolume(40);
        first.preferences.set(settings::ThemeId, "1984");
        first.settle();

        Storage second(home.folders());
        QCOMPARE(second.preferences().get(settings::Volume), 40);
        QCOMPARE(second.preferences().get(settings::ThemeId), "1984");
        QCOMPARE(second.preferences().values()["version"], 2);
        QCOMPARE(second.preferences().values()["fromLater"], QJsonArray{1});
    }

    void aDemonstrationOnlyNotesTheDealsThatItShowed()
    {
        for (const GameKind* kind : catalog::games()) {
            const Home home;
            {
                Parlour parlour = home.deal(kind->id(), 1);
                playOut(parlour.game());
                parlour.start(kind->id(), 2);
                for (int move = 0; move < 3; ++move)
                    parlour.game().playAutomatically();
            }
            // The files, and the settings but for the one that notes deals.
            const auto stored = [&] {
                auto files = home.files();
                QJsonObject settings =
                    QJsonDocument::fromJson(files.take(home.settings()).first).object();
                settings.remove(kind->id() + ".seenDeals");
                return std::pair(files, settings);
            };
            const auto before = stored();
            QCOMPARE(before.first.size(), 2);
            {
                Parlour parlour = home.open(
                    {.game = kind->id(), .deal = DealNumber::from(3), .demonstration = true});
                playOut(parlour.game());
                parlour.clock.run(10s);
                QVERIFY(parlour.game().header().deal->value() != 3);
            }
            QCOMPARE(stored(), before);
        }
    }

    void aDealOnTheCommandLineSendsTheOldGameToTheHistory()
    {
        const Home home;
        home.deal("golf", 1).type("002");
        home.deal("golf", 2);
        home.deal("golf", 3); // nobody moved in deal 2, so it was no game

        const QList<PastGame> games = home.games(Golf);
        QCOMPARE(games.size(), 1);
        QCOMPARE(games[0].deal->value(), 1);
        QCOMPARE(games[0].outcome, Summary::Outcome::Unfinished);
        QVERIFY(home.history().recordOf(games[0].id).contains(R"("moves":["0","0","2"])"));
        QCOMPARE(home.resume("golf").game().header().deal->value(), 3);
    }
};

QTEST_MAIN(SavingTest)
#include "saving_test.moc"
