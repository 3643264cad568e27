// SPDX-License-Identifier: MIT
#include "app/progress/trend.h"
#include "model/core/random.h"
#include "tests/storage/home.h"
#include "tests/storage/samples.h"
#include "tests/support/won_games.h"

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;
using progress::Trend;

/// Progress and the news on a result, through the window.
class ProgressTest : public QObject
{
    Q_OBJECT

    static void finishNotes(Parlour& parlour)
    {
        do {
            parlour.settle();
            parlour.clock.run(0s);
        } while (parlour.window.navigator().scribe().isBusy());
        parlour.settle();
    }

    static void clickAndSettle(Parlour& parlour, const QString& target)
    {
        parlour.click(target);
        parlour.settle();
    }

    static void search(Parlour& parlour, const QString& text)
    {
        parlour.type("f");
        parlour.enter(text);
        parlour.settle(); // for the names
        parlour.settle();
    }

    /// Golf deals 1 to `count`, each lost by turning the whole stock, which the coach has seen.
    static void addLosses(const Home& home, int count)
    {
        QList<HistoryEntry> entries;
        for (int deal = 1; deal <= count; ++deal) {
            const auto game = load::fromRecord(
                {.game = "golf", .deal = DealNumber::from(deal), .id = Record::newId()});
            while (!game->isOver())
                game->playText("0");
            entries << entryOf(game->record(), 86'400LL * deal);
            entries.last().accuracy = 50;
        }
        home.history().merge(entries);
    }

    static void addHand(const Home& home, int deal, const QJsonObject& details)
    {
        const auto game = load::fromRecord(
            {"dominoes", {}, DealNumber::from(deal), details, {}, {}, Record::newId()});
        playOut(*game);
        HistoryEntry entry = entryOf(game->record());
        entry.accuracy = 50;
        home.history().add(entry);
    }

private slots:
    void aTrendIsNotLuck()
    {
        int verdicts = 0;
        for (int run = 0; run < 200; ++run) {
            Random random(DealNumber(), Random::Stream::Player, run);
            Trend steady;
            Trend falling{.points = {}, .isLowBest = true};
            for (int game = 0; game < 60; ++game) {
                steady.points.append({{}, double(random.below(20))});
                falling.points.append({{}, steady.points.last().value - game / 3.0});
            }
            verdicts += steady.compared()->direction == Trend::Direction::Steady ? 0 : 1;
            QCOMPARE(falling.compared()->direction, Trend::Direction::Better);
            falling.isLowBest = false;
            QCOMPARE(falling.compared()->direction, Trend::Direction::Worse);
            falling.points.resize(9);
            QVERIFY(!falling.compared());
        }
        QVERIFY2(verdicts < 30, qPrintable(QString::number(verdicts)));
    }

    void theChartsSayWhetherYouAreImproving()
    {
        const Home home;
        addLosses(home, 10);
        for (int deal = 20; deal < 30; ++deal) {
            Record record = wonGame("golf", 10 * deal);
            record.id = Record::newId();
            HistoryEntry entry = entryOf(record, 86'400LL * deal);
            entry.accuracy = 50;
            home.history().add(entry);
        }
        Parlour parlour = home.open();
        parlour.window.resize(1280, 760);
        parlour.choose("Progress");
        parlour.settle();
        QVERIFY(parlour.shows("Games won Getting better Last 10 games: 100%. Before that: 0%."));
        QVERIFY(parlour.shows("Before that: 35 cards left."));
        QVERIFY(parlour.shows("Accuracy About the same"));
        QVERIFY(parlour.readable().contains("Chart: Score"));
    }

    void theCoachMarksAGameAfterItsResultAndNothingAtRest()
    {
        const Home home;
        for (int deal = 1; deal <= 2; ++deal)
            home.history().add(entryOf(played("golf", deal)));
        Parlour parlour = home.open();
        parlour.clock.run(1min);
        finishNotes(parlour);
        parlour.start("golf", 3);
        playOut(parlour.game());
        finishNotes(parlour);
        QVERIFY(!home.games(Golf)[0].accuracy);
        parlour.clock.run(3s);
        finishNotes(parlour);
        QVERIFY(home.games(Golf)[0].accuracy && !home.games(Golf)[1].accuracy);

        parlour.choose("Progress");
        parlour.settle();
        parlour.press(Qt::Key_Escape);
        finishNotes(parlour);
        QVERIFY(!home.games(Golf)[1].accuracy); // it was called off
        parlour.choose("Progress");
        finishNotes(parlour);
        QVERIFY(home.games(Golf)[1].accuracy && home.games(Golf)[2].accuracy);
        parlour.click("show-accuracy");
        QVERIFY(parlour.shows("100%"));
        parlour.window.resize(1280, 720);
        QCoreApplication::processEvents();
        QCOMPARE(parlour.stage().texts().filter("to see a trend").size(), 1);
        parlour.type("h");
        parlour.settle();
        QVERIFY(parlour.readable().contains(
            QString("Accuracy %1%").arg(*home.games(Golf)[0].accuracy)));
    }

    void theScrollBarReachesEveryGame()
    {
        const Home home;
        addLosses(home, 300);
        Parlour parlour = home.open();
        parlour.type("ph");
        parlour.settle();
        QVERIFY(parlour.shows("300 games") && parlour.shows("Deal 300"));
        const QRect track = parlour.stage().targets().find("scroll")->area;
        parlour.click(track.topLeft() + QPoint(3, 3)); // on the thumb, which must not jump
        QVERIFY(parlour.shows("Deal 300"));
        parlour.drag(track.topLeft() + QPoint(3, 3), track.bottomLeft() + QPoint(3, 0));
        parlour.settle();
        parlour.settle();
        QVERIFY(parlour.shows("Deal 2 ") && !parlour.offers("bar-next-page"));
        parlour.click(track.center());
        parlour.settle();
        QVERIFY(parlour.shows("Deal 150"));

        parlour.press(Qt::Key_Home);
        parlour.settle();
        parlour.window.view().presented()->focusTarget("past-0");
        for (int step = 0; step < 99; ++step) {
            parlour.press(Qt::Key_Down);
            parlour.settle();
        }
        parlour.press(Qt::Key_Return);
        parlour.settle();
        QCOMPARE(parlour.game().header().deal->value(), 201);
        QVERIFY(parlour.shows(
            QLocale().toString(home.games(Golf)[99].ended.date(), QLocale::ShortFormat)));
    }

    void filtersAndStarsAreAsTheyWereLeft()
    {
        const Home home;
        addLosses(home, 5);
        home.history().add(entryOf(won("golf", 6)));
        Parlour parlour = home.open();
        finishNotes(parlour);
        parlour.type("ph");
        parlour.settle();
        clickAndSettle(parlour, "only-won");
        QVERIFY(parlour.shows("1 game "));
        clickAndSettle(parlour, "only-won");
        int rated = 0;
        for (const Difficulty each : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
            clickAndSettle(parlour, "difficulty");
            const int count = home.history().count(Golf, {.difficulty = each});
            QVERIFY(parlour.shows(count > 0 ? QString("%1 game").arg(count) : "No game matches"));
            rated += count;
        }
        QVERIFY(rated >= 4);
        clickAndSettle(parlour, "difficulty");

        parlour.click("star-2");
        parlour.window.view().presented()->focusTarget("past-4");
        parlour.type("s");
        clickAndSettle(parlour, "only-starred");
        const QStringList page = parlour.stage().texts();
        QVERIFY(parlour.shows("2 games") && parlour.shows("Deal 4") && parlour.shows("Deal 2"));
        clickAndSettle(parlour, "past-1");
        QCOMPARE(parlour.game().header().deal->value(), 2);
        parlour.press(Qt::Key_Escape);
        parlour.settle();
        QCOMPARE(parlour.stage().texts(), page);
        QCOMPARE(parlour.stage().targets().shownFocus(), "past-1");
    }

    void theArrowsKeepToRows()
    {
        Parlour parlour;
        parlour.type("p");
        parlour.settle();
        parlour.type("m");
        for (const auto& [key, target] : {std::pair{Qt::Key_Right, "medal-golf-run"},
                                          {Qt::Key_Down, "medal-dominoes-block"},
                                          {Qt::Key_Left, "medal-dominoes-win"},
                                          {Qt::Key_Left, "medal-dominoes-win"}}) {
            parlour.press(key);
            QCOMPARE(parlour.stage().targets().shownFocus(), target);
        }
        QVERIFY(parlour.shows("Domino! Not yet earned Win a game of Dominoes"));
    }

    void aSearchIsForText()
    {
        const Home home;
        addHand(home, 11, seatsFor("100%", "Zoë"));
        addHand(home, 12, seatsFor("a_b", "ZOË"));
        addHand(home, 100, seatsFor("axb", "O'Neill"));
        Parlour parlour = home.resume("dominoes");
        parlour.choose("Progress");
        parlour.type("h");
        parlour.settle();
        for (const auto& [text, found] : QList<std::pair<QString, QString>>{{"%", "1 game "},
                                                                            {"_", "1 game "},
                                                                            {"zoë", "2 games"},
                                                                            {"'", "1 game "},
                                                                            {"#12", "1 game "},
                                                                            {"100", "2 games"},
                                                                            {"%1", "No game"},
                                                                            {" ", "3 games"}}) {
            search(parlour, text);
            QVERIFY2(parlour.shows(found), qPrintable(text));
        }
    }

    void eachPairHasItsStanding()
    {
        const Home home;
        const QJsonObject ada{{"name", "Ada"}, {"player", "human"}};
        const QJsonObject bob{{"name", "Bob"}, {"player", "human"}};
        const QJsonObject club{{"player", "club"}};
        QMap<QString, int> wins;
        for (int deal = 1; deal <= 4; ++deal) {
            addHand(home, deal, deal % 2 ? seatsFor("Ada", "Bob") : seatsFor("Bob", "Ada"));
            const auto game = load::fromBytes(home.history().recordOf(home.games(Dominoes)[0].id));
            for (const Summary::Player& player : game->summary().players)
                wins[player.name] += player.won ? 1 : 0;
        }
        addHand(home, 5, {{"seats", QJsonArray{bob, club, ada, club}}, {"partners", true}});
        Parlour parlour = home.open();
        finishNotes(parlour);
        parlour.type("pg");
        parlour.settle();
        parlour.type("t");
        QVERIFY(
            parlour.shows(QString("Ada against Bob 4 %1 %2").arg(wins["Ada"]).arg(wins["Bob"])));
        QCOMPARE(parlour.misfits(), QStringList());
        QVERIFY(parlour.shows("Ada and Bob against Alf (computer) and Dot (computer) 1"));
    }

    void aResultTellsOfABestARunAndAMedal()
    {
        for (const QString& kind : catalog::ids()) {
            const Home home;
            QList<Record> wins;
            for (const int from : {1, 101, 201})
                wins << wonGame(kind, from);
            const int sign = catalog::require(kind).info().isLowScoreBest ? -1 : 1;
            std::ranges::sort(wins, {}, [&](const Record& record) {
                return sign * load::fromRecord(record)->summary().score;
            });
            Parlour parlour = home.open();
            parlour.window.resize(1, 1);
            for (Record record : std::as_const(wins)) {
                const bool isFirst = record == wins.first();
                const QStringList moves = std::exchange(record.moves, {});
                parlour.window.launcher().start(record);
                for (const QString& move : moves.mid(parlour.game().position()))
                    QVERIFY(!parlour.game().playText(move));
                finishNotes(parlour);
                QVERIFY2(!isFirst || parlour.shows("medal"), qPrintable(kind));
                QVERIFY(!isFirst || !parlour.shows("so far"));
                QCOMPARE(parlour.misfits(), QStringList());
            }
            QVERIFY2(parlour.shows("3 wins in a row, your most so far!"), qPrintable(kind));
            QVERIFY(parlour.spoken.contains("3 wins in a row, your most so far!"));
            if (!parlour.gameScreen()->ui().showsBestScores())
                QVERIFY2(parlour.shows("Your best result so far!"), qPrintable(kind));
        }
    }

    void everySectionFitsInEveryLanguage()
    {
        const Home home;
        addLosses(home, 30);
        addHand(home, 999'999'999, seatsFor("Ada", "Bob"));
        Parlour parlour = home.open();
        finishNotes(parlour);
        parlour.choose("Progress");
        for (const QSize size : {QSize(1, 1), QSize(1280, 720)}) {
            parlour.window.resize(size);
            for (const QChar key : QString("hhgthmgg")) {
                parlour.type(key);
                parlour.settle();
                for (const char* language : {"de", "es", "fr", "en"}) {
                    parlour.window.language().choose(language);
                    for (const QString& theme : Theme::ids()) {
                        parlour.preferences.set(settings::ThemeId, theme);
                        QCOMPARE(parlour.misfits().join('|'), QString());
                    }
                }
            }
        }
    }
};

QTEST_MAIN(ProgressTest)
#include "progress_test.moc"
