// SPDX-License-Identifier: MIT
#include "model/core/review.h"
#include "model/dominoes/coach/reason_words.h"
#include "tests/support/dominoes_hidden.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

#include <cmath>

using namespace parlour;
using namespace parlour::dominoes;
using namespace parlour::dominoes::test;

namespace {

const Analyst& analyst()
{
    return *gameKind().analyst();
}

/// One move's effects, found by having the referee play it and each answer to it.
struct Replayed {
    Replayed(const State& before, const Move& move)
        : state(before.after(move)), seat(before.turn), scoreOfNext(before.scores[state.turn])
    {
        points = state.pointsInPlay[seat] - before.pointsInPlay[seat] +
                 (state.twist.kind == Twist::Kind::Chip ? state.twist.points : 0);
        const Seat next = state.turn;
        for (const Tile tile : before.unseenBy(before.hands[seat])) {
            const bool isRuledOut = before.tilesToDraw == 0 && !before.variant.hasFreePass() &&
                                    (before.lacks[next].contains(tile.low()) ||
                                     before.lacks[next].contains(tile.high()));
            if (!isRuledOut && !kept().isEmpty())
                answerWith(tile);
        }
    }

    void answerWith(Tile tile)
    {
        State guess = state;
        const Seat next = state.turn;
        guess.ending = Ending::NotYet;
        guess.hands[next] = state.hands[next].size() == 1 ? TileSet() : TileSet::whole();
        guess.hands[next].insert(tile);
        guess.variant.house = guess.variant.house.with(HouseRule::Award, Award::None);
        guess.scores[next] = scoreOfNext;
        for (const End end : state.line.openEnds()) {
            if (!state.line.fits(tile, end))
                continue;
            const State answered = guess.after(Move::play(tile, end));
            const int gain = answered.scores[next] - guess.scores[next];
            replies.insert(tile);
            mostOffered = std::max(mostOffered, gain);
            if (gain > 0)
                scoring.insert(tile);
            if (gain > 0 && state.variant.isMatch() &&
                answered.scores[next] >= state.variant.target)
                winning.insert(tile);
        }
    }

    TileSet kept() const { return state.hands[seat]; }
    bool leaves(int number) const
    {
        return std::ranges::any_of(state.line.openEnds(),
                                   [&](End end) { return state.line.numberAt(end) == number; });
    }
    int numbersKept() const
    {
        NumberSet numbers;
        for (const Tile tile : kept()) {
            numbers.insert(tile.low());
            numbers.insert(tile.high());
        }
        return int(numbers.toText({}).size());
    }
    bool isSurelyBlocked() const
    {
        return state.ending == Ending::Blocked &&
               state.line.playsFrom(TileSet::whole() - state.line.tiles()).empty();
    }

