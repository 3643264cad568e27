// SPDX-License-Identifier: MIT
#include "app/storage/database.h"
#include "tests/storage/home.h"

#include <QSignalSpy>

#include <csignal>
#include <sys/resource.h>

using namespace parlour;
using namespace parlour::test;

namespace {

/// While it lasts, no file can be written past `room` bytes, even by root.
class FullDisk
{
public:
    explicit FullDisk(rlim_t room)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tight{room, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_usual{};
};

/// Ends the game on the table, leaves deal 5, moves twice in deal 6, and changes a setting.
void playOn(Parlour& parlour)
{
    playOut(parlour.game());
    parlour.start("golf", 5);
    parlour.type("0");
    parlour.start("golf", 6);
    parlour.type("00");
    parlour.preferences.set(settings::Volume, 20);
    parlour.settle();
}

void checkNothingWasLost(const Home& home)
{
    Parlour parlour = home.resume("golf");
    QCOMPARE(noticesOf(parlour), QStringList());
    QCOMPARE(parlour.game().header().deal->value(), 6);
    QCOMPARE(parlour.game().position(), 2);
    QCOMPARE(parlour.preferences.get(settings::Volume), 20);
    const QList<PastGame> games = home.games(Golf);
    QCOMPARE(games.size(), 2);
    QCOMPARE(games[0].deal->value(), 5);
    QCOMPARE(games[1].outcome, Summary::Outcome::Lost);
    QVERIFY(!games[1].helped);
}

} // namespace

/// Play on a disk that cannot be written. Warnings are counted before the bar merges equal ones.
class FullDiskTest : public QObject
{
    Q_OBJECT

private slots:
    void aFullDiskWarnsOnceAndSparesTheOldFiles_data()
    {
        QTest::addColumn<int>("room");
        QTest::newRow("no room") << 0;
        QTest::newRow("room for part of a file") << 40;
    }

    void aFullDiskWarnsOnceAndSparesTheOldFiles()
    {
        QFETCH(int, room);
        const Home home;
        Parlour parlour = home.deal("jacks", 1);
        playOut(parlour.game());
        parlour.start("golf", 1);
        parlour.type("0");
        parlour.settle();
        const auto before = home.files();
        const QSignalSpy warnings(&parlour.storage.queue(), &DiskQueue::notice);
        {
            const FullDisk disk(room);
            playOn(parlour);
        }
        QCOMPARE(home.files(), before);
        QCOMPARE(warnings.size(), 1);
        QVERIFY(warnings.first().first().toString().startsWith("Saving failed"));
        QCOMPARE(noticesOf(parlour), QStringList()); // withdrawn, now that there is room
        checkNothingWasLost(home);
        QCOMPARE(home.tally(Jacks), "1 won of 1");
        QCOMPARE(warnings.size(), 1);

        {
            const FullDisk again(room);
            parlour.type("0");
            parlour.settle();
        }
        QCOMPARE(warnings.size(), 2);
    }

    void aTooNewHistoryDoesNotHideAFullDisk()
    {
        const Home home;
        makeFolderFor(home.database());
        Database(home.database()).run("PRAGMA user_version = 3");
        Parlour parlour = home.deal("golf", 1);
        const QSignalSpy warnings(&parlour.storage.queue(), &DiskQueue::notice);
        playOn(parlour);
        QCOMPARE(warnings.size(), 1);

        const FullDisk disk(0);
        parlour.type("00");
        parlour.settle();
        QCOMPARE(warnings.size(), 2);
    }

    void gamesOutlastTheProgramWhenOnlyTheHistoryHasNoRoom()
    {
        const Home home;
        qsizetype warnings = 0;
        {
            const FullDisk disk(2000);
            Parlour parlour = home.deal("golf", 1);
            const QSignalSpy spy(&parlour.storage.queue(), &DiskQueue::notice);
            playOn(parlour);
            warnings = spy.size();
        }
        QCOMPARE(warnings, 1);
        checkNothingWasLost(home);
        QCOMPARE(home.files().size(), 3);
    }

    void savingResumesByItselfWhenTheFoldersCanBeMade()
    {
        const Home home;
        writeFile(home.folders().data, "in the way");
        writeFile(home.folders().config, "in the way");
        Parlour parlour = home.deal("golf", 1);
        playOn(parlour);
        QCOMPARE(noticesOf(parlour).size(), 1);
        QCOMPARE(bytesOf(home.folders().data), "in the way");

        const QSignalSpy warnings(&parlour.storage.queue(), &DiskQueue::notice);
        QVERIFY(QFile::remove(home.folders().data) && QFile::remove(home.folders().config));
        QTRY_VERIFY_WITH_TIMEOUT(bytesOf(home.settings()).contains("volume"), 60'000);
        parlour.settle();
        checkNothingWasLost(home);
        QCOMPARE(warnings.size(), 0);
    }

    void aFailedWriteHoldsBackNoOtherAndIsTriedAgain()
    {
        QString written;
        bool isFull = true;
        DiskQueue queue;
        queue.write([&] { written += isFull ? throw DiskError{} : "first"; });
        queue.write([&] { written += "second "; });
        queue.write([&] { isFull = false; }, "autosave");
        queue.drain();
        QCOMPARE(written, "second first");
    }
};

QTEST_MAIN(FullDiskTest)
#include "full_disk_test.moc"
