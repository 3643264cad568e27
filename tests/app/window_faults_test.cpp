// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "tests/support/pages.h"
#include "tests/support/plain_play.h"
#include "views/style/shapes.h"

#include <QScreen>
#include <QTest>

using namespace parlour;
using namespace std::chrono_literals;
using test::Parlour;

namespace {

/// Clicks `times` times, with `gap` milliseconds from each press to the next.
void clickQuickly(const Parlour& parlour, const QString& target, int times, int gap)
{
    const ScreenView& view = parlour.window.view();
    const QPoint point = view.mapFromScene(parlour.placeOf(target));
    for (int click = 1; click <= times; ++click) {
        const auto press = click % 2 == 0 ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress;
        for (const QEvent::Type type : {press, QEvent::MouseButtonRelease}) {
            QMouseEvent event(type, point, view.mapToGlobal(point), Qt::LeftButton,
                              type == press ? Qt::LeftButton : Qt::NoButton, {});
            event.setTimestamp(1000 + click * gap);
            QCoreApplication::sendEvent(view.viewport(), &event);
        }
    }
}

void hold(const Parlour& parlour, Qt::Key key, Qt::KeyboardModifiers modifiers, int repeats)
{
    for (int press = 0; press <= repeats; ++press) {
        QKeyEvent event(QEvent::KeyPress, key, modifiers, {}, press > 0);
        QCoreApplication::sendEvent(&parlour.window.view(), &event);
    }
}

} // namespace

/// The window's size, and slips of the hand. CTest also runs the first test on other screens.
class WindowFaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstWindowFitsItsScreen()
    {
        const QTemporaryDir home;
        Storage storage(Parlour::foldersIn(home.path()));
        test::ManualClock clock;
        MainWindow window(storage, clock);
        const QSize room = window.screen()->availableSize();
        QCOMPARE(window.size().boundedTo(room), window.size());
        window.launch({.game = "golf", .mute = true});
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QCOMPARE(window.size().boundedTo(room), window.size());
        QCOMPARE(window.isMaximized(), room.width() < 1280 || room.height() < 760);
        if (!window.isMaximized())
            QCOMPARE(window.size(), QSize(1280, 720));
    }

    void aForcedWindowShowsTheWholeTable()
    {
        Parlour parlour;
        for (const QSize size : {QSize(683, 750), QSize(400, 300), QSize(1920, 400)}) {
            parlour.window.resize(size);
            QCoreApplication::processEvents();
            QCOMPARE(parlour.window.size(), size);
            for (const GameKind* kind : catalog::games()) {
                parlour.start(kind->id(), 1);
                parlour.clock.run(5s);
                const ScreenView& view = parlour.window.view();
                const QRect seen = view.mapToScene(view.rect()).boundingRect().toAlignedRect();
                QVERIFY(seen.contains(view.presented()->sceneRect().toRect()));
                for (const QRect& piece : parlour.stage().pieces())
                    QVERIFY2(seen.contains(piece), qPrintable(kind->id()));
                QCOMPARE(parlour.misfits(), QStringList());
            }
        }
    }

    void aFullScreenOf1080LinesHasThreePixelsToOne()
    {
        QCOMPARE(ScreenView::scaleFor({1920, 1055}), 3);
        QCOMPARE(ScreenView::scaleFor({1920, 975}), 3); // under a title bar and a panel
        QCOMPARE(ScreenView::scaleFor({1280, 695}), 2);
    }

    void undoStaysUnderThePointer()
    {
        const Parlour parlour({.game = "golf", .deal = DealNumber()});
        parlour.type("000");
        const QPoint undo = parlour.placeOf("bar-undo");
        for (int click = 1; click <= 6; ++click) {
            parlour.click(undo);
            QCOMPARE(parlour.game().position(), std::max(0, 3 - click));
        }
        const QPoint redo = parlour.placeOf("bar-redo");
        for (int click = 1; click <= 6; ++click) {
            parlour.click(redo);
            QCOMPARE(parlour.game().position(), std::min(3, click));
        }
    }

    void aDoubleClickIsOneMove()
    {
        for (const char* target : {"column-7", "stock"}) {
            const Parlour parlour({.game = "golf", .deal = DealNumber::from(5)});
            clickQuickly(parlour, target, 2, 120);
            QCOMPARE(parlour.game().position(), 1);
        }
    }

    void theSecondHalfOfADoubleClickDoesNotReachThePageThatItOpened()
    {
        const Parlour parlour;
        clickQuickly(parlour, "more-jacks", 2, 350);
        QVERIFY(parlour.offers("start"));
    }

    void quickDeliberateClicksAllCount()
    {
        for (const auto& [times, gap] : {std::pair(2, 250), {3, 120}, {6, 120}}) {
            const Parlour parlour({.game = "golf", .deal = DealNumber::from(5)});
            clickQuickly(parlour, "stock", times, gap);
            QCOMPARE(parlour.game().position(), times);
            clickQuickly(parlour, "bar-undo", 2, 120);
            QCOMPARE(parlour.game().position(), times - 2);
        }
    }

    void aHeldKeyUndoesAgainAndAgain()
    {
        const Parlour parlour({.game = "golf", .deal = DealNumber()});
        parlour.type("0000000");
        hold(parlour, Qt::Key_U, {}, 2);
        QCOMPARE(parlour.game().position(), 4);
        hold(parlour, Qt::Key_Z, Qt::ControlModifier, 2);
        QCOMPARE(parlour.game().position(), 1);
        hold(parlour, Qt::Key_Y, {}, 3);
        QCOMPARE(parlour.game().position(), 5);
    }

    void aHelpedGameKeepsItsDealNumberInASmallHistory()
    {
        Parlour parlour;
        parlour.window.resize(800, 600);
        parlour.start("golf", 999'999'999);
        parlour.session().notePeek();
        test::playOut(parlour.game());
        parlour.window.navigator().showProgress(progress::Section::History);
        parlour.settle();
        QVERIFY(parlour.shows("helped"));
        for (const char* language : {"de", "es", "fr", "en"}) {
            parlour.window.language().choose(language);
            QVERIFY2(parlour.shows("999999999"), language);
            QCOMPARE(parlour.misfits(), QStringList());
        }
    }
};

QTEST_MAIN(WindowFaultsTest)
#include "window_faults_test.moc"
