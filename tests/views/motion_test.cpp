// SPDX-License-Identifier: MIT
#include "model/core/random.h"
#include "tests/support/won_games.h"
#include "views/stage/stacking.h"
#include "views/table/result_layer.h"

#include <QBackingStore>
#include <QSignalSpy>
#include <QTest>
#include <QTimer>

#include <numeric>

using namespace parlour;
using namespace std::chrono_literals;
using test::Parlour;

namespace {

constexpr auto Frame = 16ms;
constexpr auto LongerThanAnyMotion = 20s;

/// The window with motion on, and a game that the human is going to win.
class Winner : public Parlour
{
public:
    explicit Winner(const QString& id, bool isReduced = false) : m_won(test::wonGame(id))
    {
        preferences.set(settings::ReducedMotion, isReduced);
        window.launcher().start(m_won.restarted());
    }

    bool isMoving() const { return gameScreen()->animator().isRunning(); }
    bool showsResult() const { return gameScreen()->layers().find<ResultLayer>()->isRevealed(); }
    QImage picture() { return window.view().grab().toImage(); }

    /// For whichever seat has the turn.
    void playNextMove() const { game().playText(m_won.moves[game().position()]); }
    void playAllButLastMove()
    {
        while (game().position() < m_won.moves.size() - 1)
            playNextMove();
        gameScreen()->settle();
    }
    void runUntilLanded()
    {
        for (int frame = 0; frame < 500 && stage().isLanding(); ++frame)
            clock.run(Frame);
    }

    /// Whether no timer runs, on the clock or in the window, and nothing is being redrawn.
    bool isAtRest()
    {
        settle();
        const QSignalSpy refreshes(gameScreen(), &Screen::refreshed);
        const bool wasIdle = clock.isIdle();
        clock.run(1s);
        return wasIdle && refreshes.isEmpty() && !isMoving() &&
               std::ranges::none_of(window.view().findChildren<QTimer*>(), &QTimer::isActive);
    }

private:
    Record m_won;
};

bool isRising(const std::vector<double>& heights)
{
    return std::ranges::adjacent_find(heights, std::greater_equal()) == heights.end();
}

void addGames()
{
    QTest::addColumn<QString>("id");
    for (const char* id : {"golf", "dominoes", "jacks"})
        QTest::newRow(id) << id;
}

} // namespace

class MotionTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingIsCelebratedOverAPage()
    {
        Winner winner("golf");
        winner.playAllButLastMove();
        winner.playNextMove();
        winner.choose("Rules and Keys");
        QVERIFY(!winner.stage().isCelebrating());
        winner.press(Qt::Key_Escape);
        QVERIFY(winner.showsResult());
    }

    void aWinIsCelebratedAfterItsMoveAndBeforeItsResult_data() { addGames(); }
    void aWinIsCelebratedAfterItsMoveAndBeforeItsResult()
    {
        QFETCH(const QString, id);
        Winner winner(id);
        winner.playAllButLastMove();
        winner.playNextMove();
        QVERIFY(winner.stage().isLanding());
        QVERIFY(!winner.cues.contains({Cue::Kind::Win}));
        winner.runUntilLanded();
        QVERIFY(winner.stage().isCelebrating());
        QCOMPARE(winner.cues.count({Cue::Kind::Win}), 1);
        for (int moment = 0; moment < 3; ++moment) {
            const QImage before = winner.picture();
            winner.clock.run(450ms);
            QVERIFY(winner.picture() != before);
            QVERIFY(!winner.showsResult());
        }
        winner.clock.run(LongerThanAnyMotion);
        QVERIFY(winner.showsResult());
        QVERIFY(!winner.stage().isCelebrating());
    }

    void aKeyEndsTheCelebrationAndLeavesTheResult_data() { addGames(); }
    void aKeyEndsTheCelebrationAndLeavesTheResult()
    {
        QFETCH(const QString, id);
        Winner winner(id);
        winner.playAllButLastMove();
        winner.playNextMove();
        winner.runUntilLanded();
        winner.clock.run(1s);
        winner.press(Qt::Key_Return);
        QVERIFY(!winner.stage().isCelebrating());
        QVERIFY(winner.showsResult());
        winner.press(Qt::Key_Return);
        QVERIFY(winner.showsResult());
    }

    void noTimerRunsAtRest_data() { addGames(); }
    void noTimerRunsAtRest()
    {
        QFETCH(const QString, id);
        Winner winner(id);
        winner.clock.run(LongerThanAnyMotion);
        QVERIFY(winner.isAtRest());
        winner.playNextMove();
        QVERIFY(winner.isMoving());
        winner.clock.run(LongerThanAnyMotion);
        QVERIFY(winner.isAtRest());
        winner.playAllButLastMove();
        winner.playNextMove();
        winner.clock.run(LongerThanAnyMotion);
        QVERIFY(winner.game().isOver());
        // The game's medals and accuracy go to the history once, by a few trips to the disk.
        for (int trip = 0; trip < 20; ++trip) {
            winner.settle();
            winner.clock.run(1s);
        }
        QVERIFY(winner.isAtRest());
    }

    void reducedMotionTurnsEverythingOff_data() { addGames(); }
    void reducedMotionTurnsEverythingOff()
    {
        QFETCH(const QString, id);
        Winner winner(id, true);
        while (!winner.game().isOver()) {
            QVERIFY(!winner.isMoving());
            winner.playNextMove();
        }
        QVERIFY(!winner.isMoving() && !winner.stage().isCelebrating());
        QVERIFY(winner.showsResult());
        QCOMPARE(winner.cues.count({Cue::Kind::Win}), 1);
        winner.settle();
        const QImage atOnce = winner.picture();
        winner.clock.run(LongerThanAnyMotion);
        QCOMPARE(winner.picture(), atOnce);
    }

    void reducingMotionEndsACelebration_data() { addGames(); }
    void reducingMotionEndsACelebration()
    {
        QFETCH(const QString, id);
        Winner winner(id);
        winner.playAllButLastMove();
        winner.playNextMove();
        winner.runUntilLanded();
        winner.preferences.set(settings::ReducedMotion, true);
        QVERIFY(!winner.isMoving() && !winner.stage().isCelebrating());
        QVERIFY(winner.showsResult());
    }

    void framesLeaveWhatAFullRepaintWould_data() { addGames(); }
    void framesLeaveWhatAFullRepaintWould()
    {
        QFETCH(const QString, id);
        Winner winner(id);
        winner.window.resize(1280, 720);
        const auto onScreen = [&] {
            for (int pass = 0; pass < 3; ++pass) // scene, then view, then window
                QCoreApplication::processEvents();
            return static_cast<QImage*>(winner.window.backingStore()->paintDevice())->copy();
        };
        for (int moment = 0; moment < 12; ++moment) {
            if (moment == 8)
                winner.playAllButLastMove();
            if (moment >= 3 && moment <= 8)
                winner.playNextMove();
            winner.settle();
            for (int frame = 0; frame < 4; ++frame) {
                onScreen();
                winner.clock.run(3 * Frame);
            }
            const QImage patched = onScreen();
            winner.window.view().viewport()->repaint();
            QCOMPARE(patched, onScreen());
        }
    }

    void oneItemMovingInTheStackLeavesTheOthersAlone()
    {
        const std::vector<double> first = restacked(std::vector(50, 0.0), 0, 100);
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<double> before = first;
            const int from = random.below(50);
            before.erase(before.begin() + from);
            before.insert(before.begin() + random.below(50), first[from]);
            const std::vector<double> after = restacked(before, 0, 100);
            QVERIFY(isRising(after));
            QCOMPARE_GE(std::inner_product(after.begin(), after.end(), before.begin(), 0,
                                           std::plus(), std::equal_to()),
                        49);
        }
    }

    void thereIsAlwaysRoomInTheStack()
    {
        std::vector<double> heights = {50};
        for (int count = 0; count < 200; ++count) {
            heights.insert(heights.begin() + 1, 0);
            heights = restacked(heights, 0, 100);
            QVERIFY(isRising(heights));
            QVERIFY(heights.front() > 0 && heights.back() < 100);
        }
    }

    void twoQuickEntersLeaveTheResult_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("isReduced");
        for (const char* file : {"last-card", "last-tile"}) {
            QTest::addRow("%s", file) << file << false;
            QTest::addRow("%s, reduced motion", file) << file << true;
        }
    }

    void twoQuickEntersLeaveTheResult()
    {
        QFETCH(const QString, file);
        QFETCH(const bool, isReduced);
        Parlour parlour;
        parlour.preferences.set(settings::ReducedMotion, isReduced);
        const Record record =
            load::openFile(PARLOUR_FIXTURES "/" + file + ".parlour").game->record();
        parlour.window.launcher().start(record);
        parlour.clock.run(LongerThanAnyMotion);
        // Enter may have to choose the piece first, and an arrow to find it.
        const auto hasMoved = [&] { return parlour.game().position() > record.moves.size(); };
        for (int place = 0; place < 8 && !hasMoved(); ++place) {
            for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Return, Qt::Key_Right}) {
                if (!hasMoved())
                    parlour.press(key);
            }
        }
        parlour.clock.run(150ms);
        parlour.press(Qt::Key_Return);
        parlour.clock.run(LongerThanAnyMotion);
        QCOMPARE(parlour.game().position(), record.moves.size() + 1);
        QVERIFY(parlour.gameScreen()->layers().find<ResultLayer>()->isRevealed());
    }
};

QTEST_MAIN(MotionTest)
#include "motion_test.moc"
