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

/// Each frame's processor time, in milliseconds.
struct Times {
    std::vector<double> windowThread;
    /// Qt hands some large fills to threads of its own.
    std::vector<double> allThreads;
};

struct Frames {
    Times deal;
    Times play;
    Times win;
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

    void runWhileMoving(Times& times)
    {
        while (m_parlour.gameScreen()->animator().isRunning())
            runFrame(times);
    }

    /// A frame in which nothing is painted is left out, since it would flatter the figures.
    void runFrame(Times& times)
    {
        m_hasPainted = false;
        const double before = test::threadMilliseconds();
        const double allBefore = test::processMilliseconds();
        m_parlour.clock.run(FrameTime);
        for (int pass = 0; pass < 3 && !m_hasPainted; ++pass) // scene, then view, then window
            QCoreApplication::processEvents();
        if (m_hasPainted) {
            times.windowThread.push_back(test::threadMilliseconds() - before);
            times.allThreads.push_back(test::processMilliseconds() - allBefore);
        }
        m_hasCelebrated |= m_parlour.stage().isCelebrating();
    }

    Frames m_frames;
    bool m_hasPainted = false;
    bool m_hasCelebrated = false;
    test::Parlour m_parlour;
};

double percentile(std::vector<double> times, std::size_t percent)
{
    std::ranges::sort(times);
    return times[times.size() * percent / 100];
}

/// Returns whether the target is met.
bool report(const QString& what, const Times& times, double target)
{
    if (times.windowThread.empty()) {
        std::printf("%-25s no frames\n", qPrintable(what));
        return false;
    }
    const double slow = percentile(times.windowThread, 99);
    std::printf(
        "%-25s %5zu frames: median %5.2f ms, 99th percentile %5.2f ms (all threads %5.2f)%s\n",
        qPrintable(what), times.windowThread.size(), percentile(times.windowThread, 50), slow,
        percentile(times.allThreads, 99), slow < target ? "" : " TOO SLOW");
    return slow < target;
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
            if (QLatin1String(id) != "jacks") // which has no deal
                isQuick &= report(name + "deal", bench.frames().deal, target);
            isQuick &= report(name + "play", bench.frames().play, target);
            isQuick &= report(name + "win", bench.frames().win, target);
        }
    }
    return isQuick ? 0 : 1;
}
