// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "model/core/random.h"
#include "model/golf/game.h"
#include "model/golf/players/players.h"
#include "tests/formats/samples.h"
#include "tests/support/plain_play.h"

#include <QJsonDocument>
#include <QTest>

#include <cmath>
#include <set>

using namespace parlour;
using namespace parlour::golf;
using parlour::test::resultOf;

namespace {

Board boardOf(int deal)
{
    return Board::deal(*DealNumber::from(deal));
}

std::vector<Card> cardsOf(const Board& board)
{
    std::vector<Card> cards(board.stockCards().begin(), board.stockCards().end());
    cards.push_back(board.pile);
    for (const auto& column : board.columns)
        cards.insert(cards.end(), column.begin(), column.end());
    return cards;
}

Record roundSetup(const QJsonObject& details)
{
    return {"golf", "strict", DealNumber::from(2), details};
}

} // namespace

class GolfTest : public QObject
{
    Q_OBJECT

private slots:
    void dealOneIsTheWellKnownBoard() { QCOMPARE(boardOf(1).toText(), test::DealOne); }

    void highDealsNeverChange()
    {
        QCOMPARE(Random(0).next(), 0xe220a8397b1dcdafULL); // SplitMix64's first output
        QCOMPARE(boardOf(32'000).toText().section('\n', 0, 0),
                 "Talon: TS KS JC 3D TH 4C 7D 4D 7S 8H 6H 6D TC TD QC 2C");
        QCOMPARE(boardOf(DealNumber::Last).toText().section('\n', 0, 0),
                 "Talon: QD TS 5H 4D 7H 2D 2S 7S QS QC JC KD 8H 5C 3D TD");
    }

    /// Chi-squared over which card lies in which place.
    void highDealsAreUniform()
    {
        constexpr int Deals = 52'000;
        for (const int first : {DealNumber::FirstUnbiased, DealNumber::Last - Deals}) {
            std::array<std::array<int, DeckSize>, DeckSize> counts = {};
            for (int deal = first; deal < first + Deals; ++deal) {
                const std::vector<Card> cards = cardsOf(boardOf(deal));
                for (int place = 0; place < DeckSize; ++place)
                    ++counts[place][cards[place].index()];
            }
            constexpr double Expected = double(Deals) / DeckSize;
            double statistic = 0;
            for (const auto& place : counts) {
                for (const int count : place)
                    statistic += (count - Expected) * (count - Expected) / Expected;
            }
            // The rows of a permutation are not independent, which scales the sum by 52/51.
            constexpr double Freedom = (DeckSize - 1) * (DeckSize - 1);
            statistic *= (DeckSize - 1.0) / DeckSize;
            QVERIFY2(std::abs(statistic - Freedom) < 3.3 * std::sqrt(2 * Freedom),
                     qPrintable(QString::number(statistic)));
        }
    }

    void newGamesComeFromTheUnbiasedDeals()
    {
        std::set<int> numbers;
        for (int count = 0; count < 50; ++count)
            numbers.insert(DealNumber::random().value());
        QVERIFY(*numbers.begin() >= DealNumber::FirstUnbiased);
        QVERIFY(numbers.size() > 45);
    }

    void onlyNeighboursFollow()
    {
        for (const RuleSet rules : RuleSets) {
            QVERIFY(follows(rules, Rank::Five, Rank::Six));
            QVERIFY(follows(rules, Rank::Five, Rank::Four));
            QVERIFY(!follows(rules, Rank::Five, Rank::Five));
            QVERIFY(!follows(rules, Rank::Five, Rank::Seven));
            QVERIFY(!follows(rules, Rank::King, Rank::Two));
            QVERIFY(follows(rules, Rank::Queen, Rank::King));
            QCOMPARE(follows(rules, Rank::King, Rank::Queen), rules != RuleSet::Strict);
            QCOMPARE(follows(rules, Rank::King, Rank::Ace), rules == RuleSet::Wrap);
            QCOMPARE(follows(rules, Rank::Ace, Rank::King), rules == RuleSet::Wrap);
        }
    }

    void aRoundIsNineDealsAndOneResult()
    {
        const auto game = gameKind().load(roundSetup({{"holes", 9}, {"player", "greedy"}}));
        const auto& golf = static_cast<GolfGame&>(*game);
        QVERIFY(game->playText("next"));
        QJsonArray scores;
        int total = 0;
        while (!game->isOver()) {
            game->playAutomatically();
            if (!golf.state().isHoleOver())
                continue;
            // Each hole is the same as its deal played alone.
            Record alone{"golf", "strict", golf.state().round->deal()};
            alone.moves = game->record().moves.mid(golf.holeStart());
            scores.append(gameKind().load(alone)->summary().score);
            total += scores.last().toInt();
            QCOMPARE(golf.state().overPar(), total - 5 * scores.size());
            QCOMPARE(game->as<BoardWriter>().boardText(),
                     gameKind().load(alone)->as<BoardWriter>().boardText());
            QVERIFY(game->playText("0"));
            QCOMPARE(game->isOver(), scores.size() == Round::Holes);
        }
        QCOMPARE(resultOf(*game)["scores"].toArray(), scores);
        QCOMPARE(game->summary().score, total);
        QCOMPARE(game->summary().category, "strict-round");
        QCOMPARE(game->summary().outcome == Summary::Outcome::Won, total <= 45);
        QCOMPARE(resultOf(*gameKind().load(game->record())), resultOf(*game));
    }

    void aRoundThatIsLeftHasItsTotalSoFarAndSaysSo()
    {
        const auto game = load::openFile(PARLOUR_FIXTURES "/golf-round.parlour").game;
        QVERIFY(!game->summary().holesPlayed);
        for (int position = game->length() - 1; position >= 0; --position) {
            game->seek(position);
            QCOMPARE(game->summary().outcome, Summary::Outcome::Unfinished);
            QCOMPARE(game->summary().score, resultOf(*game)["total"].toInt());
            QCOMPARE(game->summary().holesPlayed, int(resultOf(*game)["scores"].toArray().size()));
        }
    }

    void aSavedRoundStillMeansTheSame()
    {
        const auto game = load::openFile(PARLOUR_FIXTURES "/golf-round.parlour").game;
        QVERIFY(game->isOver());
        QCOMPARE(resultOf(*game), resultOf(*load::fromBytes(game->record().toFile())));
        QFile file(PARLOUR_FIXTURES "/golf-round.parlour");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(resultOf(*game), QJsonDocument::fromJson(file.readAll())["result"].toObject());
    }

    void aRoundNeedsNineHolesAndADealNumber()
    {
        QVERIFY(resultOf(*gameKind().load(roundSetup({{"holes", " 9"}}))).contains("hole"));
        QVERIFY(!resultOf(*gameKind().load(roundSetup({{"holes", 1}}))).contains("hole"));
        QVERIFY_THROWS_EXCEPTION(BadRecord, gameKind().load(roundSetup({{"holes", 18}})));
        QVERIFY_THROWS_EXCEPTION(
            BadRecord, gameKind().load(roundSetup({{"holes", 9}, {"board", test::DealOne}})));
    }

    void noCardIsLostOrDoubled()
    {
        Random random(7);
        for (int count = 0; count < 300; ++count) {
            GolfGame game({.game = "golf"}, {.board = boardOf(31'850 + count)});
            while (!game.isOver()) {
                game.play(random.pick(game.state().legalMoves()));
                const State& state = game.state();
                std::vector<Card> cards = pileOf(game.states());
                cards.insert(cards.end(), state.stock.end() - state.seen.stockLeft,
                             state.stock.end());
                for (int column = 0; column < ColumnCount; ++column) {
                    const auto& all = state.seen.columns[column];
                    cards.insert(cards.end(), all.begin(),
                                 all.begin() + state.seen.heights[column]);
                }
                std::set<int> distinct;
                for (const Card card : cards)
                    distinct.insert(card.index());
                QCOMPARE(cards.size(), DeckSize);
                QCOMPARE(distinct.size(), DeckSize);
            }
        }
    }

    void anEmptyStockEndsTheGameOnlyWhenNoPlayIsLeft()
    {
        State state = State::from(boardOf(1));
        state.seen.stockLeft = 0;
        state.seen.top = {Rank::King, Suit::Clubs};
        QVERIFY(!state.isOver());
        QVERIFY(state.after(Move::turnStock()).isOver());
        QVERIFY(state.after({1}).isOver()); // the ace; no two or king is exposed under it
        QCOMPARE(state.after({1}).score(), 34);
    }

    void aClearScoresTheStock()
    {
        State state = State::from(boardOf(1));
        state.seen.heights = {};
        state.seen.stockLeft = 3;
        QVERIFY(state.isWon());
        QCOMPARE(state.score(), -3);
    }

    void greedyTakesTheLongestRun()
    {
        Observation seen = State::from(boardOf(1)).seen;
        QCOMPARE(greedyMove(seen), Move::turnStock());
        seen.top = {Rank::Five, Suit::Clubs};
        seen.heights = {5, 0, 5, 0, 0, 0, 0}; // 4H leads nowhere; 4D, 3C, 2S, and on
        QCOMPARE(greedyMove(seen), Move{2});
    }
};

QTEST_GUILESS_MAIN(GolfTest)
#include "golf_test.moc"
