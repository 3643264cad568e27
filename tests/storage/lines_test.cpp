// SPDX-License-Identifier: MIT
#include "app/storage/database.h"
#include "model/core/line_of_play.h"
#include "tests/storage/home.h"
#include "tests/storage/samples.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace parlour;
using namespace parlour::test;
using enum Summary::Outcome;

/// The history keeps every line of play, and counts each game once.
class LinesTest : public QObject
{
    Q_OBJECT

    static std::unique_ptr<Game> replayOf(const Home& home, const PastGame& game)
    {
        return load::fromBytes(home.history().recordOf(game.id));
    }

    /// How many moves each listed game has, the fewest first.
    static QList<int> lengths(const Home& home, const Scope& scope)
    {
        QList<int> all;
        for (const PastGame& game : home.games(scope))
            all.append(replayOf(home, game)->position());
        std::ranges::sort(all);
        return all;
    }

    /// Goes back a random way, and on by random moves or the plainest player's.
    static Record branchOf(Record record, QRandomGenerator& random)
    {
        record.moves.resize(random.bounded(int(record.moves.size()) + 1));
        const std::unique_ptr<Game> game = load::fromRecord(record);
        for (int moves = random.bounded(60); moves > 0 && !game->isOver(); --moves) {
            const QStringList legal = game->legalMoves();
            if (random.bounded(30) == 0)
                game->playText(legal[random.bounded(int(legal.size()))]);
            else
                playOneMove(*game);
        }
        return game->record();
    }

private slots:
    void anEarlierSaveThatIsSetAsideLeavesTheLongerLine_data()
    {
        QTest::addColumn<int>("which");
        QTest::addColumn<bool>("isSecondCopy");
        for (int which = 0; which < 3; ++which) {
            QTest::addRow("game %d", which) << which << false;
            QTest::addRow("game %d, second copy", which) << which << true;
        }
    }

    void anEarlierSaveThatIsSetAsideLeavesTheLongerLine()
    {
        QFETCH(int, which);
        QFETCH(bool, isSecondCopy);
        const Scope scope = std::array{Golf, Dominoes, Jacks}[which];
        const Home home;
        const Record longer = played(scope.game, 1, 8, "one");
        {
            Storage first(home.folders());
            Storage second(home.folders());
            playThrough(first, longer);
            playThrough(first, played(scope.game, 2, 0));
            first.queue().drain();
            Storage& opener = isSecondCopy ? second : first;
            opener.saved(scope.game).replace(played(scope.game, 1, 3, "one"));
            playThrough(opener, played(scope.game, 3, 0));
        }
        QCOMPARE(lengths(home, scope), (QList{3, 8}));
        QCOMPARE(home.tally(scope), "0 won of 1");
    }

    void goingBackToASaveErasesNoLoss()
    {
        const Home home;
        {
            Storage storage(home.folders());
            playThrough(storage, played("golf", 1, 8, "one"));
            storage.saved("golf").replace(played("golf", 1, 0, "one"));
            playThrough(storage, played("golf", 2, 0));
        }
        QCOMPARE(home.tally(Golf), "0 won of 1");
    }

    void aSideLineCanStillBeFinishedAndThenCounts()
    {
        const Home home;
        const Record win = won("golf");
        Record start = win;
        start.moves.resize(3);
        Record other = start;
        other.moves += QStringList(10, "0");
        home.history().add(entryOf(other));
        home.history().add(entryOf(start));
        QVERIFY(home.games(Golf)[0].practice);
        QCOMPARE(replayOf(home, home.games(Golf)[0])->record(), start);

        home.history().add(entryOf(win));
        QCOMPARE(home.tally(Golf), "1 won of 1");
        QCOMPARE(lengths(home, Golf), (QList{13, int(win.moves.size())}));
    }

    void continuingALineFromTheHistoryTakesUpThatLine()
    {
        const Home home;
        Parlour parlour = home.deal("golf", 1);
        parlour.type("00");
        const Record save = parlour.game().record();
        parlour.type("2");
        const Record sideLine = parlour.game().record();
        parlour.window.launcher().start(save);
        parlour.type("0");

        parlour.choose("Progress");
        parlour.type("h");
        parlour.settle();
        parlour.click("past-0");
        parlour.settle();
        parlour.press(Qt::Key_Return);
        parlour.answer("Yes");
        QCOMPARE(parlour.game().record().moves, sideLine.moves);
        parlour.settle();
        QCOMPARE(lengths(home, Golf), (QList{3, 3}));
    }

    void differentDealsWithOneIdAreDifferentGames()
    {
        for (const Scope& scope : {Golf, Dominoes, Jacks}) {
            const Home home;
            const Record first = won(scope.game, 1, "1");
            const Record second = won(scope.game, first.deal->value() + 1, "1");
            for (const Record& record : {first, second, first, second}) {
                Storage storage(home.folders());
                playThrough(storage, record);
            }
            QCOMPARE(home.tally(scope), "2 won of 2");
            QCOMPARE(home.games(scope).size(), 2);
            QCOMPARE(replayOf(home, home.games(scope)[0])->header().deal, second.deal);
        }
    }

