// SPDX-License-Identifier: MIT
#include "tests/support/dominoes_positions.h"

#include <QTest>

using namespace parlour;
using namespace parlour::dominoes;
using namespace parlour::dominoes::test;

namespace {

/// All Fives as a player sees it, with none of Line's bookkeeping: a row of numbers and two arms.
struct Picture {
    std::vector<std::array<int, 2>> row;
    std::array<std::vector<std::array<int, 2>>, 2> arms;
    std::optional<std::array<int, 2>> spinner;

    static int count(std::array<int, 2> tile, int half)
    {
        return tile[0] == tile[1] ? 2 * tile[0] : tile[half];
    }
    bool areArmsOpen() const { return spinner && row.front() != spinner && row.back() != spinner; }

    int numberAt(End end) const
    {
        if (end <= End::B)
            return end == End::A ? row.front()[0] : row.back()[1];
        const auto& arm = arms[int(end) - 2];
        return arm.empty() ? (*spinner)[0] : arm.back()[1];
    }

    void lay(const Move& move)
    {
        const int near = row.empty() ? (move.end == End::A ? move.tile.high() : move.tile.low())
                                     : numberAt(move.end);
        const int far = move.tile.opposite(near);
        if (move.end == End::A)
            row.insert(row.begin(), {far, near});
        else
            (move.end == End::B ? row : arms[int(move.end) - 2]).push_back({near, far});
        if (!spinner && move.tile.isDouble())
            spinner = {near, far};
    }

    int total() const
    {
        int sum =
            row.size() == 1 ? row[0][0] + row[0][1] : count(row.front(), 0) + count(row.back(), 1);
        for (const auto& arm : arms)
            sum += arm.empty() ? 0 : count(arm.back(), 1);
        return sum;
    }
};

} // namespace

class DominoesTest : public QObject
{
    Q_OBJECT

    static constexpr Variant Block{.rules = RuleSet::Block};
    static constexpr Variant Draw{.rules = RuleSet::Draw};
    static constexpr Variant Fives{.rules = RuleSet::Fives};

    /// dominoes_house_test.cpp has the rest.
    static std::vector<Variant> plainVariants(int target)
    {
        std::vector<Variant> variants = everyVariant(target);
        std::erase_if(variants, [](const Variant& each) { return each.rules > RuleSet::Fives; });
        return variants;
    }

    static void checkHandAtRandom(State& state, Random& random)
    {
        const Variant variant = state.variant;
        const PerSeat<int> scoresBefore = state.scores;
        const TileSet neverDealt =
            variant.hasDrawing() ? TileSet() : TileSet::whole() - allOf(state.hands);
        for (Seat seat = 0; seat < variant.seats; ++seat)
            QCOMPARE(state.hands[seat].size(), variant.hasDrawing() && variant.seats > 2 ? 5 : 7);
        Picture picture;
        PerSeat<int> fives = {};
        for (int moves = 0; !state.isHandOver(); ++moves) {
            QVERIFY(moves < 200);
            const Move move = random.pick(state.legalMoves());
            QVERIFY(!state.check(move));
            const Seat seat = move.laysTile() ? *state.holderOf(move.tile) : state.turn;
            state.apply(move);
            QCOMPARE(faultInTiles(state, neverDealt), "");
            if (!move.laysTile())
                continue;
            picture.lay(move);
            const bool isFives = variant.rules == RuleSet::Fives;
            QCOMPARE(state.line.openEnds().size(), isFives && picture.areArmsOpen() ? 4 : 2);
            for (const End end : state.line.openEnds())
                QCOMPARE(state.line.numberAt(end), picture.numberAt(end));
            QCOMPARE(state.line.total(), picture.total());
            fives[variant.sideOf(seat)] +=
                isFives && picture.total() % 5 == 0 ? picture.total() : 0;
        }
        for (Seat seat = 0; seat < variant.seats; ++seat) {
            const bool won = state.winner && variant.isSameSide(seat, *state.winner);
            QCOMPARE(state.scores[seat] - scoresBefore[seat],
                     fives[variant.sideOf(seat)] + (won ? state.award : 0));
            QVERIFY(state.ending != Ending::Blocked ||
                    (!state.canPlay(seat) && state.tilesToDraw == 0));
        }
        QVERIFY(state.award >= 0);
        QVERIFY(state.award <= allOf(state.hands).pips() + 2);
    }

private slots:
    void movesReadBackAsWritten()
    {
        for (const QString& text :
             QStringList{"6-6", "6-3", "3-6", "pass", "draw", "deal", "2-6 B down", "0-5 D"})
            QCOMPARE(Move::fromText(text)->toText(), text);
        QCOMPARE(Move::fromText(" 6-2  b DOWN ")->toText(), "2-6 B down");
        for (const QString& text :
             QStringList{"", "7-1 A", "1-2 E", "1-2 A sideways", "1-2 A up up", "draw 1-2"})
            QVERIFY2(!Move::fromText(text), qPrintable(text));
    }

