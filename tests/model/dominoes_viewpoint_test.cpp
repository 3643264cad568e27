// SPDX-License-Identifier: MIT
#include "model/dominoes/viewpoint.h"
#include "tests/support/dominoes_variants.h"
#include "tests/support/sessions.h"

#include <QTest>

using namespace parlour;
using namespace parlour::dominoes;
using namespace std::chrono_literals;
using dominoes::test::everyVariant;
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
