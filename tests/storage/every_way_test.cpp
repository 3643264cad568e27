// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "model/core/occasion/daily.h"
#include "tests/storage/home.h"
#include "tests/support/plain_play.h"
#include "views/table/result_layer.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

/// What other tests ask of each game's plain form, for every other way to play it.
class EveryWayTest : public QObject
{
    Q_OBJECT

    static Record setUp()
    {
        QFETCH_GLOBAL(const QByteArray, file);
        return load::fromBytes(file)->header().restarted();
    }

    /// All of the game but its last move, which is the second of the pair.
    static std::pair<Record, QString> lastMoveOf(Record record)
    {
        const std::unique_ptr<Game> game = load::fromRecord(record);
        playOut(*game);
        record.moves = game->record().moves;
        const QString last = record.moves.takeLast();
        return {record, last};
    }

    static QStringList actionsOf(const Parlour& parlour)
    {
        QStringList ids;
        const CommandList commands = parlour.gameScreen()->commandList();
        for (const Command& command : commands.forMenus() + commands.forBar()) {
            if (command.canRun())
                ids << command.id;
        }
        for (const Target& target : parlour.stage().targets().all())
            ids << target.id;
        return ids;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QByteArray>("file");
        for (const char* challenge :
             {"golf?rules=strict&score=3&by=Ann", "golf?holes=9", "golf?course=meadow",
              "dominoes?rules=fives-and-threes&players=human,heaviest&target=31",
              "dominoes?rules=latin&house=capicua:25&players=human,random,random,random&target=50",
              "dominoes?rules=jamaican&open=true&players=human,random,human,random&target=2",
              "jacks?rules=playground&players=2", "jacks?rules=fancies&pace=puzzle&laps=1",
              "jacks?rules=contest&rival=beginner"})
            QTest::newRow(challenge) << "pixel-parlour:" + QByteArray(challenge) + "&deal=7";
        QTest::newRow("a board in mid-game")
            << bytesOf(PARLOUR_FIXTURES "/v2/golf-mid-game.parlour");
        for (const GameKind* kind : catalog::games()) {
            if (daily::isOfferedBy(*kind))
                QTest::newRow(qPrintable("daily " + kind->id()))
                    << daily::gameOf(*kind, ManualClock().today()).toFile();
        }
    }

    void itResumesWithEveryActionAndNeverByHalves()
    {
        const Home home;
        const QString game = setUp().game;
        {
            Parlour first = home.open();
            first.window.launcher().start(setUp());
            // A flight would come back paused, so it is played out.
            while (first.game().position() < 3 || awaitsComputer(first.game()) ||
                   first.game().isRealTime())
                playOneMove(first.game());
            first.readResult();
            first.settle(); // and it stays open: nothing may wait for a tidy exit

            Parlour second = home.resume(game);
            second.readResult();
            QCOMPARE(second.game().record(), first.game().record());
            QCOMPARE(actionsOf(second), actionsOf(first));
        }
        const QByteArray cut = bytesOf(home.autosave(game)).chopped(12);
        writeFile(home.autosave(game), cut);
        Parlour parlour = home.resume(game);
        QCOMPARE(noticesOf(parlour).filter("cut short").size(), 1);
        QVERIFY(!parlour.game().isInProgress());
        QCOMPARE(bytesOf(home.autosave(game) + ".damaged"), cut);
    }

    void itsEndCountsOnceAndComesToRestEvenWhileMinimised()
    {
        const Home home;
        const auto [record, last] = lastMoveOf(setUp());
        const auto played = [&home, scope = Scope{record.game}] {
            return home.games(scope).size();
        };
        Parlour parlour = home.open();
        parlour.preferences.set(settings::ReducedMotion, false);
        parlour.window.launcher().start(record);
        parlour.window.showMinimized();
        QVERIFY(!parlour.game().playText(last));
        parlour.window.navigator().scribe().stopAssessing(); // which would take most of the time
        parlour.clock.run(20s);
        parlour.settle();
        parlour.clock.run(1s);
        QVERIFY(parlour.clock.isIdle());

        parlour.window.showNormal();
        parlour.window.resize(800, 600);
        parlour.settle();
        QVERIFY(parlour.gameScreen()->layers().find<ResultLayer>()->isRevealed());
        QCOMPARE(parlour.misfits(), QStringList());
        QCOMPARE(played(), 1);

        parlour.preferences.set(settings::ReducedMotion, true);
        parlour.session().undo();
        playOut(parlour.game());
        parlour.window.launcher().start(parlour.session().recordToSave());
        parlour.window.launcher().start(record, Mode::Demonstration);
        playOut(parlour.game());
        parlour.settle();
        QCOMPARE(played(), 1);
        QCOMPARE(noticesOf(parlour), QStringList());
    }
};

QTEST_MAIN(EveryWayTest)
#include "every_way_test.moc"