    void everyMatchKeepsTilesScoresAndEndsSound()
    {
        Random random(3);
        for (const Variant& variant : plainVariants(100)) {
            for (int deal = 1; deal <= 25; ++deal) {
                State state = dealtState(variant, deal);
                for (checkHandAtRandom(state, random); !state.isOver();
                     checkHandAtRandom(state, random)) {
                    QVERIFY(!QTest::currentTestFailed());
                    QVERIFY(state.handNumber < 200);
                    QCOMPARE(state.legalMoves(), std::vector{Move::nextHand()});
                    state.apply(Move::nextHand());
                }
                const auto reached =
                    std::ranges::count_if(state.scores, [](int score) { return score >= 100; });
                QCOMPARE(reached, variant.partners ? 2 : 1);
            }
        }
    }

    void fivesScoreAsTheBooksSay_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QList<int>>("scores");
        QTest::newRow("four arms") << "6-6, 6-3 A, 6-2 B, 6-5 C, 6-0 D" << QList{0, 15, 5, 10, 10};
        QTest::newRow("one side open")
            << "5-5, 5-0 A, 0-0 A, 5-6 B, 0-4 A" << QList{10, 10, 10, 0, 10};
        QTest::newRow("late spinner")
            << "4-1, 1-1 B, 4-4 A, 4-3 A, 1-2 B, 1-5 C" << QList{5, 0, 10, 5, 5, 10};
        QTest::newRow("thirty-five")
            << "0-0, 0-6 A, 0-5 B, 0-4 C, 0-1 D, 1-5 D, 6-6 A, 5-5 B, 4-4 C"
            << QList{0, 0, 0, 15, 0, 20, 0, 0, 35};
    }

    void fivesScoreAsTheBooksSay()
    {
        QFETCH(const QString, moves);
        const QStringList texts = moves.split(',');
        State state = position("2-2|3-3", {}, Fives);
        state.tilesToDraw = 1; // so that it is never blocked
        QList<int> scores;
        for (const QString& text : texts) {
            const Move move = *Move::fromText(text);
            const Seat seat = state.turn;
            state.hands[seat].insert(move.tile);
            QVERIFY2(!state.check(move), qPrintable(text));
            const int before = state.scores[seat];
            state.apply(move);
            scores << state.scores[seat] - before;
        }
        QTEST(scores, "scores");
    }

    void fivesRoundsTheLosersPips()
    {
        const QMap<QString, int> awards = {
            {"0-2", 0}, {"0-3", 5}, {"6-6 5-5 2-3", 25}, {"6-6 5-5 3-3", 30}};
        for (const auto& [hand, award] : awards.asKeyValueRange())
            QCOMPARE(after(position("1-2|" + hand, "1-6", Fives), "1-2 A").scores[0], award);
    }

    void theArmsOpenOnlyOnceBothSidesAreCovered()
    {
        const Move move = Move::play({1, 6}, End::C);
        QCOMPARE(position("1-6|0-0", "6-6, 6-3 A, 3-4 A", Fives).check(move), Fault::EndClosed);
        QVERIFY(!position("1-6|0-0", "6-6, 6-3 A, 6-4 B", Fives).check(move));
        QCOMPARE(position("1-6|0-0", "6-6, 6-3 A, 6-4 B", Draw).check(move), Fault::EndClosed);
    }

    void fivesEndsInMidHandAtTheTarget()
    {
        State state = position("3-6 0-0|2-6", "6-6", {.rules = RuleSet::Fives, .target = 250});
        state.scores = {235, 240};
        state = after(state, "3-6 A");
        QVERIFY(state.isOver());
        QVERIFY(!state.winner);
        QCOMPARE(state.matchWinner(), 0);
        QCOMPARE(state.scores, (PerSeat<int>{250, 240}));
    }

    void aSingleHandOfFivesGoesToTheMostPoints()
    {
        State state = position("1-2|0-4", "1-6", Fives);
        state.scores = {0, 10};
        QCOMPARE(after(state, "1-2 A").winner, 0);
        QCOMPARE(after(state, "1-2 A").gameWinner(), 1);
        state.scores = {0, 5};
        QVERIFY(!after(state, "1-2 A").gameWinner());
    }

    void aDoubleMakesAnEndDifferOnlyWhereEndsScore()
    {
        const QString line = "6-4, 4-3 B, 3-6 B, 6-6 A";
        QVERIFY(position("1-6|0-0", line, Block).line.areAlike(End::A, End::B));
        QVERIFY(!position("1-6|0-0", line, Fives).line.areAlike(End::A, End::B));
    }

    void aSeatDrawsUntilATileFits()
    {
        State state = position("1-2|3-3", "6-6", Draw);
        state.boneyard = {Tile(4, 4), Tile(5, 6), Tile(0, 0)};
        state.tilesToDraw = 3;
        QCOMPARE(state.check(Move::pass()), Fault::MustDraw);
        state = after(after(state, "draw"), "draw");
        QCOMPARE(state.check(Move::draw()), Fault::MustPlay);
        state = after(state, "5-6 A");
        QVERIFY(!state.isHandOver()); // nothing fits, but there is a tile to draw
        QCOMPARE(after(state, "draw").ending, Ending::Blocked);
        QCOMPARE(position("1-2|3-6", "6-6", Draw).legalMoves(), std::vector{Move::pass()});
        QCOMPARE(position("1-2|3-6", "6-6", Block).check(Move::draw()), Fault::NothingToDraw);
    }

    void laterHandsAreLedAsEachRuleSetSays()
    {
        int blockedFives = 0;
        Random random(4);
        for (const Variant& variant : plainVariants(Variant::HighestTarget)) {
            for (State state = dealtState(variant, 1); !state.isOver() && state.handNumber < 30;) {
                const State before = state;
                state.apply(random.pick(state.legalMoves()));
                if (!before.isHandOver())
                    continue;
                const bool isFives = variant.rules == RuleSet::Fives;
                blockedFives += isFives && before.ending == Ending::Blocked ? 1 : 0;
                if (variant.rules == RuleSet::Classic ||
                    (isFives && before.ending == Ending::Blocked)) {
                    QCOMPARE(state.holderOf(state.opening.value()), state.turn);
                    continue;
                }
                QCOMPARE(state.turn,
                         isFives ? *before.winner : (before.leader + 1) % variant.seats);
                QCOMPARE(int(state.legalMoves().size()), variant.handSize());
            }
        }
        QVERIFY(blockedFives > 0);
    }

    void dealNumbersNeverChange()
    {
        const State first = dealtState({.rules = RuleSet::Block}, 1);
        const auto textOf = [](TileSet hand) {
            QStringList tiles;
            for (const Tile tile : hand)
                tiles << tile.toText();
            return tiles.join(' ');
        };
        QCOMPARE(textOf(first.hands[0]), "0-1 1-1 2-2 2-4 0-5 3-6 4-6");
        QCOMPARE(textOf(Deal::numbered(first.variant, first.number, 2).hands[0]),
                 "0-1 0-2 1-3 2-3 3-4 0-5 1-5");
    }

    void anyDoubleMayOpen()
    {
        std::array<int, HighestNumber + 1> counts = {};
        for (int deal = 1; deal <= 1400; ++deal)
            ++counts[dealtState({4, true}, deal).opening->low()];
        for (const int count : counts)
            QVERIFY2(count > 155 && count < 245, qPrintable(QString::number(count)));
    }

    void aFreePassIsRefusedOnceTheOthersHavePassed()
    {
        const State state = position("1-2 0-0|1-3 4-4", "1-6");
        QVERIFY(!state.check(Move::pass()));
        QCOMPARE(after(state, "pass").check(Move::pass()), Fault::MustPlay);
        QVERIFY(!after(position("1-2 0-0|3-3 4-4", "1-6"), "pass").check(Move::pass()));
        QCOMPARE(position("1-2 0-0|1-3", "1-6", Block).check(Move::pass()), Fault::MustPlay);
    }

    void blockOpensWithTheHighestDoubleOrElseTheHeaviestTile()
    {
        QCOMPARE(openings(Block, position("6-5 0-0|1-1 3-6", {}).hands), std::vector{Tile(1, 1)});
        const State state = State::start(Block, {position("5-4 0-1|1-2 3-6", {}).hands}, {});
        QCOMPARE(state.legalMoves(), std::vector{Move::lead({3, 6})});
        QCOMPARE(after(state, "6-3").line.numberAt(End::A), 6);
        QCOMPARE(after(state, "3-6").line.numberAt(End::A), 3);
    }

    void goingOutScoresTheOpponentsPips()
    {
        const State alone = after(position("1-2|3-3|4-4|0-5", "1-6"), "1-2 A");
        QCOMPARE(alone.ending, Ending::WentOut);
        QCOMPARE(pointsIn(alone), (PerSeat<int>{19, 0, 0, 0}));
        const State together =
            after(position("1-2|3-3|4-4|0-5", "1-6", {.partners = true}), "1-2 A");
        QCOMPARE(together.sideWith(together.winner), (std::vector{0, 2}));
        QCOMPARE(pointsIn(together), (PerSeat<int>{11, 0, 11, 0}));
    }

    void aBlockGoesToTheFewestPips()
    {
        const auto blocked = [](const QString& hands, const Variant& variant) {
            return after(position("6-6 " + hands, "6-4, 4-3 B, 3-6 B", variant), "6-6 A");
        };
        QCOMPARE(blocked("0-1|2-2|5-5|0-2", {}).ending, Ending::Blocked);
        QCOMPARE(pointsIn(blocked("0-1|2-2|5-5|0-2", {})), (PerSeat<int>{15, 0, 0, 0}));
        QCOMPARE(pointsIn(blocked("0-1|2-2|5-5|0-2", {.partners = true})),
                 (PerSeat<int>{0, 11, 0, 11}));
        QCOMPARE(blocked("1-3|4-4", Fives).award, 10); // nothing is taken off for its own
        QVERIFY(blocked("1-3|2-2", {}).isOver());
        QVERIFY(!blocked("1-3|2-2", {}).winner);
    }

    void heaviestShedsTheMostPips()
    {
        const State state = position("1-2 4-5 3-6 6-6|0-0", "3-4");
        QCOMPARE(heaviestMove(state, state.hands[0]), Move::play({3, 6}, End::A));
    }

    void chancePicksEachFittingTileAlike()
    {
        const State state = position("1-6 1-2 3-3|4-4", "1-5, 5-6 B");
        Random random(5);
        int bothEnds = 0;
        for (int count = 0; count < 2000; ++count) {
            const Move move = randomMove(state, state.hands[0], random);
            QVERIFY(!state.check(move));
            bothEnds += move.tile == Tile(1, 6) ? 1 : 0;
        }
        QVERIFY(bothEnds > 920);
        QVERIFY(bothEnds < 1080);
    }

    void namesAreOneVisibleLine()
    {
        const Setup setup{{{Player::Human, " \u200b\t"},
                           {Player::Random},
                           {Player::Human, "A\nb\u202e\x01"},
                           {Player::Random}}};
        QCOMPARE(setup.nameOf(0), "Player 1");
        QCOMPARE(setup.nameOf(2), "A b");
        QCOMPARE(setup.nameOf(3), "Sam");
        QCOMPARE(setup.storedNameOf(3), "Computer 2");
        QCOMPARE(Setup().nameOf(1), "Milly");
        QCOMPARE(Setup().storedNameOf(1), "Computer");
        QCOMPARE((Setup{{{Player::Club}, {Player::Expert}}}).nameOf(1), "Vera");
        QCOMPARE((Setup{{{Player::Club}, {Player::Expert}}}).storedNameOf(1), "Expert");
        QCOMPARE(Setup::shownName("Club"), "Alf (computer)");
        QCOMPARE(Setup::shownName("Club 2"), "Dot (computer)");
    }
};

QTEST_GUILESS_MAIN(DominoesTest)
#include "dominoes_test.moc"
