// SPDX-License-Identifier: MIT
#include "model/golf/deals.h"
#include "model/golf/game.h"
#include "model/golf/players/caddie.h"
#include "model/golf/players/players.h"
#include "model/golf/players/solver.h"
#include "tests/support/plain_play.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <set>

using namespace parlour;
using namespace parlour::golf;
using parlour::test::hintFor;

namespace {

State startOf(int deal, RuleSet rules = RuleSet::Wrap)
{
    return State::from(Board::deal(*DealNumber::from(deal)), rules);
}

/// A random deal, cut down to at most so many cards.
State smallPosition(Random& random, int cards, int stock)
{
    State state = startOf(unbiasedDeal(random).value(), random.pick(RuleSets));
    for (const int left = random.below(stock + 1); state.seen.stockLeft > left;)
        state = state.after(Move::turnStock());
    for (const int left = 1 + random.below(cards); state.seen.cardsLeft() > left;) {
        std::uint8_t& height = state.seen.heights[random.below(ColumnCount)];
        height -= height > 0 ? 1 : 0;
    }
    return state;
}

/// A position on the way to a win, by the time that the stock is down to so many cards.
State promisingPosition(Random& random, int stock)
{
    const RuleSet rules = random.pick(RuleSets);
    State state =
        startOf(chooseDeal(unbiasedDeal(random), rules, DealChoice::Winnable).value(), rules);
    for (const Move& move : solve(state).line) {
        if (state.seen.stockLeft > stock)
            state = state.after(move);
    }
    return state;
}

int naiveBestScore(const State& state)
{
    int best = state.score();
    for (const Move& move : state.legalMoves())
        best = std::min(best, naiveBestScore(state.after(move)));
    return best;
}

/// Tries every move, and every card that the stock might turn.
double naiveChance(const State& state)
{
    double best = state.isWon() ? 1 : 0;
    for (const int column : state.seen.playableColumns())
        best = std::max(best, naiveChance(state.after({column})));
    double turning = 0;
    const int next = LongestStock - state.seen.stockLeft;
    for (int place = next; place < LongestStock && best < 1; ++place) {
        State shuffled = state;
        std::swap(shuffled.stock[next], shuffled.stock[place]);
        turning += naiveChance(shuffled.after(Move::turnStock())) / state.seen.stockLeft;
    }
    return std::max(best, turning);
}

std::vector<State> statesOf(const State& start, const Line& line)
{
    std::vector<State> states = {start};
    for (const Move& move : line) {
        if (states.back().isOver() || states.back().check(move))
            qFatal("The line has an illegal move");
        states.push_back(states.back().after(move));
    }
    return states;
}

Card card(const char* text)
{
    return *Card::fromText(text);
}

/// One card in each of the first columns.
State endgame(Card top, const std::vector<Card>& columns, const std::vector<Card>& stock)
{
    State state{.seen = {.columns = {}, .top = top, .stockLeft = int(stock.size())}, .stock = {}};
    for (std::size_t column = 0; column < columns.size(); ++column) {
        state.seen.columns[column][0] = columns[column];
        state.seen.heights[column] = 1;
    }
    std::ranges::copy(stock, state.stock.end() - stock.size());
    for (const Card each : stock)
        ++state.seen.unseen[int(each.rank) - 1];
    return state;
}

} // namespace

/// The solver, the caddie, and what is built on them.
class GolfThinkingTest : public QObject
{
    Q_OBJECT

private slots:
    void theSolverAgreesWithANaiveSearch()
    {
        Random random(1);
        int winnable = 0;
        for (int count = 0; count < 1500; ++count) {
            const State state = smallPosition(random, 16, 10);
            const Solution solution = solve(state);
            QCOMPARE(solution.score, naiveBestScore(state));
            const State end = statesOf(state, solution.line).back();
            QVERIFY(end.isOver());
            QCOMPARE(end.score(), solution.score);
            winnable += solution.isWinnable() ? 1 : 0;
        }
        QVERIFY(winnable > 75);
        QVERIFY(winnable < 1425);
    }

    /// The scores come from a separate exhaustive search.
    void theSolverFindsTheKnownBestScores()
    {
        constexpr int Scores[][3] = {{-3, 6, 6},   {-7, -5, 0}, {-5, 1, 1}, {-6, -2, 1},
                                     {-5, -2, -2}, {-6, 1, 3},  {-4, 2, 13}};
        for (int deal = 1; deal <= std::ssize(Scores); ++deal) {
            for (const RuleSet rules : RuleSets) {
                const Solution solution = solve(startOf(deal, rules));
                QCOMPARE(solution.score, Scores[deal - 1][int(rules)]);
                QCOMPARE(statesOf(startOf(deal, rules), solution.line).back().score(),
                         solution.score);
            }
        }
    }

