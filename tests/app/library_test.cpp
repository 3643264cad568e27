// SPDX-License-Identifier: MIT
#include "app/library/game_library.h"
#include "model/dominoes/game.h"
#include "model/golf/game.h"
#include "model/golf/players/solver.h"
#include "tests/support/plain_play.h"
#include "tests/support/sessions.h"

#include <QTemporaryDir>
#include <QTest>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

namespace {

/// One run of the program, with no window.
class Visit
{
public:
    explicit Visit(const QTemporaryDir& home)
        : storage({home.filePath("data"), home.filePath("config")})
    {
    }

    Session& show(const std::shared_ptr<Game>& shown, Mode mode = Mode::Play)
    {
        game = shown;
        session = library.createSession(game, mode);
        session->start();
        return *session;
    }
    Session& start(const Record& record, Mode mode = Mode::Play)
    {
        return show(library.start(record, mode), mode);
    }
    bool isHelped() const { return game->header().helped; }

    void play(const QString& keys) const
    {
        for (const QChar key : keys)
            QVERIFY(!session->playText(key));
    }
    void winAtGolf() const
    {
        for (const golf::Move& move : golf::solve(game->as<golf::GolfGame>().state()).line)
            session->play(move);
        QCOMPARE(game->summary().outcome, Summary::Outcome::Won);
    }
    Statistics statistics()
    {
        std::optional<Statistics> found;
        const auto query = [scope = GameLibrary::scopeOf(*game)](const History& history) {
            return history.statistics(scope, true);
        };
        storage.ask(query, session.get(), [&](const Statistics& answer) { found = answer; });
        return QTest::qWaitFor([&] { return found.has_value(); }) ? *found : Statistics();
    }

    Storage storage;
    ManualClock clock;
    GameLibrary library{storage, clock};
    std::shared_ptr<Game> game;
    std::unique_ptr<Session> session;
};

} // namespace

/// Which game comes next, and whether it is helped, with no widget.
class LibraryTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

