// SPDX-License-Identifier: MIT
#include "app/storage/database.h"
#include "app/storage/tables/salvage.h"
#include "tests/storage/home.h"
#include "tests/storage/samples.h"
#include "tests/support/faulty_disk.h"

#include <QRandomGenerator>

using namespace parlour;
using namespace parlour::test;

/// A history is not called damaged lightly, and a damaged one keeps every game that can be read.
class MendingTest : public QObject
{
    Q_OBJECT

    static constexpr int PageSize = 4096;
    static constexpr int GameCount = 2000;

    Home m_whole;
    QStringList m_notices;

    History watched(const Home& home)
    {
        m_notices.clear();
        return {home.database(), [this](const QString& text) { m_notices.append(text); }};
    }

    static void addOneOfEach(const Home& home)
    {
        for (const QString& game : catalog::ids())
            home.history().add(entryOf(won(game)));
    }

private slots:
    void cleanup() { faulty_disk::badReads = 0; }

    void initTestCase()
    {
        QList<HistoryEntry> entries;
        for (int deal = 1; deal <= GameCount; ++deal)
            entries.append(entryOf(played("golf", deal, deal % 30), deal));
        m_whole.history().merge(entries);
    }

    void aFailedReadIsTriedAgain()
    {
        const Home home;
        addOneOfEach(home);
        const QByteArrayList before = home.history().lines();
        int faults = 0;
        for (int read = 0; read < 8; ++read) {
            faulty_disk::goodReads = read;
            faulty_disk::badReads = 1;
            try {
                QCOMPARE(watched(home).lines(), before);
            } catch (const DiskError& error) {
                QFAIL(qPrintable(error.reason));
            }
            faults += 1 - faulty_disk::badReads.exchange(0);
            QCOMPARE(m_notices, QStringList());
        }
        QVERIFY(faults >= 3);
        QCOMPARE(home.files().size(), 1);
    }

    void aDiskThatKeepsFailingIsNoDamage()
    {
        const Home home;
        addOneOfEach(home);
        const auto before = home.files();
        for (int read = 0; read < 3; ++read) {
            faulty_disk::goodReads = read;
            faulty_disk::badReads = INT_MAX;
            QVERIFY_THROWS_EXCEPTION(DiskError, home.history().lines());
            faulty_disk::badReads = 0;
        }
        QCOMPARE(home.files(), before);
    }

    void aLostPageCostsOnlyItsOwnGames_data()
    {
        QTest::addColumn<int>("page");
        QTest::newRow("the list of tables") << 1;
        QTest::newRow("the root of the games") << 2;
        QTest::newRow("an index") << 4;
        const QByteArray bytes = bytesOf(m_whole.database());
        QTest::newRow("some games") << int(bytes.indexOf("\"deal\":1000,") / PageSize + 1);
    }

    void aLostPageCostsOnlyItsOwnGames()
    {
        QFETCH(int, page);
        const Home home;
        QByteArray bytes = bytesOf(m_whole.database());
        const qsizetype start = qsizetype(page - 1) * PageSize;
        bytes.replace(start, PageSize, QByteArray(PageSize, 0));
        writeFile(home.database(), bytes);
        QByteArrayList expected = m_whole.history().lines();
        expected.removeIf([&](const QByteArray& line) {
            return !bytes.contains(load::fromBytes(line)->record().toFile());
        });
        QVERIFY(expected.size() > GameCount - 30);

        const History history = watched(home);
        for (int skip = 0; skip < GameCount; skip += 60)
            history.games(Golf, skip, 60);
        QCOMPARE(m_notices.size(), 1);
        QVERIFY(m_notices[0].remove(u',').contains(QString(" %1 game").arg(expected.size())));
        QCOMPARE(history.lines(), expected);
        QCOMPARE(bytesOf(home.database() + ".damaged"), bytes);
        QCOMPARE(Database(home.database()).value("PRAGMA integrity_check"), "ok");
    }

    void longRecordsAndStandingsAreMendedAndResetGamesStayGone()
    {
        const Home home;
        addOneOfEach(home);
        QList<HistoryEntry> entries;
        for (int deal = 100; deal < 130; ++deal) {
            // Of many lengths, so that rows spill on to other pages in every way.
            Record record = played("jacks", deal, 2);
            const auto game = load::fromRecord(record);
            while (game->position() < 6 * deal - 500)
                game->playText(game->legalMoves().constFirst());
            entries << entryOf(game->record()) << entryOf(played("golf", deal));
        }
        home.history().merge(entries);
        {
            Database database(home.database());
            database.run("PRAGMA secure_delete = OFF");
            database.run("DELETE FROM games WHERE game = 'golf'");
        }
        const QByteArrayList before = home.history().lines();
        QVERIFY(before.last().size() > 2 * PageSize);
        QByteArray bytes = bytesOf(home.database());
        writeFile(home.database(), bytes.replace(PageSize, PageSize, QByteArray(PageSize, 0)));

        QCOMPARE(watched(home).lines(), before);
        QCOMPARE(m_notices.size(), 1);
        QCOMPARE(home.statistics(Dominoes).standings.size(), 2);
    }

    void aMendingThatWasKilledIsFinished()
    {
        const Home home;
        addOneOfEach(home);
        QVERIFY(QFile::rename(home.database(), home.database() + ".mended"));
        QCOMPARE(home.tally(Golf), "1 won of 1");
    }

    void scrambledBytesCostNoMoreThanAPageEach()
    {
        const QByteArray whole = bytesOf(m_whole.database()).left(60 * PageSize);
        const qsizetype rows = salvageRows(whole).size();
        QVERIFY(rows > 300);
        QRandomGenerator random(1984);
        for (int run = 0; run < 300; ++run) {
            QByteArray bytes = whole;
            for (int count = 0; count < 4; ++count) // most often among a page's sizes and pointers
                bytes[random.bounded(1, 60) * PageSize + random.bounded(run % 2 ? PageSize : 40)] =
                    char(random.generate());
            QVERIFY(salvageRows(bytes).size() >= rows - 4 * 30);
        }
    }

    void aHistoryRestoredFromADumpOpens()
    {
        const Home home;
        addOneOfEach(home);
        Database(home.database()).run("PRAGMA user_version = 0");
        QCOMPARE(home.tally(Golf), "1 won of 1");
        home.history().add(entryOf(played("golf", 1, 3)));
        QCOMPARE(home.tally(Golf), "1 won of 2");
        QCOMPARE(Database(home.database()).value("PRAGMA user_version"), 2);
        QCOMPARE(home.files().size(), 1);
    }
};

QTEST_MAIN(MendingTest)
#include "mending_test.moc"
