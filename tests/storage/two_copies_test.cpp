// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "app/storage/database.h"
#include "tests/storage/home.h"

using namespace parlour;
using namespace parlour::test;

/// Two windows on one home, each with its own storage and its own thread for the disk.
class TwoCopiesTest : public QObject
{
    Q_OBJECT

    static bool isKept(const Home& home, const Record& record)
    {
        return bytesOf(home.autosave(record.game)) == record.toFile() ||
               home.history().recordOf(record.id) == record.toFile();
    }

private slots:
    void bothCopiesGamesAreKept()
    {
        const Home home;
        Parlour one = home.open();
        Parlour other = home.open();
        constexpr int Rounds = 5;
        for (int deal = 1; deal <= Rounds; ++deal) {
            one.start("golf", deal);
            other.start("golf", Rounds + deal);
            for (int move = 0; move < 12; ++move) {
                one.game().playAutomatically();
                other.game().playAutomatically();
                one.storage.queue().drain();
                other.storage.queue().drain();
                QVERIFY(isKept(home, one.game().record()));
                QVERIFY(isKept(home, other.game().record()));
            }
            while (!one.game().isOver() || !other.game().isOver()) {
                for (Game* game : {&one.game(), &other.game()}) {
                    if (!game->isOver())
                        game->playAutomatically();
                }
            }
        }
        QCOMPARE(noticesOf(one) + noticesOf(other), QStringList());
        const QList<PastGame> games = home.games(Golf);
        QCOMPARE(games.size(), 2 * Rounds);
        for (const PastGame& game : games)
            QVERIFY(game.outcome != Summary::Outcome::Unfinished && !game.helped);
        QCOMPARE(Database(home.database()).value("PRAGMA integrity_check"), "ok");
        QCOMPARE(home.files().size(), 3);
    }

    void aCopyThatIsBehindDoesNotWipeOutTheOthersMoves()
    {
        const Home home;
        home.deal("golf", 1).type("0");
        Parlour behind = home.resume("golf");
        Parlour ahead = home.resume("golf");
        ahead.game().playText("0");
        ahead.game().playText("2");
        ahead.settle();
        behind.game().playText("0");
        behind.settle();
        QCOMPARE(ahead.game().position(), 3);
        const PastGame sideLine = home.games(Golf).value(0);
        QVERIFY(sideLine.practice); // so that the game still counts once
        QCOMPARE(load::fromBytes(home.history().recordOf(sideLine.id))->record().moves,
                 ahead.game().record().moves);
        QVERIFY(isKept(home, behind.game().record()));

        playOut(ahead.game());
        ahead.settle();
        playOut(behind.game());
        behind.settle();
        QCOMPARE(home.statistics(Golf).tally.played, 1);
    }

    void bothCopiesSettingsAreKept()
    {
        const Home home;
        Parlour one = home.open();
        Parlour other = home.open();
        const auto setting = [](int number) { return Setting<int>{QString::number(number), -1}; };
        for (int number = 0; number < 40; ++number)
            (number % 2 == 0 ? one : other).preferences.set(setting(number), number);
        QCOMPARE(noticesOf(one) + noticesOf(other), QStringList());
        Storage later(home.folders());
        for (int number = 0; number < 40; ++number)
            QCOMPARE(later.preferences().get(setting(number)), number);
    }
};

QTEST_MAIN(TwoCopiesTest)
#include "two_copies_test.moc"
