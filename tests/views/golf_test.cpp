// SPDX-License-Identifier: MIT
#include "model/golf/deals.h"
#include "model/golf/solver.h"
#include "tests/support/golf_lines.h"
#include "tests/support/parlour.h"
#include "views/golf/screen.h"
#include "views/golf/setup_dialog.h"

#include <QComboBox>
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

    static const State& stateOf(const Parlour& parlour) { return parlour.game<GolfGame>().state(); }

    /// Presses a key whose answer takes thought, and waits for it.
    static void ask(Parlour& parlour, Qt::Key key)
    {
        parlour.press(key);
        parlour.clock.run(0ms);
    }

    static void playPerfectly(Parlour& parlour)
    {
        for (const Move& move : solve(stateOf(parlour)).line)
            parlour.type(move.toText());
    }

    /// Deal 1 can be won after the first five keys, and not after the sixth.
    static void loseDealOne(Parlour& parlour)
    {
        parlour.start("golf", 1);
        parlour.type("00515" + QString(15, '0') + "Y");
    }

    static void setUp(Parlour& parlour, const QStringList& choices)
    {
        parlour.press(Qt::Key_T);
        auto* dialog = parlour.window.findChildren<GolfSetupDialog*>().constLast();
        for (QComboBox* box : dialog->findChildren<QComboBox*>()) {
            for (const QString& choice : choices)
                box->setCurrentText(choice);
        }
        dialog->accept();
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

    void aRefusalNamesTheRuleThatDiffers()
    {
        Board board = Board::deal(DealNumber());
        std::swap(board.pile, board.columns[0][2]); // the king of hearts, and column 2 has an ace
        Parlour parlour;
        for (const auto& [rules, reason] :
             {std::pair("strict", "nothing goes on a king"),
              std::pair("queens-on-kings", "king and ace are not neighbours")}) {
            parlour.window.start({"golf", rules, {}, {{"board", board.toText()}}});
            parlour.type("2");
            QVERIFY(parlour.shows(reason));
        }
    }

    void theHintShowsARunAndCanBeFollowedToTheEnd()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        parlour.type("00");
        const Advice advice = advise(stateOf(parlour).seen);
        parlour.press(Qt::Key_H);
        QVERIFY(!parlour.shows("Caddie")); // the window does not wait for it
        parlour.clock.run(0ms);
        QVERIFY(parlour.shows(QString("chance to win: %1%").arg(qRound(100 * advice.chance))));
        QVERIFY(parlour.shows(QString("Play %1 cards, then turn").arg(advice.run.size())));
        QVERIFY(
            parlour.spoken.last().contains("Column 5: three of spades. Column 1: four of hearts"));
        QVERIFY(parlour.game().setup().helped);
        QCOMPARE(parlour.misfits(), QStringList());

        for (int presses = 0; presses < 100 && !parlour.game().isOver(); ++presses) {
            parlour.click("bar-hint");
            parlour.clock.run(0ms);
        }
        QVERIFY(parlour.game().isOver());
        QVERIFY(std::ranges::equal(parlour.game<GolfGame>().moves().subspan(2, advice.run.size()),
                                   advice.run));
    }

    void aHintGoesWhenThePlayerStraysOrMovesFirst()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        parlour.type("0H0");
        parlour.clock.run(0ms);
        QVERIFY(!parlour.shows("Caddie") && !parlour.game().setup().helped);
        ask(parlour, Qt::Key_H);
        parlour.type("5");
        QVERIFY(parlour.shows("Caddie"));
        parlour.type("0");
        QVERIFY(!parlour.shows("Caddie"));
    }

    void theLightIsOffUntilAskedForAndCountsAsHelp()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        parlour.type("00515");
        QVERIFY(!parlour.readable().contains("winnable") && !parlour.game().setup().helped);
        parlour.choose("Still-Winnable Light (Peeks at the Stock)");
        QVERIFY(parlour.shows("Still winnable") && parlour.game().setup().helped);
        parlour.type("000");
        QVERIFY(parlour.shows("Cannot be won") && parlour.spoken.contains("Cannot be won"));
        parlour.type("B");
        QCOMPARE(parlour.game().position(), 5);
        QVERIFY(parlour.shows("Still winnable"));
        parlour.type("NY");
        QVERIFY(parlour.game().setup().helped);
    }

    void goingBackNeedsAWinnablePosition()
    {
        const QString item = "Back to the Last Winnable Position (Peeks at the Stock)";
        Parlour parlour;
        loseDealOne(parlour);
        parlour.choose(item);
        QCOMPARE(parlour.game().position(), 5);
        QVERIFY(parlour.game().setup().helped);

        parlour.window.start({"golf", "strict", DealNumber::from(1)});
        parlour.type("0");
        parlour.choose(item);
        QCOMPARE(parlour.game().position(), 1);
        QVERIFY(parlour.shows("This deal could never be won"));
    }

    void theSolutionWinsButNotForThePlayer()
    {
        for (const QString& rules : ruleSetNames()) {
            Parlour parlour;
            parlour.window.start({"golf", rules, DealNumber::from(5)});
            parlour.type("00000000");
            parlour.choose("Show Me the Solution (Peeks at the Stock)");
            QVERIFY(parlour.shows("The solver sees the stock"));
            parlour.clock.run(60s);
            QVERIFY(stateOf(parlour).isWon());
            parlour.press(Qt::Key_Escape);
            QCOMPARE(parlour.window.table()->mode(), Mode::Play);
            QCOMPARE(parlour.game().length(), 8);
            QVERIFY(parlour.game().setup().helped && !parlour.game().setup().practice);
        }
    }

    void aReviewFindsTheLosingMoveAndRetriesFromThere()
    {
        Parlour parlour;
        loseDealOne(parlour);
        const Record lost = parlour.game().record();
        ask(parlour, Qt::Key_A);
        QVERIFY(parlour.shows("Lost at move 6"));
        QVERIFY(parlour.shows("Score 32, best possible −3"));
        QVERIFY(parlour.spoken.last().contains("Move 6: turned the stock"));
        QVERIFY(parlour.stage().pieces().contains("5C"));
        QCOMPARE(parlour.misfits(), QStringList());

        parlour.press(Qt::Key_Left);
        QVERIFY(parlour.spoken.last().contains("Move 5: played the five of clubs"));
        parlour.click(parlour.stage().targets().find("plot")->area.bottomRight());
        QVERIFY(parlour.shows("Move 20: gave up"));
        parlour.type("30");
        parlour.press(Qt::Key_Escape);
        QCOMPARE(parlour.game().record(), lost);
        QVERIFY(!lost.helped);

        ask(parlour, Qt::Key_A);
        parlour.press(Qt::Key_Return);
        QCOMPARE(parlour.game().position(), 5);
        QVERIFY(parlour.game().setup().helped);
        playPerfectly(parlour);
        QVERIFY(parlour.shows("You won!"));
    }

    void newGamesAreWinnableAndKeepTheChosenKind()
    {
        Parlour parlour;
        parlour.window.start({"golf", "strict", DealNumber::from(1)});
        for (int count = 0; count < 12; ++count) {
            parlour.type("N");
            QVERIFY(solve(stateOf(parlour)).isWinnable());
        }
        setUp(parlour, {"Queens on kings", "Hard"});
        for (int count = 0; count < 6; ++count) {
            QCOMPARE(parlour.game().setup().rules, "queens-on-kings");
            QCOMPARE(difficultyOf(stateOf(parlour)), DealChoice::Hard);
            QVERIFY(!parlour.game().setup().helped);
            parlour.type("N");
        }
        parlour.choose("Daily Deal");
        QCOMPARE(parlour.game().setup().deal, dailyDeal(QDate::currentDate()));
        QVERIFY(parlour.shows("Daily deal") && !parlour.game().setup().helped);
    }

    void aRoundIsResumedAndCountedAsOneGame()
    {
        const QTemporaryDir home;
        std::vector<int> scores;
        {
            Parlour parlour({}, home.path());
            parlour.start("golf", 1);
            setUp(parlour, {"A round of nine holes"});
            playPerfectly(parlour);
            parlour.click("next");
            parlour.type("0S");
            QVERIFY(parlour.shows("Hole 2 of 9") && parlour.shows("Scorecard of round"));
            scores = stateOf(parlour).scores();
            parlour.settle();
        }
        Parlour parlour({.game = "golf"}, home.path());
        QCOMPARE(stateOf(parlour).scores(), scores);
        QCOMPARE(stateOf(parlour).seen.stockLeft, StockSize - 1);
        parlour.type("R");
        QVERIFY(parlour.shows("Start the whole round again?"));
        parlour.press(Qt::Key_Escape);
        for (int hole = 2; hole <= Round::Holes; ++hole) {
            playPerfectly(parlour);
            QCOMPARE(parlour.misfits(), QStringList());
            if (hole < Round::Holes)
                parlour.press(Qt::Key_Return);
        }
        QVERIFY(parlour.shows("A winning round!"));
        const int total = stateOf(parlour).total();
        parlour.window.showStatistics();
        parlour.settle();
        QVERIFY(parlour.shows("Wrap-around, rounds"));
        QVERIFY(parlour.shows("Total " + QString::number(total).replace('-', u'−')));
    }

    void everyPanelFitsTheSmallestWindow_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("theme");
        QTest::newRow("German") << "de"
                                << "1984";
        QTest::newRow("Spanish") << "es"
                                 << "1984";
        QTest::newRow("French") << "fr"
                                << "1984";
        QTest::newRow("English") << "en"
                                 << "contrast";
    }

    void everyPanelFitsTheSmallestWindow()
    {
        QFETCH(QString, language);
        QFETCH(QString, theme);
        Parlour parlour({.language = language});
        parlour.preferences.set(settings::ThemeId, theme);
        parlour.preferences.set(WinnableLight, true);
        QStringList misfits;
        const auto look = [&] {
            parlour.window.view().presented()->resize(Screen::SmallestSize);
            misfits << parlour.misfits();
        };
        parlour.start("golf", 1, {{"holes", Round::Holes}});
        parlour.type("00");
        ask(parlour, Qt::Key_H);
        for (const QChar key : "CC515" + QString(15, '0') + "Y") {
            look();
            parlour.type(key);
        }
        look();
        ask(parlour, Qt::Key_A);
        parlour.press(Qt::Key_Home);
        for (int move = 0; move < parlour.game().position(); ++move) {
            look();
            parlour.press(Qt::Key_Right);
        }
        parlour.window.takeUp(parlour.game<GolfGame>().solution(), Mode::Replay);
        look();
        loseDealOne(parlour);
        look();
        QCOMPARE(misfits, QStringList());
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
