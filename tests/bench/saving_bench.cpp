// SPDX-License-Identifier: MIT
// What saving costs the player: `ladder` compares a flight in a new game of Jacks with one in a
// very long game, and `slow-disk` times frames while every flush takes a second.
#include "app/catalog/load.h"
#include "model/jacks/game.h"
#include "tests/bench/thread_time.h"
#include "tests/support/faulty_disk.h"
#include "tests/support/parlour.h"
#include "tests/support/plain_play.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include <cstdio>
#include <ctime>

using namespace parlour;
using namespace std::chrono_literals;

namespace {

constexpr auto FrameTime = 16ms;
/// Four seconds, with every jack out of the hand's way.
constexpr auto FarThrow = "throw 0,0 1,0 2,0 3,0 4,0 5,0 6,0 ball 14,7 step 10 flight 360";

void runFrame(test::Parlour& parlour)
{
    parlour.clock.run(FrameTime);
    for (int pass = 0; pass < 3; ++pass) // scene, then view, then window
        QCoreApplication::processEvents();
}

/// One frame of a game of Jacks in which the hand goes to and fro, and so misses every ball.
void flail(test::Parlour& parlour, int frame)
{
    const jacks::State& state = parlour.game<jacks::JacksGame>().state();
    if (state.phase == jacks::Phase::Ready)
        parlour.game().playText(FarThrow);
    else if (state.phase == jacks::Phase::Thrown)
        parlour.press(Qt::Key_Space);
    else if (frame % 8 == 0)
        parlour.press(state.steps % 2 == 0 ? Qt::Key_Left : Qt::Key_Right);
}

/// Milliseconds of processor time.
struct Cost {
    double all = 0;
    double offThread = 0; ///< the part that was not the window's
};

/// From one throw until its miss is on the disk.
Cost timeFlight(test::Parlour& parlour)
{
    const auto misses = [&] { return parlour.game<jacks::JacksGame>().state().player().misses; };
    const std::clock_t start = std::clock();
    const double threadStart = test::threadMilliseconds();
    for (int frame = 0, before = misses(); misses() == before; ++frame) {
        flail(parlour, frame);
        runFrame(parlour);
        if (frame == 0)
            parlour.settle(); // as in real time, where no save is overtaken by the next
    }
    parlour.settle();
    if (parlour.game<jacks::JacksGame>().state().steps < 25)
        qFatal("The hand did not move");
    const double all = 1e3 * double(std::clock() - start) / CLOCKS_PER_SEC;
    return {all, all - (test::threadMilliseconds() - threadStart)};
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

int ladder()
{
    constexpr int Runs = 11;
    constexpr int Flights = 4;
    // After 1,600 misses the record is as long as it ever gets.
    constexpr std::array Misses = {0, 1600, 6000};
    std::array<std::vector<double>, Misses.size()> times;
    std::array<std::vector<double>, Misses.size()> saving;
    for (int run = 0; run < Runs; ++run) {
        // In turn, so that a change of load falls on all alike.
        for (std::size_t index = 0; index < Misses.size(); ++index) {
            Record record{"jacks", "ladder", DealNumber::from(1), {{"pace", "standard"}}};
            record.id = Record::newId();
            for (int miss = 0; miss < Misses[index]; ++miss)
                record.moves += {FarThrow, "bounce", "360 wait"};
            const QTemporaryDir home;
            writeFile(test::Parlour::foldersIn(home.path()).data + "/current/jacks.parlour",
                      record.toFile());
            test::Parlour parlour({.game = "jacks"}, home.path());
            parlour.settle();
            for (int flight = 0; flight < Flights; ++flight) {
                const Cost cost = timeFlight(parlour);
                times[index].push_back(cost.all);
                saving[index].push_back(cost.offThread);
            }
        }
    }
    std::printf("%13s %12s %7s %12s\n", "missed throws", "flight (ms)", "ratio", "saving (ms)");
    for (std::size_t index = 0; index < Misses.size(); ++index) {
        std::printf("%13d %12.1f %7.2f %12.1f\n", Misses[index], median(times[index]),
                    median(times[index]) / median(times[0]), median(saving[index]));
    }
    return 0;
}

/// Ten seconds of each game in real time. Golf and Dominoes move ten times a second, and so end
/// several times; Jacks is replaced once.
void timeFrames(std::chrono::milliseconds flushTime)
{
    std::atomic<int> flushes = 0;
    std::atomic<bool> isPlaying = true;
    test::faulty_disk::beforeFlush = [&] {
        if (isPlaying) {
            ++flushes;
            QThread::msleep(flushTime.count());
        }
    };
    std::vector<double> times;
    double longestWait = 0;
    test::Parlour parlour;
    int deal = 1;
    for (const QString& game : catalog::ids()) {
        for (int frame = 0; frame < 600; ++frame) {
            QElapsedTimer wall;
            wall.start();
            const double threadStart = test::threadMilliseconds();
            if (frame % 400 == 0 || parlour.game().isOver())
                parlour.start(game, deal++);
            else if (game == u"jacks")
                flail(parlour, frame);
            else if (frame % 6 == 0)
                test::playOneMove(parlour.game());
            runFrame(parlour);
            const double time = double(wall.nsecsElapsed()) / 1e6;
            longestWait = std::max(longestWait, time - (test::threadMilliseconds() - threadStart));
            if (frame > 0) // the first of each game draws its art
                times.push_back(time);
            QTest::qSleep(std::max(1, int(FrameTime.count() - wall.elapsed())));
        }
    }
    isPlaying = false;
    std::printf("%10d %8d %7zu %12.2f %13.2f %5td %18.2f\n", int(flushTime.count()), flushes.load(),
                times.size(), median(times), std::ranges::max(times),
                std::ranges::count_if(times, [](double time) { return time > FrameTime.count(); }),
                longestWait);
}

int slowDisk()
{
    std::puts("flush (ms)  flushes  frames  median (ms)  slowest (ms)  late  longest wait (ms)");
    timeFrames(0ms);
    timeFrames(1000ms);
    return 0;
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    const QString what = QApplication::arguments().value(1);
    if (what == u"ladder")
        return ladder();
    if (what == u"slow-disk")
        return slowDisk();
    std::fputs("Usage: saving_bench ladder|slow-disk\n", stderr);
    return 2;
}
