// SPDX-License-Identifier: MIT
// Start-up and Progress with 100,000 games in the history, against an empty one.
// It runs itself as the game, so that each start-up is a whole process from exec to first paint.
#include "app/catalog/load.h"
#include "app/launch/languages.h"
#include "app/progress/medals.h"
#include "app/screens/game_uis.h"
#include "app/storage/database.h"
#include "app/window/main_window.h"
#include "views/shell/screen_view.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTimer>
#include <QWindow>

#include <cstdio>

using namespace parlour;

namespace {

constexpr int GameCount = 100'000;
constexpr int RealGames = 100;
constexpr int Runs = 41;

/// Plays some games and copies their rows. All are of one kind, which is the slowest case.
void fillHistory(const QString& home, const QString& kind, const QJsonObject& details)
{
    const QString path = home + "/history.sqlite";
    const History history(path, {});
    for (int deal = 1; deal <= RealGames; ++deal) {
        const std::unique_ptr<Game> game = load::fromRecord({.game = kind,
                                                             .deal = DealNumber::from(deal),
                                                             .details = details,
                                                             .id = QString::number(deal)});
        while (!game->isOver())
            game->playAutomatically();
        history.add({.record = game->record(),
                     .summary = game->summary(),
                     .ended = QDateTime::currentDateTime(),
                     .accuracy = deal});
    }
    QList<NotedGame> noted;
    for (const StoredGame& game : history.gamesToNote(RealGames))
        noted.append({game.id, progress::Medals::notesOn(game)});
    history.note(noted);
    Database database(path);
    const QString copies =
        QString("WITH RECURSIVE copies(shift) AS (SELECT %1 UNION ALL SELECT shift + %1 "
                "FROM copies WHERE shift + %1 < %2) ")
            .arg(RealGames)
            .arg(GameCount);
    database.run(copies +
                 "INSERT INTO games SELECT number + shift, number + shift, game, rules, "
                 "deal, ended, outcome, score, helped, practice, record, daily, second_go, "
                 "starred, accuracy, course, noted, difficulty, teams FROM copies, games");
    database.run(copies + "INSERT INTO seats SELECT number + shift, seat, game, rules, name, won, "
                          "points FROM copies, seats");
    history.checkWritable(); // which works out the streaks, as the end of any game would
    if (history.tally(kind).played != GameCount)
        qFatal("The history was not filled");
}

/// Prints a line at the first paint, and then the milliseconds that Progress and its list take.
int runAsGame(const QString& home, const QString& kind)
{
    installTranslations();
    Storage storage({home, home});
    MainWindow window(storage, Clock::system());
    window.launch({.mute = true});
    while (!window.windowHandle()->isExposed())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    window.repaint();
    std::puts("painted");
    std::fflush(stdout);

    QEventLoop glance;
    QTimer::singleShot(400, &glance,
                       &QEventLoop::quit); // as a player would look at the home screen
    glance.exec();
    window.launcher().open(*catalog::ui(kind), Mode::Demonstration);
    const auto printTimeUntil = [&](const QString& pattern, const std::function<void()>& action) {
        const QRegularExpression text(pattern);
        QElapsedTimer timer;
        timer.start();
        action();
        while (window.view().presented()->stage().texts().filter(text).isEmpty())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        window.repaint();
        std::printf("%f\n", double(timer.nsecsElapsed()) / 1e6);
    };
    printTimeUntil("Played|will be shown", [&] { window.navigator().showProgress(); });
    printTimeUntil("Choose a game|will be listed",
                   [&] { window.view().presented()->runCommand("history"); });
    return 0;
}

struct Case {
    const char* name;
    QString kind;
    QTemporaryDir home = {};
    std::vector<double> startUp = {};
    std::vector<double> progress = {};
    std::vector<double> list = {};

    void measure()
    {
        QProcess game;
        QElapsedTimer timer;
        timer.start();
        game.start(QCoreApplication::applicationFilePath(), {home.path(), kind});
        if (!game.waitForReadyRead())
            qFatal("The game did not start");
        startUp.push_back(double(timer.nsecsElapsed()) / 1e6);
        if (!game.waitForFinished() || game.exitStatus() != QProcess::NormalExit)
            qFatal("The game did not finish");
        const QByteArrayList lines = game.readAll().split('\n');
        progress.push_back(lines.value(1).toDouble());
        list.push_back(lines.value(2).toDouble());
    }
};

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale::English);
    if (argc == 3)
        return runAsGame(argv[1], argv[2]);

    std::array cases = {Case{"empty", "golf"}, Case{"100,000 Golf deals", "golf"},
                        Case{"100,000 four-seat hands", "dominoes"}};
    fillHistory(cases[1].home.path(), "golf", {});
    fillHistory(cases[2].home.path(), "dominoes", {{"partners", true}});
    for (int run = 0; run < Runs; ++run) {
        for (Case& each : cases)
            each.measure(); // in turn, so that a change of load falls on all alike
    }
    std::printf("%-26s %14s %9s %14s %9s %10s\n", "history", "start-up (ms)", "ratio",
                "Progress (ms)", "worst", "list (ms)");
    for (const Case& each : cases) {
        std::printf("%-26s %14.1f %9.3f %14.1f %9.1f %10.1f\n", each.name, median(each.startUp),
                    median(each.startUp) / median(cases[0].startUp), median(each.progress),
                    std::ranges::max(each.progress), median(each.list));
    }
    return 0;
}
