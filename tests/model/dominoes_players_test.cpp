// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "model/dominoes/players/club.h"
#include "model/dominoes/players/guesser.h"
#include "tests/support/dominoes_hidden.h"
#include "tests/support/dominoes_positions.h"
#include "tests/support/plain_play.h"

#include <QFile>
#include <QJsonDocument>
#include <QTest>

#include <ranges>

using namespace parlour;
using namespace parlour::dominoes;
using namespace parlour::dominoes::test;
using parlour::test::hintFor;
using parlour::test::resultOf;

namespace {

/// A seat's hand then is what it has now and has laid since, less what it may have drawn since.
bool fitsThePast(const State& guess, const Observation& seen)
{
    PerSeat<TileSet> held = guess.hands;
    PerSeat<int> drawnSince = {};
    for (const Observation::Step& step : std::views::reverse(seen.past)) {
        const Seat seat = step.before.turn;
        drawnSince[seat] += step.move.kind == Move::Kind::Draw ? 1 : 0;
        if (step.move.laysTile())
            held[seat].insert(step.move.tile);
        else if ((held[seat] & step.before.line.fitting()).size() > drawnSince[seat])
            return false;
    }
    return guess.variant.hasDrawing() || !guess.opening ||
           openings(guess.variant, held) == std::vector{*guess.opening};
}

Record blockRecord(const QString& hands, const QString& moves, const QString& rules = "block")
{
    QJsonArray lists;
    for (const QString& hand : hands.split('|'))
        lists.append(QJsonArray::fromStringList(hand.split(' ')));
    return {"dominoes", rules, {}, {{"hands", lists}}, moves.split(", ")};
}

} // namespace

class DominoesPlayersTest : public QObject
{
    Q_OBJECT

    const QString m_hands = "6-6 0-1 0-2 0-3 1-5 3-4 2-2|5-6 0-0 1-1 1-2 1-3 1-4 4-4";

private slots:
    void exchangingHiddenTilesChangesNoMove()
    {
        Random random(8);
        int exchanged = 0;
        for (const Variant& variant : withHouseVariants(everyVariant())) {
            for (int deal = 1; deal <= 4; ++deal) {
                const std::unique_ptr<DominoesGame> game = atAChoice(variant, deal, 3 * deal - 2);
                if (!game)
                    continue;
                const std::unique_ptr<DominoesGame> other =
                    loaded(withHiddenTilesExchanged(*game, random));
                exchanged += other->state().hands != game->state().hands ? 1 : 0;
                for (const QString& player : gameTool().players())
                    QCOMPARE(hintFor(*other, player), hintFor(*game, player));
            }
        }
        QVERIFY2(exchanged > 50, qPrintable(QString::number(exchanged)));
    }

    void guessesFitAllThatWasSeen()
    {
        Random random(9);
        for (const Variant& variant : withHouseVariants(everyVariant())) {
            for (int deal = 1; deal <= 24; ++deal) {
                const std::unique_ptr<DominoesGame> game = atAChoice(variant, deal, deal);
                if (!game)
                    continue;
                const State& truth = game->state();
                const Observation seen = game->observation();
                Guesser guesser(seen, random);
                for (int count = 0; count < 20; ++count) {
                    const State guess = guesser.next().state;
                    TileSet all = allOf(guess.hands) | guess.line.tiles();
                    for (const Tile tile : std::span(guess.boneyard).first(guess.tilesToDraw))
                        all.insert(tile);
                    QCOMPARE(all.size(),
                             (allOf(truth.hands) | truth.line.tiles()).size() + truth.tilesToDraw);
                    for (Seat seat = 0; seat < variant.seats; ++seat)
                        QCOMPARE(guess.hands[seat].size(), truth.hands[seat].size());
                    QVERIFY(variant.rules == RuleSet::Classic || fitsThePast(guess, seen));
                }
            }
        }
    }

    void aPassInClassicIsEvidenceAndNotProof()
    {
        const Observation seen =
            loaded(blockRecord(m_hands, "6-6, 5-6 A, 1-5 A, pass", "classic"))->observation();
        Random random(1);
        Guesser guesser(seen, random);
        int bluffs = 0;
        for (int count = 0; count < 2000; ++count)
            bluffs += guesser.next().state.canPlay(1) ? 1 : 0;
        // Without the pass, 99 hands in 100 would have a tile that fits.
        QVERIFY2(bluffs > 200 && bluffs < 1800, qPrintable(QString::number(bluffs)));
    }