    State state;
    Seat seat;
    int scoreOfNext;
    int points = 0;
    int mostOffered = 0;
    TileSet replies;
    TileSet scoring;
    TileSet winning;
};

bool hasTurnedOut(const DominoesGame& game, Seat seat, int number)
{
    return std::ranges::any_of(game.events(), [&](const Event& event) {
        return event.seat == seat && event.move.laysTile() && event.move.tile.has(number) &&
               event.line.numbers().contains(number);
    });
}

bool isTrue(const Fact& fact, const DominoesGame& game, const Move& good, const Move& bad)
{
    using enum Fact::Kind;
    const State& now = game.state();
    if (fact.kind == NeedlessPass)
        return bad == Move::pass();
    const Replayed better(now, good);
    const Replayed worse(now, bad);
    const int number = fact.number;
    const TileSet suit = TileSet::having(number);
    const bool isNext = fact.seat == now.variant.seatAfter(now.turn);
    const bool isOurs = now.variant.isSameSide(fact.seat, now.turn);
    const bool lacks = !now.variant.hasFreePass() && now.lacks[fact.seat].contains(number);
    const bool onlyBetterLeaves = better.leaves(number) && !worse.leaves(number);
    const bool onlyWorseLeaves = worse.leaves(number) && !better.leaves(number);
    const auto are = [&](int one, int other) { return fact.better == one && fact.worse == other; };
    const auto fall = [&](int one, int other) { return are(one, other) && one < other; };
    const auto rise = [&](int one, int other) { return are(one, other) && one > other; };
    switch (fact.kind) {
    case Finish:
        return rise(better.points, worse.points) && better.state.isOver() &&
               better.state.matchWinner() == now.variant.sideOf(now.turn);
    case Bust:
        return rise(better.points, 0) && worse.state.twist.kind == Twist::Kind::Bust;
    case Points:
        return rise(better.points, worse.points);
    case FinishOffered:
        return isNext && better.winning.isEmpty() && fall(0, worse.winning.size());
    case PointsOffered:
        return isNext && fall(better.mostOffered, worse.mostOffered);
    case ScoresOffered:
        return isNext && fall(better.scoring.size(), worse.scoring.size());
    case BlockMissed:
        return better.isSurelyBlocked() && !worse.isSurelyBlocked() &&
               fact.better == better.kept().pips();
    case BlockMade:
        return worse.isSurelyBlocked() && !better.isSurelyBlocked() &&
               fact.worse == worse.kept().pips();
    case NextStuck: {
        const auto isLacked = [&](const Replayed& each) {
            return std::ranges::all_of(each.state.line.openEnds(), [&](End end) {
                return now.lacks[fact.seat].contains(each.state.line.numberAt(end));
            });
        };
        return isNext && isLacked(better) && !isLacked(worse);
    }
    case WeakNumber:
        return !isOurs && lacks && onlyBetterLeaves;
    case PartnerShutOut:
        return isOurs && fact.seat != now.turn && lacks && onlyWorseLeaves;
    case OwnEnd:
        return onlyBetterLeaves && !fact.tiles.isEmpty() &&
               fact.tiles == suit - better.state.line.tiles() &&
               (fact.tiles - better.kept()).isEmpty();
    case DoubleKept:
        return good.tile.isDouble() && !bad.tile.isDouble();
    case DoubleStranded:
        return onlyBetterLeaves && (better.kept() & worse.kept()).contains({number, number});
    case FollowUps:
        return fact.tiles == (better.kept() & better.state.line.fitting()) &&
               rise(fact.tiles.size(), (worse.kept() & worse.state.line.fitting()).size());
    case NumberGivenUp:
        return bad.tile.has(number) && (worse.kept() & suit).isEmpty() &&
               !(better.kept() & suit).isEmpty() && rise(better.numbersKept(), worse.numbersKept());
    case Replies:
        return isNext && fall(better.replies.size(), worse.replies.size());
    case PartnersNumber:
        return isOurs && onlyBetterLeaves && hasTurnedOut(game, fact.seat, number);
    case TheirNumber:
        return !isOurs && onlyWorseLeaves && hasTurnedOut(game, fact.seat, number);
    case Pips:
        return rise(worse.kept().pips() + bad.tile.pips() - better.kept().pips(), bad.tile.pips());
    default:
        return false;
    }
}

/// Seat 1 is to answer 6-6 with 3-6, which scores 15 in All Fives, or with 1-6, 4-6 or 5-6.
std::unique_ptr<DominoesGame> afterDoubleSix(const QString& rules, int target,
                                             const QString& answer)
{
    const QJsonArray hands = {QJsonArray{"6-6", "0-1", "0-2", "0-3", "1-5", "3-4", "2-2"},
                              QJsonArray{"5-6", "3-6", "1-6", "4-6", "1-3", "1-4", "4-4"}};
    return loaded({"dominoes", rules, {}, {{"hands", hands}, {"target", target}}, {"6-6", answer}});
}

Assessment lastMoveOf(const Game& game)
{
    return analyst().assess(game, *analyst().decisionAt(game, game.length() - 1))({});
}

} // namespace

class DominoesCoachTest : public QObject
{
    Q_OBJECT

