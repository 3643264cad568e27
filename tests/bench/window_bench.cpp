// SPDX-License-Identifier: MIT
// Times a key to the changed picture, with the autosave on, a full repaint at 3840×2160, and the
// coach.
#include "app/catalog/catalog.h"
#include "tests/support/parlour.h"
#include "tests/support/plain_play.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>
#include <QThread>

#include <cstdio>

using namespace parlour;
using namespace std::chrono_literals;
using test::Parlour;

namespace {

class PaintCounter : public QObject
{
public:
    int count = 0;

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

void report(const QString& what, std::vector<double> times)
{
    std::ranges::sort(times);
    std::printf("%-44s %5zu times: median %5.2f ms, 99th percentile %5.2f ms, worst %5.2f ms\n",
                qPrintable(what), times.size(), times[times.size() / 2],
                times[times.size() * 99 / 100], times.back());
}

double milliseconds(const QElapsedTimer& timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

/// Goes round the keys that the games share, and counts the presses that made a move.
void timeKeys(const QString& game)
{
    constexpr std::size_t Moves = 500;
    constexpr std::array Keys = {Qt::Key_Right, Qt::Key_Return, Qt::Key_Return};
    Parlour parlour;
    parlour.preferences.set(settings::ReducedMotion, false);
    PaintCounter paints;
    parlour.window.view().viewport()->installEventFilter(&paints);
    std::vector<double> times;
    for (int press = 0, deal = 1; times.size() < Moves; ++press) {
        if (!parlour.gameOnScreen() || parlour.game().isOver() || press % 600 == 0)
            parlour.start(game, deal++);
        parlour.clock.run(3s);
        QCoreApplication::processEvents();
        const Game* playing = parlour.gameOnScreen();
        const int position = playing->position();
        const int painted = paints.count;
        if (playing->isOver())
            continue;

        QElapsedTimer timer;
        timer.start();
        parlour.press(Keys[press % Keys.size()]);
        if (parlour.gameOnScreen() != playing || playing->position() == position)
            continue;
        while (paints.count == painted)
            QCoreApplication::processEvents();
        times.push_back(milliseconds(timer));
        QTest::qWait(20); // faster than any hand
    }
    report(game + ", key to picture", times);
}

void timeRepaints(const QString& game)
{
    Parlour parlour;
    parlour.window.resize(3840, 2160);
    parlour.start(game, 1);
    parlour.clock.run(3s);
    QTest::qWait(300);
    std::vector<double> times;
    for (int repaint = 0; repaint < 200; ++repaint) {
        QElapsedTimer timer;
        timer.start();
        parlour.window.view().viewport()->repaint();
        times.push_back(milliseconds(timer));
    }
    const QSize size = parlour.window.size();
    report(QString("%1, repaint at %2x%3").arg(game).arg(size.width()).arg(size.height()), times);
}

/// From the key to the panel's first picture, and then each turn of the event loop that paints
/// while the panel fills in.
void timeCoach(const QString& game)
{
    Parlour parlour;
    parlour.window.resize(1280, 720);
    parlour.clock.useThreads();
    PaintCounter paints;
    parlour.window.view().viewport()->installEventFilter(&paints);
    std::vector<double> openings;
    std::vector<double> updates;
    for (int deal = 1; deal <= 20; ++deal) {
        parlour.start(game, deal);
        test::playOut(parlour.game());
        parlour.readResult();
        parlour.settle();

        QElapsedTimer timer;
        timer.start();
        int painted = paints.count;
        parlour.press(Qt::Key_C);
        while (paints.count == painted)
            QCoreApplication::processEvents();
        if (!parlour.session().isReview())
            qFatal("The coach did not open");
        openings.push_back(milliseconds(timer));
        while (parlour.shows("Checking")) {
            QThread::msleep(2);
            painted = paints.count;
            timer.start();
            QCoreApplication::processEvents();
            if (paints.count > painted)
                updates.push_back(milliseconds(timer));
        }
    }
    report(game + ", the coach opens", openings);
    if (!updates.empty())
        report(game + ", the coach fills in", updates);
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    for (const QString& game : catalog::ids()) {
        timeKeys(game);
        timeRepaints(game);
        timeCoach(game);
    }
    return 0;
}
