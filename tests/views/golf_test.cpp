// SPDX-License-Identifier: MIT
#include "tests/support/golf_lines.h"
#include "tests/support/parlour.h"
#include "views/golf/screen.h"

#include <QSignalSpy>
#include <QTest>

using namespace parlour;
using namespace parlour::golf;
using namespace std::chrono_literals;
using test::Parlour;

class GolfScreenTest : public QObject
{
    Q_OBJECT

    static constexpr int WinnableDeal = 2;
    const QString m_win =
        test::GolfSearch().winningKeys(State::from(Board::deal(*DealNumber::from(WinnableDeal))));

    static QString targetOf(QChar key) { return key == '0' ? "stock" : QString("column-") + key; }

private slots:
    void digitsWinADeal()
    {
        Parlour parlour;
        parlour.start("golf", WinnableDeal);
        parlour.type(m_win);
        QVERIFY(parlour.shows("You won!"));
        QCOMPARE(parlour.cues.last().kind, Cue::Kind::Win);
        QCOMPARE(parlour.misfits(), QStringList());

        parlour.press(Qt::Key_Return);
        QCOMPARE(parlour.game().position(), 0);
        QVERIFY(parlour.game().setup().deal->value() >= DealNumber::FirstUnbiased);
    }

    void arrowsAndEnterWinADeal()
    {
        Parlour parlour;
        parlour.start("golf", WinnableDeal);
        for (const QChar key : m_win) {
            for (int tries = 0;
                 tries < 9 && parlour.stage().targets().focused()->id != targetOf(key); ++tries)
                parlour.press(Qt::Key_Left);
            parlour.press(Qt::Key_Return);
        }
        QVERIFY(parlour.shows("You won!"));
    }

    void clicksAndDragsWinADeal()
    {
        Parlour parlour;
        parlour.start("golf", WinnableDeal);
        for (const QChar key : m_win) {
            const QString top = parlour.game<GolfGame>().state().seen.top.toText();
            if (key != '0' && parlour.game().position() % 2 == 0)
                parlour.drag(parlour.placeOf(targetOf(key)),
                             parlour.stage().pieces()[top].center());
            else
                parlour.click(targetOf(key));
        }
        QVERIFY(parlour.shows("You won!"));
        parlour.click("restart");
        QCOMPARE(parlour.game().setup().deal->value(), WinnableDeal);
        QCOMPARE(parlour.game().position(), 0);
    }

    void aCardDroppedElsewhereGoesBack()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        parlour.type("00");
        const QRect home = parlour.stage().pieces()["AC"];
        parlour.drag(home.center(), parlour.placeOf("column-4"));
        QCOMPARE(parlour.game().position(), 2);
        QCOMPARE(parlour.stage().pieces()["AC"], home);

        parlour.drag(home.center(), home.center(), parlour.placeOf("column-5"));
        QCOMPARE(parlour.game().position(), 2);
    }

    void anIllegalMoveSaysWhy()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        parlour.type("1");
        QCOMPARE(parlour.game().position(), 0);
        QVERIFY(parlour.shows("The four of hearts is not one rank from the ten of hearts"));
        QCOMPARE(parlour.cues.last().kind, Cue::Kind::Refusal);
    }

    void givingUpAsksFirst()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        parlour.type(QString(StockSize + 3, '0')); // the six of hearts is last, and a seven is free
        QVERIFY(parlour.shows("Give up?"));
        parlour.press(Qt::Key_Return);
        QVERIFY(!parlour.game().isOver());
        parlour.type("0Y");
        QVERIFY(parlour.shows("Lost by 35 cards"));
        QCOMPARE(parlour.cues.last().kind, Cue::Kind::Loss);
    }

    void aHeldKeyTurnsOneCard()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        for (int count = 0; count < 5; ++count)
            QTest::simulateEvent(&parlour.window.view(), true, Qt::Key_0, {}, "0", count > 0);
        QCOMPARE(parlour.game().position(), 1);
    }

    void theStockIsNotOnTheStage()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        QCOMPARE(parlour.stage().pieces().size(), DeckSize - StockSize);
    }

    void marksCanBeTurnedOff()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        parlour.type("00");
        const QImage marked = parlour.window.view().grab().toImage();
        parlour.choose("Mark Playable Cards");
        QVERIFY(parlour.window.view().grab().toImage() != marked);
        parlour.choose("Mark Playable Cards");
        QCOMPARE(parlour.window.view().grab().toImage(), marked);
    }

    void animationNeverDelaysInput()
    {
        Parlour parlour;
        parlour.preferences.set(settings::ReducedMotion, false);
        parlour.start("golf", WinnableDeal);
        parlour.type(m_win + "r" + m_win);
        QVERIFY(parlour.game<GolfGame>().state().isWon());
        QCOMPARE(parlour.cues.count({Cue::Kind::Win}), 2);

        // The cards land and the confetti falls, and then nothing more is painted.
        QSignalSpy repaints(parlour.window.view().presented(), &QGraphicsScene::changed);
        QVERIFY(repaints.wait());
        QTRY_VERIFY_WITH_TIMEOUT(!repaints.wait(300), 20'000);
    }
};

QTEST_MAIN(GolfScreenTest)
#include "golf_test.moc"
