// SPDX-License-Identifier: MIT
#include "app/storage/backup.h"
#include "app/storage/database.h"
#include "tests/storage/home.h"
#include "tests/support/faulty_disk.h"

#include <QApplication>
#include <QProcess>

#include <csignal>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

namespace {

/// The child. It reads the history, and is killed just before that flush to the disk.
int migrateUntilKilled(const QString& path, int flush)
{
    faulty_disk::beforeFlush = [&flush] {
        if (flush-- == 0)
            std::ignore = std::raise(SIGKILL);
    };
    return History(path, {}).tally("golf").played > 0 ? 0 : 1;
}

} // namespace

/// Each version of the history opens whole, however it gets here. The fixtures stand for players'
/// files, so they are never made again.
class MigrationTest : public QObject
{
    Q_OBJECT

    static void furnish(const Home& home, int version)
    {
        writeFile(home.database(),
                  bytesOf(QString(PARLOUR_FIXTURES "/v%1/history.sqlite").arg(version)));
    }

    static int versionOf(const Home& home)
    {
        return Database(home.database()).value("PRAGMA user_version").toInt();
    }

    /// All that the first version has.
    static QString firstColumnsOf(const Home& home)
    {
        Database database(home.database());
        return database
                   .value("SELECT group_concat(json_array(number, id, game, rules, deal, ended, "
                          "outcome, score, helped, practice, record)) FROM games")
                   .toString() +
               database
                   .value("SELECT group_concat(json_array(number, seat, game, rules, name, won, "
                          "points)) FROM seats")
                   .toString();
    }

    /// What version 2 adds, as far as it cannot be worked out again from the records.
    static void checkMarks(const History& history)
    {
        const QList<PastGame> starred = history.games(Golf, 0, 9, {.isStarred = true});
        QCOMPARE(starred.size(), 1);
        QCOMPARE(starred[0].deal->value(), 1);
        QCOMPARE(starred[0].accuracy, 88);
        QCOMPARE(history.count(Golf, {.isDaily = true}), 2);
        const QList<PastGame> dailies = history.dailyResults();
        QCOMPARE(dailies.size(), 1);
        QCOMPARE(dailies[0].outcome, Summary::Outcome::Lost);
    }

private slots:
    void anExportWritesNothingToTheFirstVersion()
    {
        const Home home;
        furnish(home, 1);
        const QByteArrayList lines = home.history().lines();
        QCOMPARE(versionOf(home), 1);
        QVERIFY(!lines.isEmpty());
        home.history().checkWritable();
        QCOMPARE(versionOf(home), 2);
        QCOMPARE(home.history().lines(), lines);
    }

    void theFirstVersionKeepsEveryColumnAndEarnsItsMedals()
    {
        const Home home;
        furnish(home, 1);
        const QString before = firstColumnsOf(home);
        Parlour parlour = home.open();
        do {
            parlour.settle();
            parlour.clock.run(0s);
        } while (parlour.window.navigator().scribe().isBusy());
        QCOMPARE(noticesOf(parlour), QStringList());
        QCOMPARE(versionOf(home), 2);
        QCOMPARE(firstColumnsOf(home), before);
        QCOMPARE(home.history().medals()["golf-clear"].toSecsSinceEpoch(), 1'798'184'435);
        QVERIFY(home.games(Golf)[2].difficulty);
        QCOMPARE(home.statistics(Dominoes).meetings.size(), 1);
    }

    void aKilledMigrationLeavesTheFirstVersionWhole()
    {
        int halfWritten = 0;
        for (int flush = 0;; ++flush) {
            const Home home;
            furnish(home, 1);
            const QByteArray bytes = bytesOf(home.database());
            const QString before = firstColumnsOf(home);
            const int status =
                QProcess::execute(QCoreApplication::applicationFilePath(),
                                  {"migrate", home.database(), QString::number(flush)});
            QVERIFY(status == 0 || status == -1);
            halfWritten += status != 0 && bytesOf(home.database()) != bytes ? 1 : 0;
            QCOMPARE(firstColumnsOf(home), before);
            QVERIFY(versionOf(home) == 2 || (status != 0 && bytesOf(home.database()) == bytes));
            QCOMPARE(home.tally(Golf), "1 won of 3");
            QCOMPARE(versionOf(home), 2);
            QCOMPARE(firstColumnsOf(home), before);
            if (status == 0)
                break;
        }
        QVERIFY(halfWritten > 0);
    }

    void theSecondVersionOpensUnchanged()
    {
        const Home home;
        furnish(home, 2);
        const auto before = home.files();
        checkMarks(home.history());
        QVERIFY(home.history().medals().contains("golf-clear"));
        QCOMPARE(home.statistics(Dominoes).meetings.size(), 1);
        QCOMPARE(home.files(), before);
    }

    void nothingIsLostOnAnyWayIn_data()
    {
        QTest::addColumn<int>("version");
        QTest::addColumn<QString>("way");
        for (const int version : {1, 2}) {
            for (const char* way : {"export", "damage", "dump"})
                QTest::addRow("%s of %d", way, version) << version << way;
        }
    }

    void nothingIsLostOnAnyWayIn()
    {
        QFETCH(int, version);
        QFETCH(QString, way);
        const Home whole;
        const Home home;
        furnish(whole, version);
        int notices = 0;
        const History history(home.database(), [&](const QString&) { ++notices; });
        if (way == "export") {
            Backup::write(whole.history(), whole.path() + "/export");
            Backup::read(history, whole.path() + "/export");
        } else if (way == "damage") {
            writeFile(home.database(),
                      bytesOf(whole.database()).replace(0, 4096, QByteArray(4096, 0)));
        } else {
            furnish(home, version);
            Database(home.database()).run("PRAGMA user_version = 0");
        }
        QCOMPARE(history.lines(), whole.history().lines());
        QCOMPARE(notices, way == "damage" ? 1 : 0);
        QCOMPARE(home.tally(Golf), whole.tally(Golf));
        if (version == 2)
            checkMarks(history);
    }
};

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    if (const QStringList words = QApplication::arguments(); words.value(1) == "migrate")
        return migrateUntilKilled(words[2], words[3].toInt());
    MigrationTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "migration_test.moc"
