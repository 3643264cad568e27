// SPDX-License-Identifier: MIT
#include "model/core/review.h"
#include "model/golf/coach/remarks.h"
#include "model/golf/game.h"
#include "model/golf/players/players.h"
#include "model/golf/players/solver.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <map>

using namespace parlour;
using namespace parlour::golf;

namespace {

const Analyst& analyst()
{
    return *gameKind().analyst();
}

/// A board's text: the stock, the pile, and then each column with its exposed card last.
std::unique_ptr<Game> boardGame(const QString& stock, const QString& pile, QStringList columns,
                                const QString& keys)
{
    columns.resize(ColumnCount);
    const QString text =
        QString("Talon: %1\nFoundations: %2\n: %3\n").arg(stock, pile, columns.join("\n: "));
    Record record = *dynamic_cast<const BoardReader&>(gameKind()).readBoard(text);
    record.moves = keys.split(QString(), Qt::SkipEmptyParts);
    return gameKind().load(record);
}

Review reviewOf(const Game& game)
{
    return Review::whole(analyst(), game, analyst().passages(game).constLast(), 0);
}

std::unique_ptr<Game> randomGame(Setup setup)
{
    setup.player = Player::Random;
    std::unique_ptr<Game> game = gameKind().load(setup.appliedTo({"golf"}));
    while (!game->isOver())
        game->playAutomatically();
    return game;
}

Line randomRun(Observation seen, Random& random)
{
    Line run;
    while (!seen.playableColumns().empty() && random.below(6) > 0)
        seen = seen.afterPlaying(*run.emplace_back(randomMove(seen, random)).column);
    return run;
}

/// A position as plain lists of cards, on which each fact is worked out afresh.
struct Table {
    RuleSet rules;
    std::vector<std::vector<Card>> columns;
    std::vector<Card> stock;

    Table(const State& state, const Line& run)
        : rules(state.seen.rules),
          stock(state.stock.end() - state.seen.stockLeft, state.stock.end())
    {
        for (int column = 0; column < ColumnCount; ++column) {
            const auto& cards = state.seen.columns[column];
            columns.emplace_back(cards.begin(), cards.begin() + state.seen.heights[column]);
        }
        for (const Move& move : run)
            columns[*move.column].pop_back();
    }

    bool holds(Card card) const
    {
        return std::ranges::any_of(
            columns, [&](const auto& column) { return std::ranges::count(column, card) > 0; });
    }

    bool exposes(Card card) const
    {
        return std::ranges::any_of(
            columns, [&](const auto& column) { return !column.empty() && column.back() == card; });
    }

    int hostsOf(Card card) const
    {
        std::vector<Card> others = stock;
        for (const std::vector<Card>& column : columns)
            std::copy(column.rbegin(), std::find(column.rbegin(), column.rend(), card),
                      std::back_inserter(others));
        return int(std::ranges::count_if(
            others, [&](Card other) { return follows(rules, other.rank, card.rank); }));
    }

    Table without(Card card) const
    {
        Table rest = *this;
        for (std::vector<Card>& column : rest.columns)
            std::erase(column, card);
        return rest;
    }

    int longestOn(Card top) const
    {
        int longest = 0;
        for (const std::vector<Card>& column : columns) {
            if (!column.empty() && follows(rules, top.rank, column.back().rank))
                longest = std::max(longest, 1 + without(column.back()).longestOn(column.back()));
        }
        return longest;
    }

    int openings() const
    {
        return int(std::ranges::count_if(stock, [&](Card card) { return longestOn(card) > 0; }));
    }

