// SPDX-License-Identifier: MIT
#include "model/golf/assistant.h"
#include "model/jacks/flight.h"
#include "tests/support/sessions.h"

#include <QSignalSpy>
#include <QTest>

using namespace parlour;
using namespace parlour::test;
using namespace std::chrono_literals;

/// Who moves when, with no widget.
class SessionTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingHappensBeforeTheStartOrAfterTheStop()
    {
        BareSession bare(dealOf("golf", 3), Mode::Demonstration);
        bare.clock.run(10s);
        QCOMPARE(bare.game->position(), 0);
        bare.session.start();
        bare.clock.run(800ms);
        QCOMPARE(bare.game->position(), 1);
        bare.session.stop();
        bare.clock.run(10s);
        QCOMPARE(bare.game->position(), 1);
    }

    void theComputerMovesForItsOwnSeatAndTheHumanCannot()
    {
        BareSession bare(dealOf("dominoes", 5));
        bare.session.start();
        QVERIFY(
            bare.session.playText(bare.game->legalMoves().first())); // the opening is the dealer's
        bare.clock.run(60s);
        QVERIFY(bare.session.isHumansTurn());
        QVERIFY(bare.clock.isIdle());

        const int turn = bare.game->position();
        QVERIFY(!bare.session.playText(bare.game->legalMoves().first()));
        QVERIFY(bare.session.playText(bare.game->legalMoves().first()));
        bare.clock.run(799ms);
        QCOMPARE(bare.game->position(), turn + 1);
        bare.clock.run(1ms);
        QCOMPARE(bare.game->position(), turn + 2);
    }

    void aHoldAndAPauseAreLiftedApart()
    {
        BareSession bare(dealOf("golf", 3), Mode::Demonstration);
        bare.session.start();
        bare.session.setHeld(true);
        bare.session.setPaused(true);
        bare.session.setHeld(false);
        bare.clock.run(10s);
        bare.session.setHeld(true);
        bare.session.setPaused(false);
        bare.clock.run(10s);
        QCOMPARE(bare.game->position(), 0);
        bare.session.setHeld(false);
        bare.clock.run(800ms);
        QCOMPARE(bare.game->position(), 1);
    }

    void theSpeedAppliesOnlyToWatching()
    {
        BareSession watched(dealOf("golf", 3), Mode::Demonstration);
        watched.session.start();
        watched.session.chooseNextSpeed();
        watched.clock.run(400ms);
        QCOMPARE(watched.game->position(), 1);

        BareSession played(dealOf("golf", 3));
        played.session.chooseNextSpeed();
        QCOMPARE(played.session.speed(), 1.0);
    }

    void aDemonstrationEndsOnceAndIsSavedAsPractice()
    {
        BareSession bare(dealOf("dominoes", 3), Mode::Demonstration);
        const QSignalSpy ends(&bare.session, &Session::demonstrationEnded);
        bare.session.start();
        QVERIFY(bare.session.playText(bare.game->legalMoves().first()));
        bare.clock.run(100s);
        QVERIFY(bare.game->isOver());
        QCOMPARE(ends.count(), 1);
        QVERIFY(bare.session.recordToSave().practice);
    }

    void aReplayPausesWhereItIsSentAndStartsAgainFromItsEnd()
    {
        const Record record = finishedDealOf("dominoes", 3);
        BareSession bare(record, Mode::Replay);
        bare.session.start();
        bare.session.seek(3);
        bare.clock.run(10s);
        QCOMPARE(bare.game->position(), 3);
        QCOMPARE(bare.session.recordToSave(), record);
        QVERIFY(!bare.session.canUndo());

        bare.session.togglePause();
        bare.clock.run(100s);
        QCOMPARE(bare.game->record(), record);
        QVERIFY(bare.session.isPaused());
        bare.session.togglePause();
        bare.clock.run(2s); // the pause before an opening
        QCOMPARE(bare.game->position(), 1);
    }

    void jacksIsDemonstratedAndReplayedInRealTime()
    {
        const Record record = finishedDealOf("jacks", 1);
        for (const Mode mode : {Mode::Demonstration, Mode::Replay}) {
            BareSession bare(mode == Mode::Replay ? record : dealOf("jacks", 1), mode);
            const jacks::Flight flight(bare.session);
            bare.session.start();
            bare.clock.run(2500ms); // the throw and the bounce
            QVERIFY(flight.isRunning());
            bare.clock.run(100s);
            QCOMPARE(bare.game->record().moves, record.moves);
        }
    }

    void aFlightThatIsStoppedKeepsItsTime()
    {
        BareSession bare(dealOf("jacks", 1));
        const jacks::Flight flight(bare.session);
        bare.session.start();
        bare.game->playAutomatically();
        bare.session.playText("bounce");
        bare.clock.run(500ms);
        bare.session.stop();
        bare.clock.run(10s);
        QCOMPARE(bare.game->record().moves.last(), "44 wait");
    }

    void takingBackAMoveIsFreeUnlessItShowedSomething_data()
    {
        QTest::addColumn<QStringList>("moves");
        QTest::addColumn<bool>("isHelped");
        QTest::newRow("a column's card") << QStringList{"0", "0", "2"} << false;
        QTest::newRow("a turn of the stock") << QStringList{"0", "0"} << true;
        QTest::newRow("giving up") << QStringList(17, "0") << false;
    }

    void takingBackAMoveIsFreeUnlessItShowedSomething()
    {
        QFETCH(const QStringList, moves);
        QFETCH(const bool, isHelped);
        BareSession bare(dealOf("golf", 1));
        bare.session.start();
        for (const QString& move : moves)
            QVERIFY(!bare.session.playText(move));
        bare.session.undo();
        QCOMPARE(bare.game->position(), moves.size() - 1);
        QCOMPARE(bare.game->header().helped, isHelped);
    }

    void takingBackATileIsFreeUntilItIsAnswered()
    {
        BareSession bare(dealOf("dominoes", 5));
        bare.session.start();
        bare.clock.run(60s);
        for (const auto wait : {0s, 60s}) {
            QVERIFY(!bare.session.playText(bare.game->legalMoves().first()));
            bare.clock.run(wait);
            bare.session.undo();
            QCOMPARE(bare.game->header().helped, wait > 0s);
        }
    }

    void aReviewIsFreeButGoingBackAfterItIsNot()
    {
        Record record = HelpLedger::identified(dealOf("golf", 1));
        record.moves = QStringList(17, "0");
        BareSession bare(record);
        bare.session.start();
        bare.ledger.noteReview(*bare.game);
        QVERIFY(!bare.game->header().helped);
        bare.session.undo();
        QVERIFY(bare.game->header().helped);
    }

    void aHintCountsOnlyIfItArrives()
    {
        BareSession bare(dealOf("golf", 1));
        golf::Assistant assistant(bare.session);
        bare.session.start();
        assistant.requestHint();
        bare.session.playText("0");
        bare.clock.run(0ms);
        QVERIFY(!bare.game->header().helped);
        assistant.requestHint();
        bare.clock.run(0ms);
        QVERIFY(bare.game->header().helped);
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "session_test.moc"