    std::array<int, int(Fact::Kind::Count)> m_factCounts = {};

    void checkFacts(const DominoesGame& game, const Move& better, const Move& worse)
    {
        static const QRegularExpression unfilled("%[0-9n]");
        const Observation seen = game.observation();
        for (const Fact& fact : factsFor(seen, better, worse)) {
            const Reason reason = ReasonWords(seen, game.setup()).explanation(fact, better, worse);
            QVERIFY2(isTrue(fact, game, better, worse),
                     qPrintable(reason.text + game.record().toFile()));
            QVERIFY2(reason.text.contains(better.tile.toText()) && reason.text.size() <= 150 &&
                         !reason.text.contains(unfilled) && reason.headline.size() <= 20,
                     qPrintable(reason.text));
            ++m_factCounts[int(fact.kind)];
        }
    }

private slots:
    void everyKindOfFactIsTrueOfThePosition()
    {
        Random random(3);
        int moves = 0;
        for (const Variant& variant : withHouseVariants(everyVariant(30))) {
            // It takes longer to come within reach of an exact finish.
            const int hands = variant.hasExactFinish() ? 12 : 3;
            for (int deal = 1; deal <= 30; ++deal) {
                const auto game = loaded(recordFor(variant, deal, {Player::Random}));
                while (!game->isOver() && game->state().handNumber <= hands) {
                    const std::vector<Move> legal = game->state().legalMoves();
                    const Move played = random.pick(legal);
                    const Move other = random.pick(legal);
                    if (hasChoice(game->state()) && other.laysTile()) {
                        checkFacts(*game, other, played);
                        QVERIFY(!QTest::currentTestFailed());
                        ++moves;
                    }
                    game->play(played);
                }
            }
        }
        QVERIFY2(moves > 4000, qPrintable(QString::number(moves)));
        for (int kind = 0; kind < int(Fact::Kind::Count); ++kind)
            QVERIFY2(m_factCounts[kind] >= 5, qPrintable(QString::number(kind)));
    }

    void exchangingHiddenTilesChangesNoGradeOrReason()
    {
        Random random(4);
        int deal = 0;
        int exchanged = 0;
        for (const Variant& variant : withHouseVariants(everyVariant(100))) {
            ++deal;
            const std::unique_ptr<DominoesGame> game = atAChoice(variant, deal, 1 + deal % 8);
            if (!game || game->state().handNumber > 1)
                continue;
            const std::unique_ptr<DominoesGame> other =
                loaded(withHiddenTilesExchanged(*game, random));
            exchanged += other->state().hands != game->state().hands ? 1 : 0;
            const Move move = random.pick(game->state().legalMoves());
            game->play(move);
            other->play(move);
            QVERIFY(lastMoveOf(*other) == lastMoveOf(*game));
        }
        QVERIFY2(exchanged > 20, qPrintable(QString::number(exchanged)));
    }

    void missingTheScoreThatWinsIsExplained()
    {
        const Assessment missed = lastMoveOf(*afterDoubleSix("fives", 15, "1-6 A"));
        QCOMPARE(missed.grade(), Grade::Blunder);
        QCOMPARE(missed.betterLine, QStringList{"3-6 A"});
        QCOMPARE(missed.chance, 1.0);
        QCOMPARE(missed.reason.headline, "Missed the win");

        // The other side of a double is the same choice, however the tile is steered.
        const Assessment found = lastMoveOf(*afterDoubleSix("fives", 15, "3-6 B down"));
        QCOMPARE(found.grade(), Grade::Best);
        QCOMPARE(found.reason.text, "It scores 15.");
    }

    void aGoodChoiceIsNotCriticised()
    {
        const auto game = afterDoubleSix("fives", 1000, "1-6 A");
        const Observation seen = game->observationAt(game->length() - 1);
        const Move best = afterDoubleSix("fives", 1000, "3-6 A")->moveAt(game->length() - 1);
        const Reason reason =
            ReasonWords(seen, game->setup())
                .criticism(game->moveAt(game->length() - 1), {.best = best, .loss = 0.03});
        QCOMPARE(reason.headline, "A close choice");
        QVERIFY(reason.text.contains("is a little better."));
    }

