// SPDX-License-Identifier: MIT
#include "model/core/line_of_play.h"
#include "model/jacks/game.h"
#include "tests/storage/home.h"
#include "tests/storage/samples.h"

#include <QRandomGenerator>

using namespace parlour;
using namespace parlour::test;
using jacks::JacksGame;

/// Jacks can go on for ever, and its record must not.
class LongLadderTest : public QObject
{
    Q_OBJECT

    static constexpr int LongestRecord = 2 * JacksGame::PartLength + 200;

    static const jacks::State& stateOf(const Game& game) { return game.as<JacksGame>().state(); }

    static Record missing(int throws)
    {
        const std::unique_ptr<Game> game = load::fromRecord(played("jacks", 1, 2));
        game->playText(stateOf(*game).plainMove().toText());
        Record record = game->record();
        const QStringList miss = record.moves;
        for (int count = 1; count < throws; ++count)
            record.moves += miss;
        return record;
    }

    static int throwsThatFit()
    {
        const qsizetype eachThrow = missing(2).toFile().size() - missing(1).toFile().size();
        return int((Record::LargestSize - 200) / eachThrow);
    }

    /// The moves of the history's parts and of the autosave, end to end.
    static QStringList storedMoves(const Home& home)
    {
        QStringList moves;
        const QByteArrayList lines = home.history().lines() << bytesOf(home.autosave("jacks"));
        for (const QByteArray& line : lines)
            moves += load::fromBytes(line)->record().moves;
        return moves;
    }

private slots:
    void aCutGameGoesOnAsTheWholeWould_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QJsonObject>("details");
        QTest::newRow("ladder") << "ladder" << QJsonObject();
        QTest::newRow("two players")
            << "playground" << QJsonObject{{"names", QJsonArray{"Ann", "Bob"}}};
        QTest::newRow("contest") << "contest" << QJsonObject{{"names", QJsonArray{"Ann", "Bob"}}};
    }

    void aCutGameGoesOnAsTheWholeWould()
    {
        QFETCH(QString, rules);
        QFETCH(QJsonObject, details);
        const Home home;
        const Record start{"jacks", rules, DealNumber::from(7), details, {}, {}, "one"};
        const std::unique_ptr<Game> whole = load::fromRecord(start);
        Storage storage(home.folders());
        const std::shared_ptr<Game> cut = storage.saved("jacks").replace(start);
        QRandomGenerator random(1984);
        bool tries = true;
        while (whole->position() < 5 * JacksGame::PartLength) {
            const jacks::State state = stateOf(*whole);
            if (state.phase == jacks::Phase::Ready)
                tries = state.level() < 6 && random.bounded(3) > 0;
            const QString move = tries ? whole->thoughtAsText()({}) : state.plainMove().toText();
            QVERIFY(!whole->playText(move));
            QVERIFY(!cut->playText(move));
            QVERIFY(cut->length() <= LongestRecord);
        }
        const std::unique_ptr<Game> loaded = load::fromBytes(cut->record().toFile());
        QCOMPARE(loaded->record(), cut->record());
        QCOMPARE(loaded->header().version, 2);
        QVERIFY(stateOf(*loaded) == stateOf(*whole));
        QCOMPARE(line_of_play::length(cut->record()), whole->position());

        while (cut->isInMidAction())
            cut->playText(stateOf(*cut).plainMove().toText());
        QCOMPARE(noticesOf(storage), QStringList());
        QCOMPARE(storedMoves(home).first(whole->position()), whole->record().moves);
        QCOMPARE(home.history().tally("jacks").played, 0);
    }

    void anOldLadderPlaysOnPastTheLargestRecord()
    {
        const Home home;
        const int throws = throwsThatFit();
        const Record old = missing(throws);
        writeFile(home.autosave("jacks"), old.toFile());
        {
            Storage storage(home.folders());
            Game& game = *storage.saved("jacks").current();
            for (int move = 0; move < 30; ++move)
                game.playText(stateOf(game).plainMove().toText());
            QCOMPARE(noticesOf(storage), QStringList());
        }
        QVERIFY(bytesOf(home.autosave("jacks")).size() < Record::LargestSize / 16);
        QCOMPARE(storedMoves(home).first(old.moves.size()), old.moves);

        Storage storage(home.folders());
        Game& game = *storage.saved("jacks").current();
        QCOMPARE(stateOf(game).player().misses, throws + 10);
        playOut(game);
        QCOMPARE(noticesOf(storage), QStringList());
        QCOMPARE(home.tally(Jacks), "1 won of 1");
    }

    void aLadderThatWasSetAsideBeforeItWasCutCountsOnce()
    {
        const Home home;
        Record record = missing(2000);
        Record early = record;
        early.moves.resize(30);
        home.history().add(entryOf(early));
        Storage storage(home.folders());
        storage.saved("jacks").replace(record);
        playThrough(storage, played("jacks", 2, 0));
        storage.queue().drain();
        QCOMPARE(home.tally(Jacks), "0 won of 1");
        const auto counted = load::fromBytes(home.history().recordOf(record.id));
        QCOMPARE(stateOf(*counted).player().misses, 2000);
    }

    void aCutIsNoGoingBack()
    {
        const Home home;
        Storage storage(home.folders());
        ManualClock clock;
        GameLibrary library(storage, clock);
        const auto play = [&](const Record& record) {
            std::shared_ptr<Game> game = library.start(record);
            library.createSession(game, Mode::Play)->start();
            return game;
        };
        const Record early = missing(2 * JacksGame::PartLength / 3 - 10);
        play(early);
        play(played("jacks", 2, 0));

        const std::shared_ptr<Game> game = play(early);
        while (game->position() >= early.moves.size())
            game->playText(stateOf(*game).plainMove().toText());
        play(played("jacks", 3, 0));
        QVERIFY(!play(game->record())->header().helped);
        QVERIFY(play(early)->header().helped);
    }

    void whatCouldNotBeReadIsNotWritten()
    {
        const Home home;
        Storage storage(home.folders());
        const Record before = played("jacks", 1, 0);
        playThrough(storage, before);
        storage.queue().drain();
        Record huge = missing(throwsThatFit() + 10);
        huge.moves.swap(huge.undone); // which is never cut
        storage.saved("jacks").replace(huge);
        QVERIFY(noticesOf(storage).value(0).contains("too long"));
        QCOMPARE(bytesOf(home.autosave("jacks")), before.toFile());
    }

    void aFlightIsSavedWhenItEndsOrTheProgramDoes()
    {
        const Home home;
        const Record stepping = played("jacks", 1, 4);
        {
            Storage storage(home.folders());
            playThrough(storage, stepping);
            storage.queue().drain();
            const std::unique_ptr<Game> killed = load::openFile(home.autosave("jacks")).game;
            QCOMPARE(killed->record().moves, stepping.moves.first(1));
            QCOMPARE(stateOf(*killed).player().misses, 0);
        }
        QCOMPARE(bytesOf(home.autosave("jacks")), stepping.toFile());

        Storage storage(home.folders());
        Game& game = *storage.saved("jacks").current();
        while (!stateOf(game).outcome)
            playOneMove(game);
        storage.queue().drain();
        QCOMPARE(bytesOf(home.autosave("jacks")), game.record().toFile());
    }

    void theVersion2SampleOpens()
    {
        const auto game = load::openFile(PARLOUR_FIXTURES "/v2/jacks-later-part.parlour").game;
        QCOMPARE(stateOf(*game).player(), (jacks::Progress{2, 4, 601, 950, 0, 0}));
        QCOMPARE(stateOf(*game).throws, 701);

        const auto again = load::fromRecord(game->header().restarted());
        QCOMPARE(stateOf(*again).player(), jacks::Progress());
        QCOMPARE(again->header().version, 1);
    }

    void aBadStartIsRefusedByName()
    {
        const QByteArray good = bytesOf(PARLOUR_FIXTURES "/v2/jacks-later-part.parlour");
        for (const QByteArray& field : QByteArrayList{"level\":3", "turn\":0", "throws\":700"}) {
            const QByteArray name = field.left(field.indexOf('"'));
            try {
                load::fromBytes(QByteArray(good).replace(field, name + "\":9999999999"));
                QFAIL(name);
            } catch (const BadRecord& fault) {
                QVERIFY2(fault.reason.contains(name), qPrintable(fault.reason));
            }
        }
    }
};

QTEST_MAIN(LongLadderTest)
#include "long_ladder_test.moc"
