// SPDX-License-Identifier: MIT
#include "model/golf/deals.h"
#include "tests/support/golf_lines.h"

#include <QTest>

using namespace parlour;
using namespace parlour::golf;
using namespace std::chrono_literals;
using test::Parlour;

class GolfScreenTest : public QObject
{
    Q_OBJECT

    static constexpr int WinnableDeal = 2;
    const QString m_win = test::bestKeys(WinnableDeal);

    static QString targetOf(QChar key) { return key == '0' ? "stock" : QString("column-") + key; }

    static void setUp(Parlour& parlour, const QStringList& choices)
    {
        parlour.press(Qt::Key_T);
        for (const QString& choice : choices)
            parlour.answer(choice);
        parlour.click("start");
    }

private slots:
    void digitsWinADeal()
    {
        Parlour parlour;
        parlour.start("golf", WinnableDeal);
        parlour.type(m_win);
        QVERIFY(parlour.shows("You won!"));
        QCOMPARE(parlour.cues.last().kind, Cue::Kind::Win);
        QCOMPARE(parlour.misfits(), QStringList());

        parlour.readResult();
        parlour.press(Qt::Key_Return);
        QCOMPARE(parlour.game().position(), 0);
        QVERIFY(parlour.game().header().deal->value() >= DealNumber::FirstUnbiased);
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
            const QString top = golfState(parlour).seen.top.toText();
            if (key != '0' && parlour.game().position() % 2 == 0)
                parlour.drag(parlour.placeOf(targetOf(key)),
                             parlour.stage().pieces()[top].center());
            else
                parlour.click(targetOf(key));
        }
        QVERIFY(parlour.shows("You won!"));
        parlour.readResult();
        parlour.click("restart");
        QCOMPARE(parlour.game().header().deal->value(), WinnableDeal);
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
        QVERIFY(
            parlour.shows("The four of hearts is not one higher or lower than the ten of hearts"));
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
        QVERIFY(parlour.shows("35 cards left"));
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

    void aRefusalNamesTheRuleThatDiffers()
    {
        Board board = Board::deal(DealNumber());
        std::swap(board.pile, board.columns[0][2]); // the king of hearts, and column 2 has an ace
        Parlour parlour;
        for (const auto& [rules, reason] :
             {std::pair("strict", "nothing fits on a king"),
              std::pair("queens-on-kings", "an ace does not fit on a king")}) {
            parlour.window.launcher().start({"golf", rules, {}, {{"board", board.toText()}}});
            parlour.type("2");
            QVERIFY(parlour.shows(reason));
        }
    }

    void newGamesAreWinnableAndKeepTheChosenKind()
    {
        Parlour parlour;
        parlour.window.launcher().start({"golf", "strict", DealNumber::from(1)});
        for (int count = 0; count < 12; ++count) {
            parlour.type("N");
            QVERIFY(solve(golfState(parlour)).isWinnable());
        }
        setUp(parlour, {"Queens on kings", "Hard"});
        for (int count = 0; count < 6; ++count) {
            QCOMPARE(parlour.game().header().rules, "queens-on-kings");
            QCOMPARE(difficultyOf(golfState(parlour)), DealChoice::Hard);
            QVERIFY(!parlour.game().header().helped);
            parlour.type("N");
        }
        parlour.choose("Daily Game");
        parlour.settle();
        QCOMPARE(parlour.game().header().deal, dailyDeal(parlour.clock.today()));
        QVERIFY(parlour.shows("Daily game"));
        QVERIFY(!parlour.game().header().helped);
    }

    void aDealOnTheCommandLineIsOneDealEvenAfterARound()
    {
        const QTemporaryDir home;
        {
            Parlour parlour({.game = "golf"}, home.path());
            setUp(parlour, {"Nine holes"});
        }
        const Parlour parlour({.game = "golf", .deal = DealNumber::from(617)}, home.path());
        QVERIFY(parlour.shows("Deal 617"));
        QVERIFY(!golfState(parlour).round);
        parlour.type("N");
        QVERIFY(parlour.shows("Hole 1 of 9"));
    }

    void aRoundIsResumedAndCountedAsOneGame()
    {
        const QTemporaryDir home;
        std::vector<int> scores;
        {
            Parlour parlour({}, home.path());
            parlour.start("golf", 1);
            setUp(parlour, {"Nine holes"});
            playGolfPerfectly(parlour);
            parlour.readResult();
            parlour.click("next");
            parlour.type("0S");
            QVERIFY(parlour.shows("Hole 2 of 9"));
            QVERIFY(parlour.shows("Scorecard of round"));
            scores = golfState(parlour).scores();
            parlour.settle();
        }
        Parlour parlour({.game = "golf"}, home.path());
        QCOMPARE(golfState(parlour).scores(), scores);
        QCOMPARE(golfState(parlour).seen.stockLeft, StockSize - 1);
        parlour.type("R");
        QVERIFY(parlour.shows("Start the whole round again?"));
        parlour.press(Qt::Key_Escape);
        for (int hole = 2; hole <= Round::Holes; ++hole) {
            playGolfPerfectly(parlour);
            QCOMPARE(parlour.misfits(), QStringList());
            parlour.readResult();
            if (hole < Round::Holes)
                parlour.press(Qt::Key_Return);
        }
        QVERIFY(parlour.shows("A winning round!"));
        const int underPar = -golfState(parlour).overPar();
        parlour.window.navigator().showProgress();
        parlour.settle();
        QVERIFY(parlour.shows("Wrap-around, rounds"));
        QVERIFY(parlour.shows(QString("%1 under par").arg(underPar)));
    }

    void skippingWhatIsCoveredChangesNoPixel()
    {
        for (const QString& theme : Theme::ids()) {
            for (const QSize size : {QSize(800, 560), QSize(1500, 1000)}) {
                Parlour parlour;
                parlour.preferences.set(settings::ThemeId, theme);
                parlour.window.resize(size);
                parlour.start("golf", WinnableDeal);
                parlour.type(m_win.first(5));
                const QImage picture = parlour.window.view().grab().toImage();
                for (QGraphicsItem* item : parlour.window.view().items()) {
                    if (auto* piece = dynamic_cast<Piece*>(item))
                        piece->setCover(nullptr);
                }
                QCOMPARE(parlour.window.view().grab().toImage(), picture);
            }
        }
    }

    void animationNeverDelaysInput()
    {
        Parlour parlour;
        parlour.preferences.set(settings::ReducedMotion, false);
        parlour.start("golf", WinnableDeal);
        parlour.type(m_win + "rr" + m_win); // the first R only brings up the result
        parlour.clock.run(1s);
        QVERIFY(golfState(parlour).isWon());
        QCOMPARE(parlour.cues.count({Cue::Kind::Win}), 2);

        // The cards land and cascade away, and then no timer runs.
        QVERIFY(parlour.stage().isCelebrating());
        parlour.clock.run(20s);
        QVERIFY(parlour.shows("You won!"));
        QVERIFY(parlour.clock.isIdle());
    }
};

QTEST_MAIN(GolfScreenTest)
#include "golf_test.moc"