    void oneHandOfALongMatchIsGradedByItsPoints()
    {
        const Assessment missed = lastMoveOf(*afterDoubleSix("fives", 1000, "1-6 A"));
        QVERIFY(missed.grade() >= Grade::Mistake);
        QCOMPARE(missed.reason.headline, "Missed points");
        QVERIFY(missed.cost.contains("point"));
    }

    void onlyRealChoicesAreCounted()
    {
        for (const Variant& variant : everyVariant(40)) {
            const auto game = loaded(recordFor(variant, 5, {Player::Club}));
            while (!game->isOver())
                game->playAutomatically();
            for (int position = 0; position < game->length(); ++position) {
                const State& state = game->stateAt(position);
                const bool isCounted = analyst().decisionAt(*game, position).has_value();
                if (state.legalMoves().size() == 1 || state.isOpeningDue())
                    QVERIFY(!isCounted);
                else if (state.hands[state.turn].size() > 1)
                    QCOMPARE(isCounted, hasChoice(state));
            }
        }
    }

    void aNeedlessPassIsCountedEvenIfOnlyOneTileFits()
    {
        const QJsonArray hands = {QJsonArray{"6-6", "0-1", "0-2", "0-3", "1-5", "3-4", "2-2"},
                                  QJsonArray{"5-6", "3-3", "1-1", "4-5", "1-3", "1-4", "4-4"}};
        for (const QString& answer : QStringList{"pass", "5-6 A"}) {
            const auto game =
                loaded({"dominoes", "classic", {}, {{"hands", hands}}, {"6-6", answer}});
            QCOMPARE(analyst().decisionAt(*game, 1).has_value(), answer == "pass");
        }
    }

    void anUnfinishedHandGivesNothingAway()
    {
        for (const Player second : {Player::Club, Player::Human}) {
            const auto game =
                loaded(recordFor({2, false, RuleSet::Draw, 500}, 1, {Player::Human, second}));
            while (game->state().handNumber == 1 || game->state().line.tiles().size() < 3)
                game->playAutomatically();
            const QList<Passage> hands = analyst().passages(*game);
            QCOMPARE(hands.size(), 2);
            QVERIFY(hands[0].isFinished && !hands[0].keepsSecrets && !hands[1].isFinished);
            QCOMPARE(hands[1].start, hands[0].end + 1);
            QCOMPARE(hands[1].keepsSecrets, second == Player::Human);
            const Hindsight open = analyst().hindsight(*game, hands[1], 0, {})({});
            QVERIFY(open.allSeeing.isEmpty() && open.luck == 0 && !open.finalChance);
            const Hindsight done = analyst().hindsight(*game, hands[0], 0, {})({});
            for (const Tile tile : game->stateAt(0).hands[1])
                QVERIFY(done.allSeeing.contains(tile.toText()));
        }
    }

    void oneSidesLuckIsTheOthersBadLuck()
    {
        double largest = 0;
        for (int deal = 1; deal <= 6; ++deal) {
            const auto game = loaded(recordFor({4, true, RuleSet::Block}, deal, {Player::Club}));
            while (!game->isOver())
                game->playAutomatically();
            const Passage hand = analyst().passages(*game).constFirst();
            const double ours = analyst().hindsight(*game, hand, 0, {})({}).luck;
            const double theirs = analyst().hindsight(*game, hand, 1, {})({}).luck;
            QVERIFY2(std::abs(ours + theirs) < 1e-9, qPrintable(QString::number(ours + theirs)));
            largest = std::max(largest, std::abs(ours));
        }
        QVERIFY(largest > 0.2);
    }
};

QTEST_GUILESS_MAIN(DominoesCoachTest)
#include "dominoes_coach_test.moc"
