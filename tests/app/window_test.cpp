// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "app/screens/game_uis.h"
#include "tests/support/parlour.h"

#include <QMessageBox>
#include <QTest>
#include <QTextBrowser>

using namespace parlour;
using namespace std::chrono_literals;
using test::Parlour;

class WindowTest : public QObject
{
    Q_OBJECT

private slots:
    void everyGameIsOneKeyOrOneClickFromHome()
    {
        Parlour parlour;
        int number = 0;
        for (const GameKind* kind : catalog::games()) {
            parlour.press(digitKey(++number));
            QCOMPARE(parlour.game().header().game, kind->id());
            parlour.press(Qt::Key_Escape);
            QVERIFY(!parlour.gameOnScreen());
            parlour.click(kind->id());
            QCOMPARE(parlour.game().header().game, kind->id());
            parlour.click("title");
            QVERIFY(!parlour.gameOnScreen());
        }
    }

    void aGameWaitsAtHomeAndThroughADemonstration()
    {
        Parlour parlour({.game = "golf", .deal = DealNumber::from(1)});
        parlour.type("00");
        parlour.press(Qt::Key_Escape);
        QVERIFY(parlour.shows("Continue"));
        parlour.type("d");
        parlour.clock.run(5s);
        QVERIFY(parlour.game().position() > 2);
        parlour.press(Qt::Key_Return);
        QCOMPARE(parlour.game().record().moves, (QStringList{"0", "0"}));
    }

    void aNewGameAsksBeforeEndingOneInProgress()
    {
        Parlour parlour({.game = "golf", .deal = DealNumber::from(1)});
        parlour.type("0");
        parlour.choose("New Game");
        parlour.press(Qt::Key_Escape);
        QCOMPARE(parlour.game().position(), 1);
        parlour.type("ry");
        QCOMPARE(parlour.game().position(), 0);
        QCOMPARE(parlour.game().header().deal->value(), 1);
    }

    void demonstrationsPauseChangeSpeedAndEnd()
    {
        for (const GameKind* kind : catalog::games()) {
            const auto movesAfter = [&](const QString& keys) {
                Parlour parlour(
                    {.game = kind->id(), .deal = DealNumber::from(3), .demonstration = true});
                parlour.type(keys);
                parlour.clock.run(4s);
                return parlour.game().position();
            };
            QCOMPARE(movesAfter("p"), 0);
            QVERIFY(movesAfter("pp") > 0);
            QVERIFY(movesAfter("s") > movesAfter(""));

            Parlour parlour(
                {.game = kind->id(), .deal = DealNumber::from(3), .demonstration = true});
            parlour.type("ss");
            for (int second = 0; second < 100 && !parlour.game().isOver(); ++second)
                parlour.clock.run(1s);
            QVERIFY(parlour.game().isOver());
            QCOMPARE(parlour.misfits(), QStringList());
            parlour.clock.run(6s);
            QVERIFY(parlour.game().header().deal->value() != 3);
        }
    }

    void everyScreenFitsWithWholePixelsAndThenRests()
    {
        Parlour parlour;
        for (const QString& theme : Theme::ids()) {
            parlour.preferences.set(settings::ThemeId, theme);
            for (const QSize size :
                 {QSize(1, 1), QSize(800, 600), QSize(1199, 790), QSize(1920, 1080),
                  QSize(1920, 990), QSize(800, 1400), QSize(3840, 2160)}) {
                parlour.window.resize(size);
                QCoreApplication::processEvents();
                parlour.window.navigator().goHome();
                QCOMPARE(parlour.misfits(), QStringList());
                for (const GameKind* kind : catalog::games()) {
                    parlour.start(kind->id(), 1);
                    parlour.clock.run(20s);
                    QCOMPARE(parlour.misfits(), QStringList());
                    QVERIFY(parlour.clock.isIdle());
                }
                const qreal scale = parlour.window.view().transform().m11();
                QVERIFY(scale >= 2);
                QVERIFY(scale == int(scale));
            }
        }
    }

    void helpCoversEveryGame()
    {
        Parlour parlour;
        parlour.choose("About Pixel Parlour");
        const QString about = parlour.window.findChild<QMessageBox*>()->text();
        for (const GameUi* kind : catalog::uis()) {
            QVERIFY(about.contains(kind->credit().toHtmlEscaped()));
            parlour.window.launcher().open(*kind);
            parlour.choose("Rules and Keys");
            const QString page = parlour.window.findChildren<QTextBrowser*>().last()->toPlainText();
            QVERIFY(page.contains(kind->help().rules.first()));
            QVERIFY(page.contains(kind->help().mouse));
        }
    }

    void muteOnTheCommandLineIsNotRemembered()
    {
        Parlour parlour;
        parlour.window.sound().setMuted(false);
        parlour.window.launch({.mute = true});
        QVERIFY(parlour.window.sound().isMuted());
        QVERIFY(!parlour.preferences.get(settings::Muted));
        parlour.window.sound().setVolume(40);
        QVERIFY(!parlour.window.sound().isMuted());
        QCOMPARE(parlour.preferences.get(settings::Volume), 40);
    }

    void theStatisticsCloseOnWhereTheyWereOpened()
    {
        Parlour parlour;
        parlour.type("s");
        parlour.press(Qt::Key_Escape);
        QVERIFY(parlour.offers("golf"));
        parlour.start("golf", 1);
        parlour.type("0");
        parlour.choose("Statistics and Replays");
        parlour.press(Qt::Key_Escape);
        QVERIFY(parlour.gameOnScreen());
        QCOMPARE(parlour.game().position(), 1);
    }

    void fullScreenComesAndGoes()
    {
        Parlour parlour;
        parlour.choose("Full Screen");
        QVERIFY(parlour.window.isFullScreen());
        parlour.choose("Full Screen");
        QVERIFY(!parlour.window.isFullScreen());
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
