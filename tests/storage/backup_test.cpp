// SPDX-License-Identifier: MIT
#include "app/launch/languages.h"
#include "app/storage/database.h"
#include "tests/storage/home.h"
#include "tests/storage/samples.h"

#include <QFileDialog>

using namespace parlour;
using namespace parlour::test;

/// Export and Import of the whole history.
class BackupTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_file = m_folder.filePath("history.jsonl");

    QString exportFrom(const Home& home) const
    {
        Storage storage(home.folders());
        storage.exportHistory(m_file);
        return noticesOf(storage).join(u'\n');
    }

    QString importInto(const Home& home) const
    {
        Storage storage(home.folders());
        storage.importHistory(m_file, &storage.queue(), [] {});
        return noticesOf(storage).join(u'\n');
    }

    static QList<int> dealsOf(const Home& home)
    {
        QList<int> oldestFirst;
        for (const PastGame& game : home.games(Golf))
            oldestFirst.prepend(game.deal->value());
        return oldestFirst;
    }

private slots:
    void initTestCase() { installTranslations(); } // for the plurals

    void aHistoryMovesHouseWholeAndOnlyOnce()
    {
        const Home old;
        writeFile(old.database(), bytesOf(PARLOUR_FIXTURES "/v1/history.sqlite"));
        Record practice = played("golf", 50);
        practice.practice = true;
        for (const Record& record : {won("jacks"), played("jacks", 2, 30), practice})
            old.history().add(entryOf(record, QDateTime::currentSecsSinceEpoch()));
        const qsizetype count = old.history().lines().size();
        QCOMPARE(exportFrom(old), QString("Exported %1 games to %2.").arg(count).arg(m_file));
        for (const QByteArray& line : bytesOf(m_file).trimmed().split('\n'))
            QVERIFY(load::fromBytes(line)); // each is an ordinary record

        const Home home;
        QCOMPARE(importInto(home), QString("Added %1 games to your history.").arg(count));
        for (const Home* each : {&home, &old})
            QVERIFY(importInto(*each).startsWith("Added 0 games"));
        for (const char* sql :
             {"SELECT group_concat(id || game || rules || deal || ended || outcome "
              "|| score || helped || practice || record) FROM games",
              "SELECT group_concat(name || won || points) FROM seats"})
            QCOMPARE(Database(home.database()).value(sql), Database(old.database()).value(sql));
    }

    void theGameMenuHasBoth()
    {
        const auto pickFile = [this](Parlour& parlour, const QString& item) {
            parlour.choose(item);
            auto* dialog = parlour.window.findChild<QFileDialog*>();
            emit dialog->fileSelected(m_file);
            delete dialog;
            parlour.settle();
        };
        QFile::remove(m_file);
        Parlour old({.game = "golf"});
        playOut(old.game());
        pickFile(old, "Export History…");

        Parlour parlour;
        parlour.choose("Progress");
        pickFile(parlour, "Import History…");
        QVERIFY(noticesOf(parlour).value(0).startsWith("Added 1 game"));
        QVERIFY(parlour.shows("Played 1"));

        pickFile(parlour, "Import History…");
        QCOMPARE(noticesOf(parlour).size(), 1);
        QVERIFY(noticesOf(parlour).value(0).startsWith("Added 0 games"));
    }

    void importedGamesTakeTheirPlacesByDate()
    {
        const Home old;
        const Home home;
        for (int deal = 1; deal <= 7; ++deal) {
            const Home& place = deal % 3 == 1 ? home : old;
            place.history().add(entryOf(played("golf", deal), 1000 * deal));
            place.history().add(entryOf(played("jacks", deal, 9 + deal), 1000 * deal));
        }
        exportFrom(old);
        importInto(home);
        QCOMPARE(dealsOf(home), (QList{1, 2, 3, 4, 5, 6, 7}));
        QCOMPARE(Database(home.database())
                     .value("SELECT count(*) FROM seats JOIN games USING (number, game)"),
                 7);
    }

    void anOldBackupTakesNothingAway()
    {
        const Home home;
        home.history().add(entryOf(played("golf", 1, 5, "one")));
        home.history().add(entryOf(played("golf", 2, 5, "two")));
        exportFrom(home);
        home.history().add(entryOf(played("golf", 1, 9, "one")));
        home.history().add(entryOf(played("golf", 2, INT_MAX, "two")));
        const QByteArrayList before = home.history().lines();
        QVERIFY(importInto(home).contains("already had 2"));
        QCOMPARE(home.history().lines(), before);
    }

    void aGameThatHasJustEndedIsInTheExport()
    {
        const Home home;
        Storage storage(home.folders());
        playThrough(storage, won("golf"));
        storage.exportHistory(m_file);
        QVERIFY(noticesOf(storage).value(0).startsWith("Exported 1 "));
    }

    void aBadLineIsNamedAndTheRestAreAdded()
    {
        Record illegal = played("golf", 2, 3);
        illegal.moves.append("9");
        Record nameless = played("golf", 3);
        nameless.id.clear();
        writeFile(m_file, played("golf", 1).toFile() + illegal.toFile() + nameless.toFile() +
                              played("golf", 4).toFile());
        const Home home;
        const QString notice = importInto(home);
        QVERIFY2(notice.contains("Skipped 2 lines that cannot be used (line 2: move 4: "),
                 qPrintable(notice));
        QCOMPARE(dealsOf(home), (QList{1, 4}));
    }

    void whatIsNoHistoryIsRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "nothing in it";
        QTest::newRow("words") << QByteArray("Dear Ann,\nhello.") << "not an exported history";
        QTest::newRow("the database")
            << bytesOf(PARLOUR_FIXTURES "/v1/history.sqlite") << "this is a database";
        QTest::newRow("Windows-1252")
            << played("dominoes", 1)
                   .toFile()
                   .replace("\"player\":\"human\"", "\"player\":\"human\",\"name\":\"Zo\xEB\"")
            << "not UTF-8";
        QTest::newRow("other JSON") << QByteArray(R"({"format": "chess"})") << "chess";
    }

    void whatIsNoHistoryIsRefusedByName()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        writeFile(m_file, bytes);
        const Home home;
        const QString notice = importInto(home);
        QVERIFY2(notice.startsWith("Nothing was imported"), qPrintable(notice));
        QVERIFY2(notice.contains(cause), qPrintable(notice));
        QVERIFY(!QFile::exists(home.database()));
    }

    void aFailedExportLeavesTheOldFile()
    {
        const Home home;
        home.history().add(entryOf(played("golf", 1)));
        writeFile(m_file, "last month's");
        Database other(home.database());
        other.run("BEGIN EXCLUSIVE");
        QVERIFY(exportFrom(home).startsWith("Your history could not be exported"));
        QCOMPARE(bytesOf(m_file), "last month's");
    }

    void aHistoryThatCannotBeWrittenIsStillExportedButTakesNoImport()
    {
        const Home home;
        home.history().add(entryOf(played("golf", 1)));
        Database reader(home.database());
        reader.run("BEGIN");
        QCOMPARE(reader.value("SELECT count(*) FROM games"), 1);
        Storage storage(home.folders());
        playThrough(storage, won("golf"));
        storage.exportHistory(m_file);
        QVERIFY(noticesOf(storage).last().endsWith(
            "Left out 1 game that cannot join the history just now."));
        QCOMPARE(bytesOf(m_file).count('\n'), 1);

        storage.resetHistory(Golf);
        storage.importHistory(m_file, &storage.queue(), [] {});
        QVERIFY(noticesOf(storage).last().contains("waiting to be deleted"));
    }

    void anUnreadableGameIsCountedAndLeftOut()
    {
        const Home home;
        for (int deal = 1; deal <= 3; ++deal)
            home.history().add(entryOf(played("golf", deal)));
        Database(home.database()).run("UPDATE games SET record = '{' WHERE deal = 2");
        QVERIFY(exportFrom(home).endsWith("Left out 1 game that cannot be read."));
        QCOMPARE(bytesOf(m_file).count('\n'), 2);
    }
};

QTEST_MAIN(BackupTest)
#include "backup_test.moc"
