// SPDX-License-Identifier: MIT
// Plays ladders by keyboard and a lap of Fancies by clicks in a 1920x1080 window, with every effect
// on. A frame is the game's tick, the new description of the scene, and the painting.
#include "model/jacks/game.h"
#include "tests/bench/thread_time.h"
#include "tests/support/jacks_ladder.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include <algorithm>
#include <cstdio>

using namespace parlour;
using namespace std::chrono_literals;

namespace {

constexpr int Ladders = 2;
constexpr auto FrameTime = 16ms;

class Bench : public QObject
{
public:
    Bench()
    {
        m_parlour.preferences.set(settings::ReducedMotion, false);
        m_parlour.window.resize(1920, 1080);
        m_parlour.window.view().viewport()->installEventFilter(this);
    }

    bool playLadder(int deal)
    {
        m_parlour.start("jacks", deal);
        QTest::qWait(200);
        for (int level = 1; level <= jacks::TopLevel; ++level) {
            m_parlour.press(Qt::Key_Space);
            runFrames(48);
            m_parlour.press(Qt::Key_Space);
            runFrames(4);
            for (const QPoint step : state().parRoute())
                tap(step);
            while (!state().outcome)
                runFrames(1);
            runFrames(44);
        }
        runFrames(180); // the rest of the fountain
        return state().isOver();
    }

    bool playLapOfFancies(int deal)
    {
        m_parlour.window.launcher().start(jacks::Setup{{jacks::RuleSet::Fancies}}.appliedTo(
            {.game = "jacks", .deal = DealNumber::from(deal)}));
        QTest::qWait(200);
        while (state().catches < jacks::BouncesPerLap && !state().isOver()) {
            m_parlour.press(Qt::Key_Space);
            runFrames(60);
            m_parlour.press(Qt::Key_Space);
            clickEachStop();
            while (!state().outcome)
                runFrames(1);
            runFrames(64);
        }
        return !state().isOver();
    }

    /// Of the frames since the last report.
    void report(const char* game)
    {
        std::printf("%s: %zu frames at %dx%d\n", game, m_cpu.size(), m_parlour.window.width(),
                    m_parlour.window.height());
        for (auto [name, times] : {std::pair{"cpu ", m_cpu}, std::pair{"wall", m_wall}}) {
            std::ranges::sort(times);
            std::printf("%s median %.2f ms, 99th percentile %.2f ms, slowest %.2f ms\n", name,
                        times[times.size() / 2], times[times.size() * 99 / 100], times.back());
        }
        if (m_inputs > 0)
            std::printf("%d inputs; the slowest showed in frame %d\n", m_inputs, m_slowestInput);
        std::fflush(stdout);
        m_cpu.clear();
        m_wall.clear();
        m_inputs = 0;
    }

private:
    const jacks::State& state() const { return m_parlour.state(); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint) {
            m_hasPainted = true;
            m_paintedHand = m_parlour.stage().pieces().value("hand");
        }
        return false;
    }

    void runFrames(int count)
    {
        for (int frame = 0; frame < count; ++frame) {
            QElapsedTimer wall;
            wall.start();
            const double before = test::threadMilliseconds();
            m_parlour.clock.run(FrameTime);
            m_hasPainted = false;
            for (int pass = 0; pass < 3 && !m_hasPainted; ++pass) // scene, then view, then window
                QCoreApplication::processEvents();
            m_cpu.push_back(test::threadMilliseconds() - before);
            m_wall.push_back(double(wall.nsecsElapsed()) / 1e6);
            QTest::qSleep(std::max(1, int(FrameTime.count() - wall.elapsed())));
        }
    }

    /// Queues the places at which the shortest route gains something.
    void clickEachStop()
    {
        jacks::Errand errand = state().errand();
        for (const QPoint step : state().parRoute()) {
            const jacks::Cell cell = errand.hand + step;
            if (errand.wants(cell))
                m_parlour.click(m_parlour.placeOfCell(cell));
            errand = errand.after(cell);
        }
    }

    /// One step, and the frames until the hand is painted further that way.
    void tap(QPoint step)
    {
        const Qt::Key key = digitKey(5 + step.x() - 3 * step.y());
        const QPoint from = m_paintedHand.center();
        QTest::keyPress(&m_parlour.window.view(), key, Qt::KeypadModifier);
        int shown = 0;
        for (int frame = 1; frame <= 7; ++frame) {
            runFrames(1);
            if (shown == 0 && QPoint::dotProduct(m_paintedHand.center() - from, step) > 0)
                shown = frame;
        }
        QTest::keyRelease(&m_parlour.window.view(), key, Qt::KeypadModifier);
        ++m_inputs;
        m_slowestInput = std::max(m_slowestInput, shown == 0 ? 8 : shown);
    }

    bool m_hasPainted = false;
    QRect m_paintedHand;
    std::vector<double> m_cpu;
    std::vector<double> m_wall;
    int m_inputs = 0;
    int m_slowestInput = 0;
    jacks::Ladder m_parlour;
};

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    Bench bench;
    if (!bench.playLapOfFancies(1)) {
        std::fputs("The lap was not finished\n", stderr);
        return 1;
    }
    bench.report("Fancies");
    for (int deal = 1; deal <= Ladders; ++deal) {
        if (!bench.playLadder(deal)) {
            std::fputs("The ladder was not finished\n", stderr);
            return 1;
        }
    }
    bench.report("Ladder");
    return 0;
}