private slots:
    void init() { m_home.emplace(); }

    void aWinAfterAFreeUndoIsClean()
    {
        Visit visit(*m_home);
        visit.start(dealOf("golf", 5));
        visit.play(visit.game->legalMoves().last());
        QVERIFY(visit.game->as<golf::GolfGame>().moves().back().column);
        visit.session->undo();
        visit.winAtGolf();
        QCOMPARE(visit.statistics().tally.won, 1);
        QCOMPARE(visit.statistics().helpedWins, 0);
    }

    void aWinAfterUndoingATurnIsHelpedAndNoBest()
    {
        Visit visit(*m_home);
        visit.start(dealOf("golf", 5));
        visit.play("0");
        visit.session->undo();
        visit.winAtGolf();
        QCOMPARE(visit.statistics().helpedWins, 1);
        QVERIFY(!visit.statistics().bestScore);
    }

    void aWinAtTheSecondGoIsHelped()
    {
        Visit visit(*m_home);
        visit.start(dealOf("golf", 5));
        while (!visit.game->isOver())
            visit.play("0");
        QVERIFY(!visit.isHelped());
        visit.start(visit.game->header().restarted());
        QVERIFY(visit.isHelped());
        visit.winAtGolf();
        QCOMPARE(visit.statistics().helpedWins, 1);
    }

    void aSecondGoIsFreeUntilSomethingHasBeenSeen()
    {
        for (const QString& kind : catalog::ids()) {
            Visit visit(*m_home);
            visit.start(dealOf(kind, 1));
            visit.clock.run(60s); // the computer's first moves are the same at every go
            visit.start(visit.game->header().restarted());
            QVERIFY2(!visit.isHelped(), qPrintable(kind));
            playOut(*visit.game);
            visit.start(visit.game->header().restarted());
            QVERIFY2(visit.isHelped(), qPrintable(kind));
        }
    }

    void winningADealAgainAddsNothingToAStreak_data()
    {
        QTest::addColumn<bool>("isNumbered");
        QTest::newRow("numbered") << true;
        QTest::newRow("a board") << false;
    }

    void winningADealAgainAddsNothingToAStreak()
    {
        QFETCH(const bool, isNumbered);
        Visit visit(*m_home);
        for (const auto& [deal, streak] : {std::pair(5, 1), {5, 1}, {2, 2}, {5, 2}}) {
            const QString board = golf::Board::deal(*DealNumber::from(deal)).toText();
            visit.start(isNumbered ? dealOf("golf", deal)
                                   : Record{.game = "golf", .details = {{"board", board}}});
            visit.winAtGolf();
            QCOMPARE(visit.statistics().streak, streak);
        }
        QCOMPARE(visit.statistics().tally.won, 4);
    }

    void aDemonstrationOfTheSavedDealHelpsItEvenAfterARestart()
    {
        {
            Visit visit(*m_home);
            visit.start(dealOf("dominoes", 1));
            visit.start(dealOf("dominoes", 2), Mode::Demonstration);
            visit.clock.run(60s);
            visit.show(visit.library.resume("dominoes"));
            QVERIFY(!visit.isHelped());
            visit.start(dealOf("dominoes", 1), Mode::Demonstration);
            visit.clock.run(60s);
        }
        Visit later(*m_home);
        later.show(later.library.resume("dominoes"));
        QCOMPARE(later.game->header().deal->value(), 1);
        QVERIFY(later.isHelped());
    }

    void somebodyElsesReplayOfTheDealHelpsIt()
    {
        Visit visit(*m_home);
        visit.start(dealOf("dominoes", 1));
        visit.show(GameLibrary::replayOf(finishedDealOf("dominoes", 1)), Mode::Replay);
        visit.show(visit.library.resume("dominoes"));
        QVERIFY(visit.isHelped());
    }

    void aGameThatWasSetAsideIsHelpedOnlyByAPeekInItsReplay()
    {
        Visit visit(*m_home);
        visit.start(dealOf("golf", 1));
        visit.play("0");
        const Record setAside = visit.game->record();
        for (const bool peeks : {false, true}) {
            visit.start(dealOf("golf", 2));
            Session& replay = visit.show(GameLibrary::replayOf(setAside), Mode::Replay);
            if (peeks)
                replay.notePeek();
            visit.start(visit.library.takenOver(replay));
            QCOMPARE(visit.game->header().id, setAside.id);
            QCOMPARE(visit.isHelped(), peeks);
        }
    }

    void anEarlierSaveIsHelpedIfMoreHasBeenSeenSince()
    {
        Visit visit(*m_home);
        visit.start(dealOf("dominoes", 5));
        const Record saved = visit.game->record();
        for (int turn = 0; turn < 2; ++turn) {
            visit.clock.run(60s);
            playOneMove(*visit.game);
        }
        visit.start(dealOf("dominoes", 6));
        visit.start(saved);
        QVERIFY(visit.isHelped());
    }

    void aSaveIsHelpedByWhatAnotherLineOfTheSameLengthShowed()
    {
        Visit visit(*m_home);
        visit.start(dealOf("golf", 5));
        visit.play(visit.game->legalMoves().last());
        const Record saved = visit.game->record();
        visit.session->undo();
        visit.play("0");
        QVERIFY(!visit.isHelped());
        visit.start(saved);
        QVERIFY(visit.isHelped());
    }

    void aCardThatWasTurnedAndTakenBackStaysSeen()
    {
        Visit visit(*m_home);
        visit.start(dealOf("golf", 5));
        const Record saved = visit.game->record();
        visit.play("0");
        visit.session->undo();
        visit.play(visit.game->legalMoves().last());
        visit.start(saved);
        QVERIFY(visit.isHelped());
    }

    void aSecondGoThatShowedNothingLeavesTheFirstGameClean()
    {
        Visit visit(*m_home);
        visit.start(dealOf("golf", 5));
        visit.play("0");
        const Record first = visit.game->record();
        visit.start(first.restarted());
        QVERIFY(visit.isHelped());
        visit.start(first);
        QVERIFY(!visit.isHelped());
    }

    void theSameTilesFromAnotherSeatAreHelped()
    {
        Visit visit(*m_home);
        visit.start(dealOf("dominoes", 5));
        Record moved = visit.game->as<dominoes::DominoesGame>().dealtAgain(1);
        moved.practice = false;
        moved.helped = false;
        visit.start(moved);
        QVERIFY(visit.isHelped());
    }

    void aPeekIsRememberedByTheCardsAndNotOnlyByTheNumber()
    {
        Visit(*m_home).start(dealOf("golf", 1)).notePeek();
        Visit visit(*m_home);
        visit.start(dealOf("golf", 2));
        QVERIFY(!visit.isHelped());
        visit.start(load::fromBytes(golf::Board::deal(DealNumber()).toText().toUtf8())->record());
        QVERIFY(visit.isHelped());
    }

    void aPeekAfterTheEndLeavesTheResultAlone()
    {
        Visit visit(*m_home);
        visit.start(dealOf("golf", 5));
        visit.winAtGolf();
        visit.session->notePeek();
        QVERIFY(!visit.isHelped());
        visit.session->undo();
        QVERIFY(visit.isHelped());
    }

    void movesWithNoIdAreSomebodyElses()
    {
        Visit visit(*m_home);
        visit.start({.game = "golf", .deal = DealNumber(), .moves = {"0"}});
        QVERIFY(visit.isHelped());
    }

    void dealsThatTheFirstReleaseNotedStayKnown()
    {
        Visit visit(*m_home);
        visit.storage.preferences().set(Setting<QString>{"golf.knownDeals", {}}, "17 7");
        for (const int deal : {1, 7}) {
            visit.start(dealOf("golf", deal));
            QCOMPARE(visit.isHelped(), deal == 7);
        }
    }

    void theOldestSightingsAreForgotten()
    {
        Preferences preferences;
        HelpLedger ledger(preferences);
        for (int deal = 1; deal <= HelpLedger::Capacity + 1; ++deal)
            ledger.notePeek(*load::fromRecord(dealOf("jacks", deal)));
        for (const int deal : {1, 2}) {
            const std::unique_ptr<Game> game = load::fromRecord(dealOf("jacks", deal));
            ledger.judge(*game);
            QCOMPARE(game->header().helped, deal == 2);
        }
    }

    void takingOverInTheMiddleIsPracticeForAHuman()
    {
        Visit visit(*m_home);
        const Record record =
            finishedDealOf("dominoes", 3, catalog::tool("dominoes").detailsFor({}));
        visit.show(GameLibrary::replayOf(record), Mode::Replay).seek(2);
        visit.start(visit.library.takenOver(*visit.session));
        QVERIFY(visit.game->header().practice);
        QVERIFY(visit.game->hasHuman());
        QCOMPARE(visit.game->length(), 2);
    }

    void onlyAGameInProgressIsAtStake()
    {
        Visit visit(*m_home);
        visit.start(dealOf("golf", 1));
        QVERIFY(!visit.library.gameAtStake(dealOf("golf", 2)));
        visit.play("0");
        QCOMPARE(visit.library.gameAtStake(dealOf("golf", 2)), visit.game.get());
        QVERIFY(!visit.library.gameAtStake(visit.game->record()));
        QVERIFY(!visit.library.gameAtStake(dealOf("jacks", 2)));
    }

    void aNewGameKeepsTheRulesButCarriesNoChoicesInItsRecord()
    {
        Visit visit(*m_home);
        visit.storage.preferences().set(Setting<QJsonObject>{"golf.setup", {}},
                                        {{"holes", 9}, {"deals", "hard"}});
        visit.start({"golf", "strict", DealNumber()});
        const Record next = visit.library.newGame("golf");
        QCOMPARE(next.rules, "strict");
        QCOMPARE(next.details, (QJsonObject{{"holes", 9}}));
        QCOMPARE(visit.library.nextGame(*visit.session, DealNumber()).details, QJsonObject());
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "library_test.moc"
