// SPDX-License-Identifier: MIT
#include "tests/support/parlour.h"
#include "tests/support/plain_play.h"
#include "tests/support/sessions.h"

#include <QTest>

using namespace parlour;
using test::Parlour;

/// Where Esc leads.
class NavigatorTest : public QObject
{
    Q_OBJECT

    static void pressAndSettle(Parlour& parlour, Qt::Key key)
    {
        parlour.press(key);
        parlour.settle();
    }

private slots:
    void theHistoryIsAsItWasLeftAfterAReplay()
    {
        Parlour parlour;
        for (int deal = 1; deal <= 30; ++deal) {
            parlour.start("golf", deal);
            parlour.type("0");
        }
        parlour.window.navigator().showProgress(progress::Section::History);
        parlour.settle();
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_Down, Qt::Key_Down})
            pressAndSettle(parlour, key);
        const QStringList page = parlour.stage().texts();
        QVERIFY(!parlour.shows("#29"));

        pressAndSettle(parlour, Qt::Key_Return);
        QCOMPARE(parlour.session().mode(), Mode::Replay);
        pressAndSettle(parlour, Qt::Key_Escape);
        QCOMPARE(parlour.stage().texts(), page);
        QCOMPARE(parlour.stage().targets().shownFocus(), "past-2");
    }

    void progressOpensOnTheGameThatWasPlayedLast()
    {
        Parlour parlour({.game = "jacks", .rules = "playground"});
        test::playOut(parlour.game());
        parlour.press(Qt::Key_Escape);
        pressAndSettle(parlour, Qt::Key_S);
        QVERIFY(parlour.shows("Playground, Standard"));
        QVERIFY(parlour.shows("Played 1"));
    }

    void eachStepBackUndoesOneStepForward()
    {
        Parlour parlour({.game = "golf", .deal = DealNumber()});
        parlour.type("0");
        parlour.window.launcher().replay(test::finishedDealOf("dominoes", 3));
        parlour.press(Qt::Key_Right);
        for (int time = 0; time < 2; ++time)
            parlour.window.navigator().showProgress();

        parlour.press(Qt::Key_Escape);
        QCOMPARE(parlour.session().mode(), Mode::Replay);
        QCOMPARE(parlour.game().position(), 1);
        parlour.press(Qt::Key_Escape);
        QCOMPARE(parlour.game().record().moves, QStringList{"0"});
        parlour.press(Qt::Key_Escape);
        QVERIFY(parlour.offers("golf"));
    }

    void noWayLeadsBackToAGameThatWasReplaced()
    {
        Parlour parlour({.game = "golf", .deal = DealNumber()});
        parlour.window.launcher().replay(test::finishedDealOf("dominoes", 3));
        parlour.start("golf", 2);
        parlour.window.navigator().goBack();
        QVERIFY(parlour.offers("golf"));
    }
};

QTEST_MAIN(NavigatorTest)
#include "navigator_test.moc"
