// SPDX-License-Identifier: MIT
// Plays won games with all motion on, and times each frame: the step of everything that moves, and
// the painting of what that changed. Exits with 1 if a 99th percentile misses its target.
#include "model/jacks/game.h"
#include "tests/bench/thread_time.h"
#include "tests/support/won_games.h"

#include <QApplication>
#include <QTest>

#include <algorithm>
#include <cstdio>

using namespace parlour;
using namespace std::chrono_literals;

namespace {

constexpr auto FrameTime = 16ms;

/// In milliseconds, for each part of a game.
struct Frames {
    std::vector<double> deal;
    std::vector<double> play;
    std::vector<double> win;
};

class Bench : public QObject
{
public:
    explicit Bench(QSize size)
    {
        m_parlour.preferences.set(settings::ReducedMotion, false);
        m_parlour.clock.useThreads(); // as in the game, where no frame waits for a thought
        m_parlour.window.resize(size);
        m_parlour.window.view().viewport()->installEventFilter(this);
    }

    const Frames& frames() const { return m_frames; }

    void play(const Record& won)
    {
        m_parlour.window.launcher().start(won.restarted());
        QTest::qWait(100); // for the table's first picture, which is no animation
        runWhileMoving(m_frames.deal);
        while (!m_parlour.game().isOver()) {
            if (m_parlour.game().isRealTime())
                steerJacks();
            else if (m_parlour.session().isHumansTurn())
                move(won.moves.value(m_parlour.game().position()));
            else
                runFrame(m_frames.play);
        }
        runWhileMoving(m_frames.win);
        if (!std::exchange(m_hasCelebrated, false))
            qFatal("The game was not celebrated");
    }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_hasPainted |= event->type() == QEvent::Paint;
        return false;
    }

    void move(const QString& text)
    {
        if (m_parlour.session().playText(text))
            qFatal("The game has left its record");
        if (!m_parlour.game().isRealTime() && !m_parlour.game().isOver())
            runWhileMoving(m_frames.play);
    }

    /// Takes the shortest route on the keypad, and waits for the ball.
    void steerJacks()
    {
        constexpr int FramesInStep = 7;
        for (const QPoint step : m_parlour.game<jacks::JacksGame>().state().parRoute()) {
            QTest::keyClick(&m_parlour.window.view(), digitKey(5 + step.x() - 3 * step.y()),
                            Qt::KeypadModifier);
            for (int frame = 0; frame < FramesInStep; ++frame)
                runFrame(m_frames.play);
        }
        while (m_parlour.game().isRealTime())
            runFrame(m_frames.play);
        if (!m_parlour.game().isOver())
            runWhileMoving(m_frames.play);
    }

    void runWhileMoving(std::vector<double>& times)
    {
        while (m_parlour.gameScreen()->animator().isRunning())
            runFrame(times);
    }

    /// A frame in which nothing is painted is left out, since it would flatter the figures.
    void runFrame(std::vector<double>& times)
    {
        m_hasPainted = false;
        const double before = test::threadMilliseconds();
        m_parlour.clock.run(FrameTime);
        for (int pass = 0; pass < 3 && !m_hasPainted; ++pass) // scene, then view, then window
            QCoreApplication::processEvents();
        if (m_hasPainted)
            times.push_back(test::threadMilliseconds() - before);
        m_hasCelebrated |= m_parlour.stage().isCelebrating();
    }

    Frames m_frames;
    bool m_hasPainted = false;
    bool m_hasCelebrated = false;
    test::Parlour m_parlour;
};

/// Returns whether the target is met.
bool report(const QString& what, std::vector<double> times, double target)
{
    if (times.empty())
        return true;
    std::ranges::sort(times);
    const double percentile = times[times.size() * 99 / 100];
    std::printf("%-26s %5zu frames: median %5.2f ms, 99th percentile %5.2f ms, worst %5.2f ms%s\n",
                qPrintable(what), times.size(), times[times.size() / 2], percentile, times.back(),
                percentile < target ? "" : "  TOO SLOW");
    return percentile < target;
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    const int games = std::max(1, QApplication::arguments().value(1, "3").toInt());
    bool isQuick = true;
    for (const auto& [size, target] : {std::pair{QSize(1920, 1080), 8.0}, {{3840, 2160}, 16.0}}) {
        for (const char* id : {"golf", "dominoes", "jacks"}) {
            Bench bench(size);
            for (int game = 0; game < games; ++game)
                bench.play(test::wonGame(id, 1 + 100 * game));
            const QString name = QString("%1x%2 %3, ").arg(size.width()).arg(size.height()).arg(id);
            isQuick &= report(name + "deal", bench.frames().deal, target);
            isQuick &= report(name + "play", bench.frames().play, target);
            isQuick &= report(name + "win", bench.frames().win, target);
        }
    }
    return isQuick ? 0 : 1;
}
