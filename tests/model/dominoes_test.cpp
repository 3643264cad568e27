// SPDX-License-Identifier: MIT
#include "model/dominoes/game.h"
#include "model/dominoes/players.h"

#include <QTest>

using namespace parlour;
using namespace parlour::dominoes;

namespace {

constexpr std::array Tables = {Table{2, false}, Table{4, false}, Table{4, true},
                               Table{2, false, RuleSet::Block}, Table{3, false, RuleSet::Block}};

State dealtState(const Table& table, int deal)
{
    const DealNumber number = *DealNumber::from(deal);
    return State::start(table, Deal::numbered(table, number).hands, number);
}

/// The hands are written "1-2 3-4|5-6", and seat 0 is to play on the two ends given.
State position(const QString& hands, int a, int b, bool partners = false)
{
    const QStringList seats = hands.split('|');
    State state{.table = {int(seats.size()), partners}};
    for (int seat = 0; seat < seats.size(); ++seat) {
        for (const QString& text : seats[seat].split(' '))
            state.hands[seat].insert(*Tile::fromText(text));
    }
    state.line.tiles.insert({a, b});
    state.line.ends = {a, b};
    return state;
}

} // namespace

class DominoesTest : public QObject
{
    Q_OBJECT

private slots:
    void movesReadBackAsWritten()
    {
        for (const QString& text : QStringList{"6-6", "6-3", "3-6", "pass", "2-6 B down", "0-5 A"})
            QCOMPARE(Move::fromText(text)->toText(), text);
        QCOMPARE(Move::fromText(" 6-2  b DOWN ")->toText(), "2-6 B down");
        for (const QString& text :
             QStringList{"", "7-1 A", "1-2 C", "1-2 A sideways", "1-2 A up up"})
            QVERIFY2(!Move::fromText(text), qPrintable(text));
    }

    void noTileIsLostOrDoubledAndEveryHandEnds()
    {
        Random random(3);
        for (int deal = 1; deal <= 900; ++deal) {
            const State dealt = dealtState(Tables[deal % Tables.size()], deal);
            QVERIFY(dealt.opening.isDouble() || dealt.table.rules == RuleSet::Block);
            QVERIFY(dealt.hands[dealt.turn].contains(dealt.opening));
            State state = dealt;
            for (int moves = 0; !state.isOver(); ++moves) {
                QVERIFY(moves < 200);
                state = state.after(random.pick(state.legalMoves()));
                for (const Tile tile : TileSet::whole().tiles()) {
                    const auto places = std::ranges::count_if(
                        state.hands, [&](TileSet hand) { return hand.contains(tile); });
                    QCOMPARE(places + state.line.tiles.contains(tile),
                             dealt.holderOf(tile) ? 1 : 0);
                }
            }
            for (Seat seat = 0; seat < dealt.table.seats; ++seat)
                QCOMPARE(dealt.hands[seat].size(), HandSize);
        }
    }

    void anyDoubleMayOpen()
    {
        std::array<int, HighestNumber + 1> openings = {};
        for (int deal = 1; deal <= 1400; ++deal)
            ++openings[dealtState({4, true}, deal).opening.low()];
        for (const int count : openings)
            QVERIFY2(count > 155 && count < 245, qPrintable(QString::number(count)));
    }

    void aFreePassIsRefusedOnceTheOthersHavePassed()
    {
        const State state = position("1-2 0-0|1-3 4-4", 1, 6);
        QVERIFY(!state.check(Move::pass()));
        QCOMPARE(state.after(Move::pass()).check(Move::pass()), Fault::MustPlay);
        QVERIFY(!position("1-2 0-0|3-3 4-4", 1, 6).after(Move::pass()).check(Move::pass()));
    }

    void blockOpensWithTheHighestDoubleOrElseTheHeaviestTile()
    {
        State state = position("6-5 0-0|1-1 3-6", 0, 0);
        state.table.rules = RuleSet::Block;
        QCOMPARE(state.openings(), std::vector{Tile(1, 1)});
        state.hands = position("5-4 0-1|1-2 3-6", 0, 0).hands;
        QCOMPARE(state.check(Move::pass()), Fault::MustPlay);
        state.line = {};
        QCOMPARE(state.legalMoves(), std::vector{Move::lead({3, 6})});
        QCOMPARE(state.after(*Move::fromText("6-3")).line.ends, (std::array{6, 3}));
        QCOMPARE(state.after(*Move::fromText("3-6")).line.ends, (std::array{3, 6}));
    }

    void heaviestShedsTheMostPips()
    {
        QCOMPARE(heaviestMove(position("1-2 4-5 3-6 6-6|0-0", 3, 4).observation()),
                 Move::play({3, 6}, End::A));
    }

    void goingOutScoresTheOpponentsPips()
    {
        const Move out = Move::play({1, 2}, End::A);
        const Result alone = position("1-2|3-3|4-4|0-5", 1, 6).after(out).result();
        QVERIFY(!alone.isBlocked);
        QCOMPARE(alone.winners, std::vector{0});
        QCOMPARE(alone.points, (PerSeat<int>{19, 0, 0, 0}));
        const Result together = position("1-2|3-3|4-4|0-5", 1, 6, true).after(out).result();
        QCOMPARE(together.winners, (std::vector{0, 2}));
        QCOMPARE(together.points, (PerSeat<int>{11, 0, 11, 0}));
    }

    void aBlockGoesToTheFewestPips()
    {
        const Result alone = position("0-1|2-2|5-5|0-2", 6, 6).result();
        QVERIFY(alone.isBlocked);
        QCOMPARE(alone.points, (PerSeat<int>{15, 0, 0, 0}));
        QCOMPARE(position("0-1|2-2|5-5|0-2", 6, 6, true).result().points,
                 (PerSeat<int>{0, 11, 0, 11}));
        QVERIFY(position("1-3|2-2", 6, 6).isOver());
        QVERIFY(position("1-3|2-2", 6, 6).result().winners.empty());
    }

    void theComputerPicksEachFittingTileAlike()
    {
        const Observation seen = position("1-6 1-2 3-3|4-4", 1, 6).observation();
        Random random(5);
        int bothEnds = 0;
        for (int count = 0; count < 2000; ++count) {
            const Move move = randomMove(seen, random);
            QVERIFY(seen.line.fits(move.tile, move.end));
            bothEnds += move.tile == Tile(1, 6) ? 1 : 0;
        }
        QVERIFY(bothEnds > 920 && bothEnds < 1080);
    }

    void namesAreOneVisibleLine()
    {
        const Setup setup{{{Player::Human, " \u200b\t"},
                           {Player::Random},
                           {Player::Human, "A\nb\u202e\x01"},
                           {Player::Random}}};
        QCOMPARE(setup.nameOf(0), "Player 1");
        QCOMPARE(setup.nameOf(2), "A b");
        QCOMPARE(setup.nameOf(3), "Computer 2");
        QCOMPARE(Setup().nameOf(1), "Computer");
    }
};

QTEST_GUILESS_MAIN(DominoesTest)
#include "dominoes_test.moc"