    void eachLossAgreesWithItsReplay()
    {
        const Home home;
        const Record better = played("golf", 1);
        Record worst = better;
        worst.moves = QStringList(17, "0");
        {
            Storage storage(home.folders());
            playThrough(storage, worst);
            Game& game = *storage.saved("golf").current();
            while (game.canUndo())
                game.undo();
            playOut(game);
        }
        const QList<PastGame> games = home.games(Golf);
        QCOMPARE(games.size(), 2);
        QCOMPARE(games[1].score, 35);
        QCOMPARE(replayOf(home, games[1])->summary().score, 35);
        QCOMPARE(replayOf(home, games[0])->record().moves, better.moves);
        QCOMPARE(games[0].score, replayOf(home, games[0])->summary().score);
        QCOMPARE(home.tally(Golf), "0 won of 1");
    }

    void anUnfinishedRoundHasItsTotalSoFarAndIsNoBest()
    {
        const Home home;
        const Scope rounds{"golf", "wrap-round"};
        const auto game = load::fromRecord(
            {.game = "golf", .deal = DealNumber::from(1), .details = {{"holes", 9}}, .id = "one"});
        while (game->legalMoves() != QStringList("next"))
            playOneMove(*game);
        const int total = resultOf(*game)["total"].toInt();
        game->playText("next");
        game->playText("0");
        home.history().add(entryOf(game->record()));
        QCOMPARE(home.games(rounds)[0].score, total);
        QCOMPARE(home.games(rounds)[0].holesPlayed, 1);
        QVERIFY(!home.statistics(rounds).bestScore);

        // As release 1.0.0 stored it.
        Database(home.database()).run("UPDATE games SET score = score + 8 * 35");
        QCOMPARE(home.games(rounds)[0].score, total);

        writeFile(home.autosave("golf"), game->record().toFile());
        Parlour parlour = home.resume("golf");
        parlour.window.resize(800, 600);
        parlour.choose("Progress");
        parlour.type("h");
        parlour.settle();
        QVERIFY(parlour.shows(QString::number(qAbs(total)) + " after 1 hole"));
        QCOMPARE(parlour.misfits(), QStringList());

        playOut(*game);
        home.history().add(entryOf(game->record()));
        QCOMPARE(home.statistics(rounds).bestScore, resultOf(*game)["total"].toInt());
        QVERIFY(!home.games(rounds)[0].holesPlayed);
    }

    void helpSinceTheLastSettingAsideIsKept()
    {
        const Home home;
        Record record = played("golf", 1, 5);
        home.history().add(entryOf(record));
        record.helped = true;
        home.history().add(entryOf(record));
        QCOMPARE(home.games(Golf).size(), 1);
        QVERIFY(replayOf(home, home.games(Golf)[0])->header().helped);
    }

    void whateverIsAddedNoLineIsLostAndAnExportComesBackTheSame()
    {
        QRandomGenerator random(1984);
        for (int run = 0; run < 12; ++run) {
            const Home home;
            const Scope scope = run % 2 == 0 ? Golf : Dominoes;
            QList<Record> added = {won(scope.game, 1 + 20 * run, "1"),
                                   played(scope.game, 1000, INT_MAX, "1")};
            for (int count = 0; count < 10; ++count) {
                added.append(branchOf(added[random.bounded(int(added.size()))], random));
                HistoryEntry entry = entryOf(added.last(), 1'000'000 + count);
                entry.isSideLine = entry.summary.outcome == Unfinished && random.bounded(3) == 0;
                home.history().add(entry);
            }

            QList<Record> kept;
            QSet<int> counted;
            for (const PastGame& game : home.games(scope)) {
                const std::unique_ptr<Game> replay = replayOf(home, game);
                QCOMPARE(game.outcome, replay->summary().outcome);
                QCOMPARE(game.score, replay->summary().score);
                kept.append(replay->record());
                if (!game.practice)
                    counted.insert(game.deal->value());
            }
            QCOMPARE(home.statistics(scope).tally.played, counted.size());
            for (const Record& record : added.mid(2)) {
                QVERIFY(std::ranges::any_of(kept, [&](const Record& each) {
                    return line_of_play::continues(each, record);
                }));
            }

            const Home elsewhere;
            QList<HistoryEntry> exported;
            for (const QByteArray& line : home.history().lines())
                exported += entryOf(Record::fromJson(QJsonDocument::fromJson(line).object()));
            QCOMPARE(elsewhere.history().merge(exported), kept.size());
            QCOMPARE(elsewhere.history().merge(exported), 0);
            QCOMPARE(home.history().merge(exported), 0);
            QCOMPARE(elsewhere.history().lines(), home.history().lines());
        }
    }
};

QTEST_MAIN(LinesTest)
#include "lines_test.moc"