    void everyPlayerFinishesAMatchAtEveryTable()
    {
        for (const Variant& variant : everyVariant(15)) {
            const auto game = loaded(recordFor(
                variant, 2, {Player::Club, Player::Expert, Player::Heaviest, Player::Random}));
            while (!game->isOver())
                QVERIFY(!game->play(game->automaticMove()));
            QCOMPARE(resultOf(*load::fromBytes(game->record().toFile())), resultOf(*game));
            QCOMPARE(game->summary().category, idOf(variant.rules) + "-match");
        }
    }

    void expertTakesTheScoreThatWinsTheMatch()
    {
        Record record =
            blockRecord("6-6 0-1 0-2 0-3 1-5 3-4 2-2|5-6 3-6 1-6 4-6 1-3 1-4 4-4", "6-6", "fives");
        record.details["target"] = 15;
        QCOMPARE(hintFor(*loaded(record)),
                 (QJsonObject{{"move", "3-6 A"}, {"reason", "It scores 15"}}));
    }

    void atThePubTheyCountTheEndsAndMindTheFinish()
    {
        // After the lead, 3-6 is worth 8 points, 0-6 is worth 4 and 1-6 nothing.
        Record record = blockRecord("6-6 0-1 0-2 0-4 1-5 3-4 2-2|0-6 3-6 1-6 0-0 1-3 1-4 4-4",
                                    "6-6", "fives-and-threes");
        record.details["target"] = 61;
        for (const auto& [score, tile] : {std::pair(0, Tile(3, 6)), std::pair(57, Tile(0, 6))}) {
            Observation seen = loaded(record)->observation();
            seen.now.scores[1] = score;
            for (const Player player : {Player::Club, Player::Expert})
                QCOMPARE(moveBy(player, seen, Random(0)).tile, tile);
        }
    }

    void clubPlaysForACapicuaOnlyWhereItPays()
    {
        // The ends are 6 and 0. Laying 0-0 leaves 0-6 fitting both, but 0-6 is the heavier.
        const auto choice = [](int capicua) {
            const House house = House().with(HouseRule::Capicua, capicua);
            const State state =
                position("0-0 0-6|1-1|2-2|3-3", "6-5, 5-0 B", {4, true, RuleSet::Latin, 0, house});
            return clubMove(state, state.hands[0]).tile;
        };
        QCOMPARE(choice(0), Tile(0, 6));
        QCOMPARE(choice(50), Tile(0, 0));
    }

    void aStoppedExpertStillAnswers()
    {
        static std::stop_source stop; // g++ 12 wrongly calls a local one uninitialised
        stop.request_stop();
        const std::unique_ptr<DominoesGame> game = atAChoice({2, false, RuleSet::Fives}, 1, 1);
        QVERIFY(!game->state().check(game->advice()(stop.get_token()).move));
    }

    void refusalsNameTheirCause()
    {
        const auto refusal = [&](const QString& rules, const QString& moves) {
            return refusalOf(blockRecord(m_hands, moves, rules));
        };
        QCOMPARE(refusal("block", "6-6, draw"), "move 2: Nobody draws under these rules");
        QCOMPARE(refusal("draw", "6-6, draw"), "move 2: A tile fits, so you must play");
        QCOMPARE(refusal("draw", "6-6, 5-6 A, 1-5 A, 1-1 A, 0-1 A, 0-0 A, 0-2 A, 1-2 A, pass"),
                 "move 9: You must draw until a tile fits");
        QCOMPARE(refusal("draw", "6-6, 5-6 C"), "move 2: Only All Fives has an end C");
        QCOMPARE(refusal("fives", "6-6, 5-6 D"),
                 "move 2: End D opens once both sides of the spinner are covered");
        QCOMPARE(refusal("fives", "6-6, deal"), "move 2: The hand is not over yet");
        for (const QJsonValue& target : QList<QJsonValue>{-1, 1001, 1.5, "many"}) {
            Record record = blockRecord(m_hands, "6-6");
            record.details["target"] = target;
            QVERIFY(refusalOf(record).contains("is not a target"));
        }
    }

    void aSavedMatchKeepsItsMeaning()
    {
        QFile file(PARLOUR_FIXTURES "/dominoes-match.parlour");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray bytes = file.readAll();
        QCOMPARE(resultOf(*load::fromBytes(bytes)),
                 QJsonDocument::fromJson(bytes)["result"].toObject());
    }
};

QTEST_GUILESS_MAIN(DominoesPlayersTest)
#include "dominoes_players_test.moc"
