// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "app/catalog/load.h"
#include "model/core/game_kind.h"
#include "model/core/random.h"
#include "tests/support/plain_play.h"

#include <QSignalSpy>
#include <QTest>

using namespace parlour;
using parlour::test::resultOf;

/// What the window and the tool rely on, for every game and rule set in the catalog.
class ContractTest : public QObject
{
    Q_OBJECT

    static constexpr int Deals = 12;

    static std::unique_ptr<Game> start(int deal)
    {
        QFETCH_GLOBAL(QString, game);
        QFETCH_GLOBAL(QString, rules);
        return catalog::game(game)->load(
            {.game = game, .rules = rules, .deal = DealNumber::from(deal)});
    }

    static std::unique_ptr<Game> playedAtRandom(int deal, int moves)
    {
        std::unique_ptr<Game> game = start(deal);
        Random random(deal);
        while (moves-- > 0 && !game->isOver()) {
            if (const auto refusal = game->playText(random.pick(game->legalMoves())))
                qFatal("A legal move was refused: %s", qPrintable(refusal->reason));
        }
        return game;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("rules");
        for (const GameKind* kind : catalog::games()) {
            for (const QString& rules : kind->info().ruleSets)
                QTest::newRow(qPrintable(kind->id() + ' ' + rules)) << kind->id() << rules;
        }
    }

    void everyLegalMoveApplies()
    {
        for (int deal = 1; deal <= Deals; ++deal) {
            for (const QString& move : playedAtRandom(deal, deal)->legalMoves()) {
                const std::unique_ptr<Game> game = playedAtRandom(deal, deal);
                const Record before = game->record();
                const QSignalSpy changes(game.get(), &Game::changed);
                QVERIFY(!game->playText(move));
                QCOMPARE(game->record().moves, before.moves + QStringList(move));
                QCOMPARE(changes.count(), 1);
            }
        }
    }

    void aRefusedMoveChangesNothingAndSaysWhy()
    {
        int refused = 0;
        for (int deal = 1; deal <= Deals; ++deal) {
            const QStringList strangers = playedAtRandom(deal + 100, 30)->record().moves;
            for (const QString& move : strangers + QStringList{"", "nonsense", "99", "-1"}) {
                const std::unique_ptr<Game> game = playedAtRandom(deal, 3);
                const Record before = game->record();
                const QStringList legal = game->legalMoves();
                if (const auto refusal = game->playText(move)) {
                    ++refused;
                    QVERIFY(!refusal->reason.isEmpty());
                    QVERIFY(!legal.contains(move));
                    QCOMPARE(game->record(), before);
                    QCOMPARE(game->legalMoves(), legal);
                }
            }
        }
        QVERIFY(refused > 4 * Deals);
    }

    void goingBackRestoresEachPosition()
    {
        const std::unique_ptr<Game> game = playedAtRandom(1, 30);
        for (int position = game->length(); position >= 0; --position) {
            game->seek(position);
            QCOMPARE(resultOf(*game), resultOf(*playedAtRandom(1, position)));
        }
    }

    void recordsRoundTripWithTheirUndoHistory()
    {
        for (int deal = 1; deal <= Deals; ++deal) {
            const std::unique_ptr<Game> game = playedAtRandom(deal, 4 * deal);
            game->undo();
            const std::unique_ptr<Game> loaded = load::fromBytes(game->record().toFile());
            QCOMPARE(loaded->record(), game->record());
            QCOMPARE(resultOf(*loaded), resultOf(*game));
            QCOMPARE(loaded->canRedo(), game->canRedo());
        }
    }

    void theComputerFinishesAndItsMovesReplay()
    {
        constexpr int ThoughtfulDeals = 3;
        for (int deal = 1; deal <= ThoughtfulDeals; ++deal) {
            const std::unique_ptr<Game> game = start(deal);
            for (int moves = 0; moves < 2000 && !game->isOver(); ++moves)
                game->playAutomatically();
            QVERIFY(game->isOver());
            QVERIFY(game->legalMoves().isEmpty());

            const std::unique_ptr<Game> again = start(deal);
            for (const QString& move : game->record().moves)
                QVERIFY(!again->playText(move));
            QVERIFY(again->isOver());
            QVERIFY(again->playText(game->record().moves.last()));
        }
    }
};

QTEST_GUILESS_MAIN(ContractTest)
#include "contract_test.moc"
