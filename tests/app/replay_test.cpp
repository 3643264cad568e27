// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "model/core/game_tool.h"
#include "tests/support/parlour.h"
#include "tests/support/sessions.h"

#include <QTest>

using namespace parlour;
using namespace std::chrono_literals;
using test::finishedDealOf;
using test::Parlour;

/// Undo, the replay viewer and the list of past games, through the window.
class ReplayTest : public QObject
{
    Q_OBJECT

    static void loseAtGolf(Parlour& parlour, int deal)
    {
        parlour.start("golf", deal);
        parlour.type(QString(17, '0') + "y");
    }

private slots:
    void golfUndoesToTheDealAndRedoesAgain()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        const QMap<QString, QRect> dealt = parlour.stage().pieces();
        parlour.type("002");
        const QMap<QString, QRect> played = parlour.stage().pieces();
        parlour.type("uuuu");
        QCOMPARE(parlour.stage().pieces(), dealt);
        QVERIFY(parlour.game().record().helped);
        parlour.type("yyyy");
        QCOMPARE(parlour.stage().pieces(), played);

        parlour.type("u5");
        QCOMPARE(parlour.game().record().moves, (QStringList{"0", "0", "5"}));
        QVERIFY(!parlour.game().canRedo());
    }

    void undoIsTheSameByKeyboardAndByMouse()
    {
        Parlour keys;
        keys.start("golf", 1);
        keys.type("002");
        keys.choose("Undo");
        Parlour mouse;
        mouse.start("golf", 1);
        for (const char* target : {"stock", "stock", "column-2", "bar-undo"})
            mouse.click(target);
        QCOMPARE(mouse.game().record().moves, keys.game().record().moves);
        QCOMPARE(mouse.game().record().undone, QStringList{"2"});
        QCOMPARE(mouse.stage().pieces(), keys.stage().pieces());
    }

    void dominoesUndoesToTheHumansLastTurn()
    {
        Parlour parlour;
        parlour.start("dominoes", 5);
        parlour.clock.run(4s);
        const int turn = parlour.game().position();
        QVERIFY(!parlour.game().canUndo());
        parlour.game().playAutomatically();
        parlour.clock.run(4s);
        parlour.type("u");
        parlour.clock.run(4s);
        QCOMPARE(parlour.game().position(), turn);
        parlour.type("y");
        QCOMPARE(parlour.game().position(), turn + 2);
    }

    void twoHumansAndJacksHaveNoUndo()
    {
        const QJsonObject human{{"player", "human"}};
        Parlour parlour;
        for (const char* game : {"dominoes", "jacks"}) {
            parlour.start(game, 5,
                          {{"seats", QJsonArray{human, QJsonObject(), human, QJsonObject()}}});
            for (int count = 0; count < 6; ++count)
                parlour.game().playAutomatically();
            parlour.type("u");
            parlour.choose("Undo");
            QCOMPARE(parlour.game().position(), 6);
        }
    }

    void everyGamePlaysPausesStepsAndScrubs()
    {
        for (const QString& game : catalog::ids()) {
            Parlour parlour;
            parlour.window.resize(1, 1);
            QCoreApplication::processEvents();
            const Record record = finishedDealOf(game, 3);
            const int length = int(record.moves.size());
            parlour.window.launcher().replay(record);
            parlour.clock.run(3s);
            parlour.type("p");
            const int paused = parlour.game().position();
            QVERIFY(paused > 0);
            QVERIFY(paused < length);
            parlour.clock.run(5s);
            parlour.press(Qt::Key_Right);
            parlour.click("bar-step");
            parlour.press(Qt::Key_Left);
            QCOMPARE(parlour.game().position(), paused + 1);

            const QRect slider = parlour.stage().targets().find("slider")->area;
            parlour.drag(slider.topLeft(), slider.bottomRight());
            QVERIFY(parlour.game().isOver());
            QCOMPARE(parlour.misfits(), QStringList());
            parlour.click("slider");
            QVERIFY(std::abs(parlour.game().position() - length / 2) <= 2);

            parlour.type("0123p"); // a viewer makes no moves of its own
            parlour.clock.run(100s);
            QCOMPARE(parlour.game().record(), record);
            QVERIFY(parlour.clock.isIdle());
            QVERIFY(!parlour.storage.saved(game).current());
        }
    }

    void takingOverIsPracticeAndAsksBeforeReplacing()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        parlour.type("0");
        const Record record = finishedDealOf("golf", 3);
        parlour.window.launcher().replay(record);
        parlour.press(Qt::Key_Right);
        parlour.press(Qt::Key_Return);
        QCOMPARE(parlour.storage.saved("golf").current()->header().deal->value(), 1);
        parlour.answer("Yes");
        QCOMPARE(parlour.session().mode(), Mode::Play);
        QCOMPARE(parlour.game().record().moves, record.moves.first(1));
        QVERIFY(parlour.game().header().practice);
        QVERIFY(!parlour.game().canRedo());
    }

    void takingOverFromTwoComputersSeatsAHuman()
    {
        Parlour parlour;
        Record record = finishedDealOf("dominoes", 3);
        record.details = catalog::tool("dominoes").detailsFor({});
        parlour.window.launcher().replay(record);
        parlour.press(Qt::Key_Return);
        parlour.clock.run(60s);
        QVERIFY(parlour.game().position() <= 2);
        QVERIFY(parlour.shows("Practice"));
        QVERIFY(parlour.shows("Player 1"));
    }

    void theHistoryReplaysAndTakesUp()
    {
        Parlour parlour;
        loseAtGolf(parlour, 1);
        parlour.start("golf", 2);
        parlour.type("00");
        const Record abandoned = parlour.game().record();
        parlour.start("golf", 3);
        parlour.choose("Progress");
        parlour.settle();
        QVERIFY(parlour.shows("Wrap-around"));
        QVERIFY(parlour.shows("Played 2"));
        QVERIFY(parlour.shows("unfinished game counts as a loss"));

        parlour.type("h");
        parlour.settle();
        parlour.click("past-1");
        parlour.settle();
        QCOMPARE(parlour.game().length(), 17);
        parlour.press(Qt::Key_Escape);
        parlour.settle();
        parlour.press(Qt::Key_Up);
        parlour.press(Qt::Key_Return);
        parlour.settle();
        parlour.press(Qt::Key_Return);
        QCOMPARE(parlour.session().mode(), Mode::Play);
        QCOMPARE(parlour.game().record(), abandoned);
    }

    void theStandingsFitInEveryLanguage()
    {
        Parlour parlour;
        parlour.start("dominoes", 1);
        while (!parlour.game().isOver())
            parlour.game().playAutomatically();
        parlour.window.resize(1, 1);
        parlour.window.navigator().showProgress();
        parlour.settle();
        parlour.type("t");
        QVERIFY(parlour.shows("Points"));
        for (const char* language : {"de", "es", "fr", "en"}) {
            parlour.window.language().choose(language);
            parlour.settle();
            QCOMPARE(parlour.misfits().join('|'), QString());
        }
    }

    void theHistoryFitsTurnsPagesAndAsksBeforeResetting()
    {
        Parlour parlour;
        for (int deal = 1; deal <= 15; ++deal)
            loseAtGolf(parlour, deal);
        parlour.window.resize(1, 1);
        parlour.window.navigator().showProgress(progress::Section::History);
        parlour.settle();
        for (const QString& theme : Theme::ids()) {
            parlour.preferences.set(settings::ThemeId, theme);
            QCOMPARE(parlour.misfits(), QStringList());
        }
        QVERIFY(parlour.offers("past-4"));
        for (const char* shown : {"Deal 7", "Deal 1 "}) {
            QVERIFY2(!parlour.shows(shown), shown);
            parlour.press(Qt::Key_PageDown);
            parlour.settle();
            QVERIFY2(parlour.shows(shown), shown);
        }
        QVERIFY(!parlour.offers("bar-next-page"));

        parlour.type("h");
        parlour.type("ry"); // no slip of the keys deletes anything
        parlour.choose("Delete These Games…");
        parlour.press(Qt::Key_Return);
        parlour.settle();
        QVERIFY(parlour.shows("Played 15"));
        parlour.choose("Delete These Games…");
        parlour.type("y");
        parlour.settle();
        QVERIFY(parlour.shows("Your results will be shown here") && !parlour.shows("Played"));
    }
};

QTEST_MAIN(ReplayTest)
#include "replay_test.moc"
