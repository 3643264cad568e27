// SPDX-License-Identifier: MIT
#include "app/storage/database.h"
#include "tests/storage/home.h"

using namespace parlour;
using namespace parlour::test;

/// Stored files that cannot be used.
class DamageTest : public QObject
{
    Q_OBJECT

    /// Leaves a finished game of Golf, a game of Jacks in progress, and a setting.
    static void furnish(const Home& home)
    {
        Parlour parlour = home.deal("golf", 1);
        playOut(parlour.game());
        parlour.start("jacks", 1);
        parlour.type(" ");
        parlour.preferences.set(settings::Volume, 40);
    }

    static bool isOneNoticeAbout(const QStringList& notices, const QString& words)
    {
        return notices.size() == 1 && notices[0].contains(words);
    }

private slots:
    void anAutosaveIsKeptAside_data()
    {
        const QByteArray good =
            R"({"format":"pixel-parlour","version":1,"game":"golf","deal":1,"moves":["0","0"]})";
        const auto with = [&](const char* from, const char* to) {
            return QByteArray(good).replace(from, to);
        };
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "nothing in it";
        QTest::newRow("cut short") << good.chopped(6) << "cut short";
        QTest::newRow("garbled") << with("deal\"", "\xff\x01") << "damaged JSON";
        QTest::newRow("zeroed") << QByteArray(good.size(), 0) << "cannot be used";
        QTest::newRow("illegal") << with("\"0\"]", "\"1\"]") << "move 2";
        QTest::newRow("oversized") << good + QByteArray(Record::LargestSize, ' ') << "too large";
        QTest::newRow("too new") << with("\"version\":1", "\"version\":3") << "too new";
        QTest::newRow("another game")
            << with("golf", "jacks").replace("\"0\",\"0\"", "") << "another kind";
    }