    void reorderingTheStockNeverChangesTheCaddiesMove()
    {
        Random random(2);
        for (const RuleSet rules : {RuleSet::Wrap, RuleSet::Strict}) {
            GolfGame game({.game = "golf", .rules = nameOf(rules)},
                          {.rules = rules, .board = Board::deal(unbiasedDeal(random))});
            while (!game.isOver()) {
                const State& state = game.state();
                Board board{state.seen.columns, game.stateAt(0).seen.top, state.stock};
                std::span<Card> unseen = std::span(board.stock).last(state.seen.stockLeft);
                random.shuffle(unseen);
                GolfGame other(game.header(), {.rules = rules, .board = board});
                for (const Move& move : game.moves())
                    QVERIFY(!other.play(move));

                const QJsonObject hint = hintFor(game);
                QCOMPARE(hintFor(other), hint);
                QVERIFY(!game.playText(hint["move"].toString()));
            }
        }
    }

    void withFewCardsTheCaddieIsExact()
    {
        Random random(3);
        int inDoubt = 0;
        for (int count = 0; count < 100; ++count) {
            const State state = promisingPosition(random, 4);
            if (state.isOver())
                continue;
            const Advice advice = advise(state.seen);
            const double chance = naiveChance(state);
            QVERIFY(std::abs(advice.chance - chance) < 0.001);
            QVERIFY(std::abs(naiveChance(statesOf(state, advice.run()).back()) - chance) < 0.001);
            QCOMPARE(advice.plans.chanceOf(advice.plans.after(advice.move())), advice.chance);
            inDoubt += chance > 0.01 && chance < 0.99 ? 1 : 0;
        }
        QVERIFY(inDoubt > 20);
    }

    void theCaddiePlaysForTheScoreWhenItCannotWin()
    {
        const State state =
            endgame(card("5C"), {card("4C"), card("6C"), card("7C"), card("KC")}, {});
        const Advice advice = advise(state.seen);
        QCOMPARE(advice.chance, 0.0);
        QVERIFY(advice.run() == Line({{1}, {2}}));
    }

    void chosenDealsAreWhatWasAskedFor()
    {
        Random random(4);
        for (const RuleSet rules : RuleSets) {
            std::vector<int> left;
            for (const DealChoice choice :
                 {DealChoice::Easy, DealChoice::Medium, DealChoice::Hard}) {
                left.push_back(0);
                for (int count = 0; count < 15; ++count) {
                    State state =
                        startOf(chooseDeal(unbiasedDeal(random), rules, choice).value(), rules);
                    QVERIFY(solve(state).isWinnable());
                    while (!state.isOver())
                        state = state.after(greedyMove(state.seen));
                    left.back() += state.seen.cardsLeft();
                }
            }
            QVERIFY(left.front() < left.back());
        }
        const DealNumber lost = *DealNumber::from(1);
        QCOMPARE(chooseDeal(lost, RuleSet::Strict, DealChoice::Any), lost);
        QVERIFY(chooseDeal(lost, RuleSet::Strict, DealChoice::Winnable) != lost);
    }

    void theDailyDealDependsOnlyOnTheDay()
    {
        QCOMPARE(dailyDeal({2027, 1, 1}).value(), 520'188'596);
        std::set<int> deals;
        for (int day = 1; day <= 28; ++day) {
            const int deal = dailyDeal({2027, 2, day}).value();
            deals.insert(deal);
            for (const RuleSet rules : RuleSets)
                QVERIFY(solve(startOf(deal, rules)).isWinnable());
        }
        QCOMPARE(deals.size(), 28);
    }

    void theLastWinnablePositionIsFound()
    {
        // The four first, and the seven in the stock would have taken the six.
        const State close = endgame(card("5C"), {card("4C"), card("6C")}, {card("7C")});
        QCOMPARE(lastWinnable(statesOf(close, {{1}, {}})), 0);
        QCOMPARE(lastWinnable(statesOf(close, {{0}, {}, {1}})), 3);
        const State hopeless = endgame(card("5C"), {card("KC")}, {card("2C")});
        QVERIFY(!lastWinnable(statesOf(hopeless, {Move::turnStock()})));
    }
};

QTEST_GUILESS_MAIN(GolfThinkingTest)
#include "golf_thinking_test.moc"