    bool allows(Card top, std::span<const Card> run) const
    {
        return run.empty() || (exposes(run[0]) && follows(rules, top.rank, run[0].rank) &&
                               without(run[0]).allows(run[0], run.subspan(1)));
    }
};

bool isTrue(const Point& point, const State& state, const Line& better, const Line& other)
{
    const Table now(state, {});
    const Table ours(state, better);
    const Table theirs(state, other);
    const Card card = point.cards.empty() ? Card() : point.cards.front();
    const int otherColumn = other.empty() ? 0 : *other.front().column;
    const Card otherCard = other.empty() ? Card() : now.columns[otherColumn].back();
    const bool isUncovered = ours.exposes(card) && theirs.holds(card) && !theirs.exposes(card);
    const bool isLaterRun =
        point.count == std::ssize(point.cards) && point.count > point.against &&
        std::ranges::any_of(now.stock, [&](Card top) {
            return ours.allows(top, point.cards) && theirs.longestOn(top) == point.against;
        });
    switch (point.kind) {
    case Point::Kind::Clears:
        return point.count == state.seen.cardsLeft() && point.count == std::ssize(better);
    case Point::Kind::FreeCards:
        return other.empty() && point.count == std::ssize(better);
    case Point::Kind::LongerRun:
        return point.count == std::ssize(better) && point.count > point.against &&
               point.against == 1 + now.without(otherCard).longestOn(otherCard);
    case Point::Kind::KeepsHost:
        return card == otherCard && ours.holds(card) && theirs.holds(point.cards[1]) &&
               now.hostsOf(point.cards[1]) == point.count &&
               now.without(card).hostsOf(point.cards[1]) == point.count - 1 &&
               !follows(now.rules, state.seen.top.rank, point.cards[1].rank);
    case Point::Kind::TakesHard:
        return !ours.holds(card) && theirs.holds(card) && theirs.hostsOf(card) == point.count;
    case Point::Kind::FreesHard:
        return isUncovered && ours.hostsOf(card) == point.count;
    case Point::Kind::KeepsLink:
        return isLaterRun && std::ranges::count(point.cards, otherCard) == 1;
    case Point::Kind::Prepares:
        return isLaterRun && !better.empty();
    case Point::Kind::Opens:
        return isUncovered && ours.openings() == point.count &&
               theirs.openings() == point.against && point.count > point.against;
    case Point::Kind::TallColumn:
        return std::ssize(now.columns[point.column]) == point.count &&
               std::ssize(now.columns[otherColumn]) == point.against &&
               point.count > point.against && card == now.columns[point.column].back() &&
               ours.columns[point.column].size() < theirs.columns[point.column].size();
    case Point::Kind::CanWait:
        break;
    }
    return ours.holds(card) && now.columns[otherColumn] == std::vector{card};
}

} // namespace

/// Golf's analyst: its grades, its reasons and what it makes of luck.
class GolfCoachTest : public QObject
{
    Q_OBJECT

private slots:
    void everyKindOfReasonIsTrueOfThePosition()
    {
        Random random(1);
        std::map<Point::Kind, int> counts;
        for (int deal = 0; deal < 1500; ++deal) {
            State state = State::from(Board::deal(unbiasedDeal(random)), random.pick(RuleSets));
            const Line path = solve(state).line; // which also reaches tables that are nearly clear
            for (const Move& move : path) {
                const Line better = randomRun(state.seen, random);
                const Line other = randomRun(state.seen, random);
                const bool differ = Plan{better, 0}.move() != Plan{other, 0}.move();
                if (const auto point =
                        differ ? pointFor(state.seen, better, other) : std::nullopt) {
                    QVERIFY2(isTrue(*point, state, better, other),
                             qPrintable(QString("Kind %1").arg(int(point->kind))));
                    ++counts[point->kind];
                }
                state = state.after(move);
            }
        }
        for (int kind = 0; kind <= int(Point::Kind::CanWait); ++kind)
            QVERIFY2(counts[Point::Kind(kind)] >= 50, qPrintable(QString::number(kind)));
    }

    void reorderingTheUnseenStockChangesNoGradeOrReason()
    {
        Random random(2);
        for (const RuleSet rules : RuleSets) {
            const std::unique_ptr<Game> played = randomGame({.rules = rules,
                                                             .deal = unbiasedDeal(random),
                                                             .isRound = rules == RuleSet::Strict});
            const auto& game = played->as<GolfGame>();
            const Passage hole = analyst().passages(game).constFirst();
            const Review review = Review::begun(analyst(), game, hole, 0);
            QVERIFY(review.decisions.size() > 10);
            for (const Decision& decision : review.decisions) {
                Setup setup = game.setup();
                std::span<Card> unseen = std::span(setup.board.stock)
                                             .last(game.stateAt(decision.position).seen.stockLeft);
                random.shuffle(unseen);
                GolfGame other(game.header(), setup);
                for (int position = 0; position <= decision.position; ++position)
                    QVERIFY(!other.play(game.moveAt(position)));
                QVERIFY(analyst().assess(other, decision)({}) ==
                        analyst().assess(game, decision)({}));
            }
        }
    }