    void anAutosaveIsKeptAside()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Home home;
        furnish(home);
        writeFile(home.autosave("golf"), bytes);
        const QString aside = home.autosave("golf") + ".damaged";
        {
            Parlour parlour = home.resume("golf");
            QVERIFY(isOneNoticeAbout(noticesOf(parlour), aside));
            QVERIFY2(noticesOf(parlour)[0].contains(cause), qPrintable(noticesOf(parlour)[0]));
            QCOMPARE(parlour.game().position(), 0);
            QCOMPARE(parlour.preferences.get(settings::Volume), 40);
            parlour.type("0");
        }
        QCOMPARE(bytesOf(aside), bytes);
        QCOMPARE(home.tally(Golf), "0 won of 1");
        QCOMPARE(home.resume("jacks").game().position(), 1);
        Parlour parlour = home.resume("golf");
        QCOMPARE(parlour.game().position(), 1);
        QCOMPARE(noticesOf(parlour), QStringList());
    }

    void noGameIsHalfLoadedFromASaveCutShort()
    {
        for (const QString& game : catalog::ids()) {
            const Home home;
            {
                const Parlour parlour = home.deal(game, 1);
                for (int move = 0; move < 4; ++move)
                    playOneMove(parlour.game());
            }
            const QByteArray cut = bytesOf(home.autosave(game)).chopped(12);
            writeFile(home.autosave(game), cut);
            Parlour parlour = home.resume(game);
            QVERIFY(isOneNoticeAbout(noticesOf(parlour), "cut short"));
            QCOMPARE(parlour.game().position(), 0);
            QCOMPARE(bytesOf(home.autosave(game) + ".damaged"), cut);
        }
    }

    void damageDuringPlayIsKeptBesideEarlierDamage()
    {
        const Home home;
        writeFile(home.autosave("golf"), "first");
        Parlour parlour = home.resume("golf");
        parlour.settle();
        writeFile(home.autosave("golf"), "second");
        parlour.type("0");
        QCOMPARE(noticesOf(parlour).size(), 2);
        QCOMPARE(bytesOf(home.autosave("golf") + ".damaged"), "first");
        QCOMPARE(bytesOf(home.autosave("golf") + ".damaged-2"), "second");
        QCOMPARE(bytesOf(home.autosave("golf")), parlour.game().record().toFile());
    }

    void settingsAreKeptAside_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("cut short") << QByteArray(R"({"volume": 40, "theme")");
        QTest::newRow("garbled") << QByteArray("\x89\xfe\0\x01volume", 10);
        QTest::newRow("a list") << QByteArray("[{}]");
    }

    void settingsAreKeptAside()
    {
        QFETCH(QByteArray, bytes);
        const Home home;
        furnish(home);
        writeFile(home.settings(), bytes);
        Parlour parlour = home.resume("jacks");
        QVERIFY(isOneNoticeAbout(noticesOf(parlour), home.settings() + ".damaged"));
        QCOMPARE(bytesOf(home.settings() + ".damaged"), bytes);
        QCOMPARE(parlour.preferences.get(settings::Volume), settings::Volume.fallback);
        QCOMPARE(parlour.game().position(), 1);
        parlour.preferences.set(settings::Volume, 20);
        parlour.settle();
        QCOMPARE(Storage(home.folders()).preferences().get(settings::Volume), 20);
    }

    void aHistoryIsKeptAside_data()
    {
        QTest::addColumn<int>("intact");
        QTest::addColumn<bool>("isCut");
        QTest::addColumn<bool>("isReadFirst");
        for (const bool isReadFirst : {false, true}) {
            const char* when = isReadFirst ? "reading" : "writing";
            QTest::addRow("garbled, %s", when) << 0 << false << isReadFirst;
            QTest::addRow("garbled after a page, %s", when) << 4096 << false << isReadFirst;
            QTest::addRow("cut in the header, %s", when) << 50 << true << isReadFirst;
            QTest::addRow("cut short, %s", when) << 10000 << true << isReadFirst;
        }
    }

    void aHistoryIsKeptAside()
    {
        QFETCH(int, intact);
        QFETCH(bool, isCut);
        QFETCH(bool, isReadFirst);
        const Home home;
        furnish(home);
        const QByteArray whole = bytesOf(home.database());
        const QByteArray bytes =
            whole.left(intact) + QByteArray(isCut ? 0 : whole.size() - intact, 'x');
        writeFile(home.database(), bytes);

        Parlour parlour = home.open();
        if (isReadFirst) {
            parlour.choose("Progress");
            QCOMPARE(noticesOf(parlour).size(), 1);
        }
        parlour.start("golf", 3);
        playOut(parlour.game());
        QVERIFY(isOneNoticeAbout(noticesOf(parlour), home.database() + ".damaged"));
        QCOMPARE(bytesOf(home.database() + ".damaged"), bytes);
        QCOMPARE(home.games(Golf).size(), intact >= 2 * 4096 ? 2 : 1); // games are on page two
        QCOMPARE(home.games(Golf)[0].deal->value(), 3);
        QVERIFY(parlour.storage.saved("jacks").canContinue());
    }

    void aTooNewHistoryIsLeftAloneAndGamesWaitForIt()
    {
        const Home home;
        furnish(home);
        const QByteArray usable = bytesOf(home.database());
        Database(home.database()).run("PRAGMA user_version = 3");
        const QByteArray tooNew = bytesOf(home.database());
        {
            Parlour parlour = home.deal("golf", 3);
            playOut(parlour.game());
            parlour.start("golf", 4);
            parlour.type("0");
            parlour.choose("Progress");
            QVERIFY(isOneNoticeAbout(noticesOf(parlour), "version 3 is too new"));
        }
        QCOMPARE(home.resume("golf").game().position(), 1);
        QCOMPARE(bytesOf(home.database()), tooNew);
        QVERIFY(!QFile::exists(home.database() + ".damaged"));

        writeFile(home.database(), usable);
        home.open();
        QCOMPARE(home.games(Golf).size(), 2);
    }

    void aWaitingGameIsKeptAside()
    {
        const Home home;
        const QString path = home.folders().data + "/waiting/1.parlour";
        writeFile(path, "{");
        Parlour parlour = home.deal("golf", 1);
        playOut(parlour.game());
        QVERIFY(isOneNoticeAbout(noticesOf(parlour), path + ".damaged"));
        QCOMPARE(bytesOf(path + ".damaged"), "{");
        QCOMPARE(home.games(Golf).size(), 1);
    }
};

QTEST_MAIN(DamageTest)
#include "damage_test.moc"
