// SPDX-License-Identifier: MIT
#include "model/dominoes/tally.h"
#include "model/dominoes/viewpoint.h"
#include "tests/support/dominoes_variants.h"
#include "tests/support/sessions.h"

#include <QTest>
#include <QTimeZone>

using namespace parlour;
using namespace parlour::dominoes;
using namespace std::chrono_literals;
using dominoes::test::everyVariant;
using dominoes::test::openTeamRecord;
using dominoes::test::recordFor;
using parlour::test::BareSession;

namespace {

QList<Seat> openSeats(const Viewpoint& view)
{
    QList<Seat> seats;
    for (Seat seat = 0; seat < view.state().variant.seats; ++seat) {
        if (view.hand(seat))
            seats << seat;
    }
    return seats;
}

} // namespace

/// Who may see which tiles, with no widget.
class DominoesViewpointTest : public QObject
{
    Q_OBJECT

private slots:
    void aLoneHumanSeesOnlyTheirOwnHandUntilItIsOver()
    {
        for (const Variant& variant : everyVariant()) {
            BareSession bare(recordFor(
                variant, 2, {Player::Random, Player::Human, Player::Random, Player::Random}));
            const Viewpoint view(bare.session);
            bare.session.start();
            while (!bare.game->isOver()) {
                QCOMPARE(openSeats(view), QList<Seat>{1});
                // Whether a move is legal would tell what the seat to move holds.
                QCOMPARE(view.accepts(bare.game->as<DominoesGame>().automaticMove()),
                         view.isChoosing());
                bare.game->playAutomatically();
            }
            QCOMPARE(openSeats(view).size(), variant.seats);
        }
    }

    void twoHumansEachSeeTheirOwnOnlyOnceTheyAreReady()
    {
        for (const Variant& variant : everyVariant()) {
            BareSession bare(recordFor(
                variant, 3, {Player::Human, Player::Human, Player::Random, Player::Random}));
            Viewpoint view(bare.session);
            bare.session.start();
            while (!bare.game->isOver()) {
                if (!view.hasJustDrawn())
                    QCOMPARE(openSeats(view), QList<Seat>());
                bare.clock.run(60s);
                if (bare.game->isOver())
                    break;
                view.uncover();
                QCOMPARE(openSeats(view), QList<Seat>{view.state().turn});
                bare.game->playAutomatically();
            }
        }
    }

    void openHandsShowBothPeopleAndNoComputer()
    {
        for (const RuleSet rules : RuleSets) {
            BareSession bare(openTeamRecord(rules, 4));
            const Viewpoint view(bare.session);
            bare.session.start();
            QCOMPARE(bare.game->record().version, rules > RuleSet::Fives ? 2 : 1);
            while (!bare.game->isOver()) {
                QCOMPARE(openSeats(view), (QList<Seat>{0, 2}));
                QCOMPARE(view.isChoosing(), view.isHumansTurn());
                bare.game->playAutomatically();
            }
        }
    }

    void withOpenHandsAnUndoIsFreeUntilTheComputerHasAnswered()
    {
        for (const bool hasAnswered : {false, true}) {
            BareSession bare(openTeamRecord(RuleSet::Block, 4));
            bare.session.start();
            bare.clock.run(60s);
            const int turn = bare.game->position();
            bare.game->playAutomatically();
            bare.clock.run(hasAnswered ? 60s : 0s);
            bare.session.undo();
            QCOMPARE(bare.game->position(), turn);
            QCOMPARE(bare.game->header().helped, hasAnswered);
        }
    }

    void aDealSeenWithOpenHandsIsHelpedWithCoveredOnes()
    {
        Record record = openTeamRecord(RuleSet::Block, 4);
        BareSession bare(record);
        bare.ledger.noteSeen(*bare.game);
        for (const bool isOpen : {true, false}) {
            record.details["open"] = isOpen;
            const auto again = dominoes::test::loaded(record);
            bare.ledger.judge(*again);
            QCOMPARE(again->header().helped, !isOpen);
        }
    }

    void aDemonstrationShowsEveryHandSoItsDealIsKnownAtOnce()
    {
        const Record record = recordFor({4, true}, 4, {Player::Human, Player::Club});
        BareSession bare(record, Mode::Demonstration);
        const Viewpoint view(bare.session);
        bare.session.start();
        QCOMPARE(openSeats(view).size(), 4);
        const auto played = dominoes::test::loaded(record);
        bare.ledger.judge(*played);
        QVERIFY(played->header().helped);
    }

    void theTallyCountsEachHandOnceAndLastsOneSitting()
    {
        Preferences preferences;
        const Setup team = Setup::fromDetails(openTeamRecord(RuleSet::Block, 1).details);
        const QDateTime evening(QDate(2024, 3, 1), QTime(23, 0), QTimeZone::utc());
        Tally tally(preferences, team);
        tally.note("a", 1, 1, evening);
        tally.note("a", 1, 0, evening);
        tally.note("a", 2, 1, evening);
        tally.note("b", 1, 0, evening);
        tally.note("b", 2, 0, evening);
        tally.note("b", 2, std::nullopt, evening);
        QCOMPARE(Tally(preferences, team).handsWon(evening.addSecs(2 * 3600)),
                 (PerSeat<int>{2, 1}));
        QCOMPARE(Tally(preferences, Setup()).handsWon(evening), PerSeat<int>());
        QCOMPARE(tally.handsWon(evening.addSecs(7 * 3600)), PerSeat<int>());
    }

    void aSecondPressUncoversNobody()
    {
        BareSession bare(recordFor({}, 1, {Player::Human}));
        Viewpoint view(bare.session);
        bare.session.start();
        bare.clock.run(60s);
        bare.game->playAutomatically();
        view.uncover();
        QCOMPARE(openSeats(view), QList<Seat>());
        bare.clock.run(500ms);
        view.uncover();
        QCOMPARE(openSeats(view).size(), 1);
    }

    void aReplayOpensOnlyHandsThatAreFinished()
    {
        Record record = parlour::test::finishedDealOf("dominoes", 3);
        for (const bool isFinished : {true, false}) {
            record.moves.resize(record.moves.size() - (isFinished ? 0 : 1));
            BareSession bare(record, Mode::Replay);
            Viewpoint view(bare.session);
            QCOMPARE(openSeats(view).size(), isFinished ? 2 : 1);
            view.setHandsOpen(false);
            QCOMPARE(openSeats(view), QList<Seat>{0});
        }
    }
};

QTEST_GUILESS_MAIN(DominoesViewpointTest)
#include "dominoes_viewpoint_test.moc"
