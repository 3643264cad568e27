// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "app/screens/game_uis.h"
#include "tests/support/pages.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QTest>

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
            if (catalog::ui(kind->id())->asksFirst(parlour.preferences))
                parlour.press(Qt::Key_Return);
            QCOMPARE(parlour.game().header().game, kind->id());
            parlour.press(Qt::Key_Escape);
            QVERIFY(!parlour.gameOnScreen());
            parlour.click(kind->id());
            QCOMPARE(parlour.game().header().game, kind->id());
            parlour.click("title");
            QVERIFY(!parlour.gameOnScreen());
        }
    }

    void aDealIsHeardOnlyIfItIsSeen()
    {
        for (const QString game : {"golf", "dominoes"}) {
            Parlour parlour({.game = game, .deal = DealNumber::from(1)});
            QVERIFY(parlour.cues.isEmpty()); // the window opens on a table that is ready
            parlour.start(game, 2);
            QCOMPARE(parlour.cues.count({Cue::Kind::Deal}), 1);
        }
    }

    void theArrowsGoRoundTheGames()
    {
        Parlour parlour;
        const QStringList ids = catalog::ids();
        for (qsizetype step = 1; step <= ids.size(); ++step) {
            parlour.press(Qt::Key_Right);
            QCOMPARE(parlour.stage().targets().shownFocus(), ids[step % ids.size()]);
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
                QCOMPARE(scale >= 2, size.width() >= 800);
                QVERIFY(scale == int(scale));
            }
        }
    }

    void helpCoversEveryGame()
    {
        Parlour parlour;
        for (const GameUi* ui : catalog::uis()) {
            parlour.window.launcher().open(*ui);
            QString read;
            test::visitRules(parlour, [&] { read += parlour.readable(); });
            const QList<GameUi::RulePage> pages = ui->rulePages(parlour.game().header());
            QVERIFY(pages.size() >= 2);
            for (const GameUi::RulePage& page : pages)
                QVERIFY2(read.contains(page.text), qPrintable(page.text));
            QVERIFY(read.contains(ui->mouseHelp()));
        }
        parlour.choose("About Pixel Parlour");
        for (const GameUi* ui : catalog::uis())
            QVERIFY(parlour.window.findChild<QMessageBox*>()->text().contains(
                ui->credit().toHtmlEscaped()));
    }

    void onlyFileDialogsAndAboutOpenASecondWindow()
    {
        QStringList opened;
        for (const GameKind* kind : catalog::games()) {
            Parlour parlour({.game = kind->id(), .deal = DealNumber()});
            QStringList ids;
            for (const QAction* item : parlour.window.menuBar()->findChildren<QAction*>())
                ids << item->objectName();
            ids.removeIf([](const QString& id) { return id.isEmpty() || id == "quit"; });
            for (const QString& id : std::as_const(ids)) {
                parlour.start(kind->id(), 1);
                parlour.game().playAutomatically(); // so that there is a game to ask about
                if (auto* item = parlour.window.menuBar()->findChild<QAction*>(id))
                    item->trigger();
                for (QWidget* window : QApplication::topLevelWidgets()) {
                    if (window != &parlour.window && window->isVisible()) {
                        opened << id;
                        window->close();
                    }
                }
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
        }
        opened.removeDuplicates();
        opened.sort();
        QCOMPARE(opened,
                 QStringList({"about", "export-history", "import-history", "open", "save"}));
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

    void progressClosesOnWhereItWasOpened()
    {
        Parlour parlour;
        parlour.type("s");
        parlour.press(Qt::Key_Escape);
        QVERIFY(parlour.offers("golf"));
        parlour.start("golf", 1);
        parlour.type("0");
        parlour.choose("Progress");
        parlour.press(Qt::Key_Escape);
        QVERIFY(parlour.gameOnScreen());
        parlour.choose("Progress");
        parlour.click("title");
        QVERIFY(parlour.gameOnScreen());
        QCOMPARE(parlour.game().position(), 1);
    }

    void enterStartsTheGameWhereverThePointerRests()
    {
        Parlour parlour;
        parlour.type("t");
        parlour.pointAt(parlour.placeOf("strict"));
        parlour.press(Qt::Key_Return);
        QVERIFY(parlour.gameOnScreen());
        QVERIFY(parlour.game().header().rules != "strict");
    }

    void theTabsOfThePreferencesStayPut()
    {
        const Parlour parlour;
        parlour.type("o");
        const QPoint place = parlour.placeOf("tab-general");
        for (const QString& game : catalog::ids()) {
            parlour.click("tab-" + game);
            QCOMPARE(parlour.placeOf("tab-general"), place);
        }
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
