// SPDX-License-Identifier: MIT
#include "app/launch/launch_options.h"

#include <QProcess>
#include <QTest>

using namespace parlour;

class LaunchOptionsTest : public QObject
{
    Q_OBJECT

    static LaunchOptions parsed(const QString& line)
    {
        return std::get<LaunchOptions>(parseLaunchOptions(("pixel-parlour " + line).split(' ')));
    }

private slots:
    void aWrongOptionGetsOneLineAndStatusTwo_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown") << QStringList{"--frob"} << "frob";
        QTest::newRow("no value") << QStringList{"--deal"} << "deal";
        QTest::newRow("game") << QStringList{"--game", "che\nss"} << "che ss";
        QTest::newRow("deal 0") << QStringList{"--deal", "0"} << "from 1 to 999999999";
        QTest::newRow("deal too high") << QStringList{"--deal=1000000000"} << "1000000000";
        QTest::newRow("PySolFC's") << QStringList{"--deal", "ms40000"} << "not ours";
        QTest::newRow("deal in words") << QStringList{"--deal", "%1"} << "%1";
        QTest::newRow("rules") << QStringList{"--game", "golf", "--rules", "ladder"} << "wrap";
        QTest::newRow("language") << QStringList{"--language", "klingon!"} << "klingon!";
    }

    void aWrongOptionGetsOneLineAndStatusTwo()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, cause);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "no-display");
        QProcess game;
        game.setProcessEnvironment(environment);
        game.start(PARLOUR_BIN "/pixel-parlour", arguments);
        QVERIFY(game.waitForFinished());
        const QString error = QString::fromUtf8(game.readAllStandardError());
        QCOMPARE(game.exitCode(), 2);
        QCOMPARE(error.count('\n'), 1);
        QVERIFY2(error.startsWith("pixel-parlour: ") && error.contains(cause), qPrintable(error));
    }

    void optionsAreRead()
    {
        const LaunchOptions options = parsed("--game Golf --deal 999999999 --demo --mute");
        QCOMPARE(options.game, "golf");
        QCOMPARE(options.deal->value(), DealNumber::Last);
        QVERIFY(options.demonstration);
        QVERIFY(options.mute);
    }

    void aDealMayBeWrittenAsItIsShown()
    {
        QCOMPARE(parsed("--deal #617").deal, DealNumber::from(617));
    }

    void qtsOwnOptionsAreLeftToIt()
    {
        const LaunchOptions options = parsed("-platform wayland -session 1a_2 --game jacks");
        QCOMPARE(options.game, "jacks");
        QCOMPARE(options.file, "");
    }

    void theGameMayBeImplied()
    {
        QCOMPARE(parsed("--mute").game, "");
        QCOMPARE(parsed("--deal 5").game, "golf");
        QCOMPARE(parsed("--rules wrap").game, "golf");
    }
};

QTEST_GUILESS_MAIN(LaunchOptionsTest)
#include "launch_options_test.moc"
