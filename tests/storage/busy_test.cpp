// SPDX-License-Identifier: MIT
#include "app/storage/database.h"
#include "tests/storage/home.h"
#include "tests/storage/samples.h"
#include "tests/support/faulty_disk.h"

#include <QSemaphore>

using namespace parlour;
using namespace parlour::test;

/// A history that another program is using, and a disk that takes its time.
class BusyTest : public QObject
{
    Q_OBJECT

    static constexpr int PatienceMs = 60'000;

private slots:
    void cleanup() { faulty_disk::beforeFlush = {}; }

    void aWinBehindAStuckResetWaitsAndArrives()
    {
        const Home home;
        home.history().add(entryOf(played("golf", 1)));
        {
            Database reader(home.database());
            reader.run("BEGIN");
            QCOMPARE(reader.value("SELECT count(*) FROM games"), 1);
            Storage storage(home.folders());
            storage.resetHistory(Golf);
            playThrough(storage, won("golf"));
        }
        QCOMPARE(home.tally(Golf), "0 won of 1");
        Storage later(home.folders());
        QCOMPARE(noticesOf(later), QStringList());
        QCOMPARE(home.tally(Golf), "1 won of 1");
        QVERIFY(QDir(home.folders().data + "/waiting").isEmpty());
    }

    void aLateResetSparesLaterGames()
    {
        const Home home;
        const qint64 now = QDateTime::currentSecsSinceEpoch();
        for (const int offset : {-60, -20, 9000})
            home.history().add(entryOf(played("golf", 100 + offset), now + offset));
        home.history().reset(Golf, QDateTime::fromSecsSinceEpoch(now - 40));
        QCOMPARE(home.games(Golf).size(), 1);
        QCOMPARE(home.games(Golf)[0].deal->value(), 80);
    }

    void aGameThatTheHistoryRefusesHoldsBackNoOther()
    {
        const Home home;
        home.history().checkWritable();
        Database(home.database())
            .run("CREATE TRIGGER fussy BEFORE INSERT ON games WHEN new.deal = 1 "
                 "BEGIN SELECT raise(ABORT, 'not that one'); END");
        Storage storage(home.folders());
        playThrough(storage, played("golf", 1));
        playThrough(storage, played("golf", 2));
        QVERIFY(noticesOf(storage).value(0).contains("not that one"));
        QCOMPARE(home.games(Golf).size(), 1);

        Database(home.database()).run("DROP TRIGGER fussy");
        storage.queue().drain();
        QCOMPARE(home.games(Golf).size(), 2);
    }

    void gamesArriveEvenIfTheyCannotWait()
    {
        const Home home;
        writeFile(home.folders().data + "/waiting", "in the way");
        Storage storage(home.folders());
        playThrough(storage, won("golf"));
        QCOMPARE(noticesOf(storage), QStringList());
        QCOMPARE(home.tally(Golf), "1 won of 1");
    }

    void aLockedHistoryIsNotAnEmptyOne()
    {
        const Home home;
        home.history().add(entryOf(won("golf")));
        Database other(home.database());
        other.run("BEGIN EXCLUSIVE");
        Parlour parlour = home.resume("golf");
        parlour.choose("Progress");
        parlour.settle();
        QVERIFY(noticesOf(parlour).value(0).contains("database is locked"));
        QVERIFY(parlour.shows("cannot be read just now"));
        QVERIFY(!parlour.shows("Played"));

        other.run("COMMIT");
        parlour.press(Qt::Key_Return);
        parlour.settle();
        QVERIFY(parlour.shows("Played 1"));
    }

    void aLockedHistoryHidesNoWorseWarningAndItsOwnGoesWithIt()
    {
        const Home home;
        home.history().checkWritable();
        Database other(home.database());
        other.run("BEGIN EXCLUSIVE");
        Parlour parlour = home.deal("golf", 1);
        playOut(parlour.game());
        QVERIFY(noticesOf(parlour).value(0).contains("Finished games are kept"));

        std::atomic<bool> isFull = true;
        parlour.storage.queue().write([&] {
            if (isFull)
                throw DiskError{"no space"};
        });
        QVERIFY(noticesOf(parlour).value(1).startsWith("Saving failed (no space)"));

        isFull = false;
        other.run("COMMIT");
        QCOMPARE(noticesOf(parlour), QStringList());
    }

    void aHistoryThatHangsDelaysNoAutosave()
    {
        const Home home;
        QSemaphore release;
        Storage storage(home.folders());
        std::atomic<bool> isHanging = true;
        storage.queue().write(
            [&] {
                release.tryAcquire(1, PatienceMs);
                isHanging = false;
            },
            {}, DiskQueue::Lane::History);
        playThrough(storage, won("golf"));
        const Record next = played("golf", 1000, 4);
        playThrough(storage, next);
        storage.queue().drain(DiskQueue::Lane::Files);
        const QSemaphoreReleaser releaser(release);
        QVERIFY(isHanging);
        QCOMPARE(bytesOf(home.autosave("golf")), next.toFile());
    }

    void playGoesOnDuringAFlushAndOnlyItsOutcomeIsWritten()
    {
        const Home home;
        QSemaphore entered;
        QSemaphore release;
        std::atomic<int> flushes = 0;
        std::atomic<int> flushesOnThisThread = 0;
        std::atomic<bool> wasWaitedOut = false;
        faulty_disk::beforeFlush = [&] {
            flushesOnThisThread += QThread::currentThread() == thread() ? 1 : 0;
            if (flushes++ == 0) {
                entered.release();
                wasWaitedOut = !release.tryAcquire(1, PatienceMs);
            }
        };
        Record record = played("golf", 1, 0);
        {
            Storage storage(home.folders());
            const std::shared_ptr<Game> game = storage.saved("golf").replace(record);
            QVERIFY(entered.tryAcquire(1, PatienceMs));
            for (int move = 0; move < 25; ++move)
                playOneMove(*game);
            release.release();
            record = game->record();
        }
        QVERIFY(!wasWaitedOut);
        QCOMPARE(flushesOnThisThread.load(), 0);
        QVERIFY2(flushes <= 8, "two saves, each of a lock, a file and its folder");
        QCOMPARE(bytesOf(home.autosave("golf")), record.toFile());
    }
};

QTEST_MAIN(BusyTest)
#include "busy_test.moc"