    void luckAddsUpToNothingOverTheUnseenCards()
    {
        const std::unique_ptr<Game> game = randomGame({.deal = DealNumber::from(2)});
        for (const Aim aim : {Aim::Win, Aim::Score}) {
            const Observation& seen = game->as<GolfGame>().stateAt(20).seen;
            double sum = 0;
            double best = 0;
            for (int rank = 1; rank <= RankCount; ++rank) {
                const int count = seen.unseen[rank - 1];
                const double luck = count > 0 ? luckOfDraw(seen, Rank(rank), aim, {}) : 0;
                sum += count * luck;
                best = std::max(best, luck);
            }
            QVERIFY(std::abs(sum) < 1e-9);
            QVERIFY(best > 0.001);
        }
    }

    void aFairBetThatLosesIsBadLuckAndNoMistake()
    {
        // The nine fits on the ten, and the queen under it on the king, but only in that order.
        const Review unlucky = reviewOf(*boardGame("KC TC", "5C", {"QD 9D", "4D"}, "2001"));
        QCOMPARE(unlucky.faults(), QList<int>());
        QVERIFY(std::abs(unlucky.hindsight->luck + 0.5) < 0.001);
        QCOMPARE(unlucky.hindsight->luckRemark, "The stock was against you.");
        QVERIFY(
            unlucky.hindsight->allSeeing.startsWith("No way of playing this deal scores better"));
        const Review lucky = reviewOf(*boardGame("TC KC", "5C", {"QD 9D", "4D"}, "20101"));
        QVERIFY(std::abs(lucky.hindsight->luck - 0.5) < 0.001);
        QCOMPARE(lucky.hindsight->finalChance, 1.0);
    }

    void wastingTheLastQueenIsABlunder()
    {
        const Review review = reviewOf(*boardGame("9C JC", "JD", {"QH", "KS TD"}, "1"));
        const Assessment& move = review.assessments.constFirst();
        QCOMPARE(move.grade(), Grade::Blunder);
        QCOMPARE(move.cost, "100% chance");
        QCOMPARE(move.reason.pieces, QStringList({"QH", "KS"}));
        QVERIFY(move.reason.text.contains("last card"));
        QVERIFY(review.hindsight->allSeeing.isEmpty()); // the deal is still being played
    }

    void aLostDealIsGradedByTheCardsAtStake()
    {
        const Review review = reviewOf(*boardGame("", "5C", {"4C", "9D 8D 7D 6D", "KC"}, "1"));
        const Assessment& move = review.assessments.constFirst();
        QCOMPARE(move.chance, 0.0);
        QCOMPARE(move.grade(), Grade::Blunder);
        QVERIFY(move.cost.startsWith("3 card"));
        QCOMPARE(move.betterLine, QStringList(4, "2"));
        QCOMPARE(move.reason.headline, "Missed a run");
    }

    void forcedMovesAndEqualChoicesAreNotCounted()
    {
        QCOMPARE(reviewOf(*boardGame("3C", "9C", {"4C", "4D", "KC"}, "01")).decisions.size(), 0);
    }

    void eachHoleOfARoundIsAPassage()
    {
        const std::unique_ptr<Game> game = randomGame({.isRound = true});
        game->seek(3);
        const QList<Passage> holes = analyst().passages(*game);
        QCOMPARE(holes.size(), Round::Holes);
        QCOMPARE(holes.last().end, game->length());
        QCOMPARE(holes[1].title, "Hole 2");
        QCOMPARE(holes[1].start, holes[0].end + 1);
        const Review review = Review::whole(analyst(), *game, holes[1], 0);
        QCOMPARE(review.decisions.last().number,
                 review.decisions.last().position - holes[1].start + 1);
        for (const Assessment& assessment : review.assessments)
            QVERIFY(assessment.cost.contains("card"));
    }
};

QTEST_GUILESS_MAIN(GolfCoachTest)
#include "golf_coach_test.moc"
