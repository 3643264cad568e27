// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "model/dominoes/variants/house_rules.h"
#include "tests/support/dominoes_positions.h"
#include "tests/support/plain_play.h"

#include <QDir>
#include <QJsonDocument>
#include <QTest>

using namespace parlour;
using namespace parlour::dominoes;
using namespace parlour::dominoes::test;
using parlour::test::resultOf;

namespace {

constexpr Variant Pub{2, false, RuleSet::FivesAndThrees, 61};
constexpr Variant Latin{4, true, RuleSet::Latin, 200};
constexpr Variant Jamaican{4, true, RuleSet::Jamaican, 6};

QJsonObject objectIn(const char* members)
{
    return QJsonDocument::fromJson('{' + QByteArray(members).replace('\'', '"') + '}').object();
}

Variant under(const Variant& variant, const char* switches)
{
    return variant.with(houseFromJson(objectIn(switches)));
}

/// Seat 0 blocks the hand, and the seats are left with these tiles.
State blocked(const QString& hands, const Variant& variant, Seat leader = 0)
{
    State state = position("6-6 " + hands, "6-4, 4-3 B, 3-6 B", variant);
    state.leader = leader;
    return after(state, "6-6 A");
}

/// Any table that the records accept, and not only those that the window offers.
Variant someTable(Random& random)
{
    while (true) {
        Variant variant = random.pick(everyVariant(random.pick(std::array{0, 1, 3, 21, 61})));
        for (const HouseRule rule : HouseRules) {
            const int value = rule == HouseRule::Hand ? 1 + random.below(14)
                                                      : random.pick(valuesToOffer(rule, variant));
            const Variant changed = variant.with(variant.house.with(rule, value));
            if (random.below(2) == 0 && !clashIn(changed))
                variant = changed;
        }
        if (hasHouseRules(variant))
            return variant;
    }
}

/// What is wrong with the scores after a move, or nothing.
QString faultInScores(const State& before, const State& now)
{
    const Variant& variant = now.variant;
    for (Seat seat = 0; seat < variant.seats; ++seat) {
        const int gained = now.scores[seat] - before.scores[seat];
        if (now.scores[seat] != now.scores[variant.sideOf(seat)])
            return "partners differ";
        if (now.twist.kind == Twist::Kind::Reset) {
            if (!variant.hasReset() || now.scores[seat] != 0)
                return "a wrong reset";
        } else if (gained < 0 || gained != now.pointsOf(seat) - before.pointsOf(seat)) {
            return "the score is not the sum of the points";
        }
        if (variant.hasExactFinish() && now.scores[seat] > variant.target)
            return "past the finish";
        if (now.ending == Ending::Blocked && (now.canPlay(seat) || now.tilesToDraw > 0))
            return "blocked too soon";
    }
    if (variant.hasReset() && now.scores[0] > 0 && now.scores[1] > 0)
        return "both sides have points";
    if (now.award > allOf(now.hands).pips() + 2 + variant.capicua())
        return "more points than pips";
    return {};
}

/// Plays at random, and gives the first fault.
QString faultInHand(State& state, Random& random)
{
    TileSet asleep = TileSet::whole() - allOf(state.hands);
    for (const Tile tile : std::span(state.boneyard).first(state.tilesToDraw))
        asleep.erase(tile);
    if (allOf(state.hands).size() != state.variant.seats * state.variant.handSize())
        return "a misdeal";
    if (state.variant.hasDrawing() && asleep.size() != state.variant.reserve())
        return "a wrong reserve";
    for (int moves = 0; !state.isHandOver(); ++moves) {
        const State before = state;
        const Move move = random.pick(state.legalMoves());
        if (moves > 200 || state.check(move))
            return "the hand does not end";
        state.apply(move);
        if (QString fault = faultInTiles(state, asleep) + faultInScores(before, state);
            !fault.isEmpty())
            return fault;
    }
    return {};
}

} // namespace

/// The pub game, the Caribbean games, and house rules.
class DominoesHouseTest : public QObject
{
    Q_OBJECT

private slots:
    void thePubScoresFivesAndThrees()
    {
        const QMap<int, int> points = {{3, 1},  {5, 1},  {6, 2},  {9, 3}, {10, 2},
                                       {12, 4}, {15, 8}, {18, 6}, {20, 4}};
        for (int total = 0; total <= 20; ++total)
            QCOMPARE(Pub.pointsFor(total), points.value(total));

        State state = position("6-6 3-3 0-4|3-6 4-6 1-4", {}, Pub);
        QList<int> scored;
        for (const char* move : {"6-6", "6-3 A", "3-3 A", "6-4 B"}) {
            const State next = after(state, move);
            scored << next.scores[state.turn] - state.scores[state.turn];
            state = next;
        }
        QCOMPARE(scored, (QList{4, 8, 6, 2}));
    }

    void thePubIsWonOnExactlySixtyOne()
    {
        const auto playOn = [](int score, const QString& hand, const QString& move,
                               const Variant& variant = Pub) {
            State state = position(hand + "|2-6 1-5", "6-4, 4-5 B", variant);
            state.scores[0] = score;
            return after(state, move);
        };
        // Ends of 12 are worth 4.
        QCOMPARE(playOn(58, "5-6 0-0", "5-6 B").scores[0], 58);
        QCOMPARE(playOn(58, "5-6 0-0", "5-6 B").twist, (Twist{Twist::Kind::Bust, 4}));
        QCOMPARE(playOn(57, "5-6 0-0", "5-6 B").ending, Ending::TargetReached);
        QCOMPARE(playOn(57, "5-6 0-0", "5-6 B").matchWinner(), 0);
        // Ends of 6 are worth 2, and going out is a third point.
        QCOMPARE(playOn(59, "0-5", "0-5 B").scores[0], 59);
        QCOMPARE(playOn(59, "0-5", "0-5 B").ending, Ending::WentOut);
        QVERIFY(!playOn(59, "0-5", "0-5 B").isOver());
        QCOMPARE(playOn(58, "0-5", "0-5 B").matchWinner(), 0);
        QCOMPARE(playOn(59, "0-5", "0-5 B", under(Pub, "'chip': false")).matchWinner(), 0);
    }

    void atThePubPipsLeftNeverCount()
    {
        const State state = blocked("0-1|5-5", Pub);
        QCOMPARE(state.ending, Ending::Blocked);
        QVERIFY(!state.winner);
        QCOMPARE(pointsIn(state), (PerSeat<int>{6, 0})); // for ends of 18
    }

    void thePubsLeadGoesByLotAndThenMovesOn()
    {
        PerSeat<int> leads = {};
        Random random(1);
        for (int deal = 1; deal <= 60; ++deal) {
            State state = dealtState({3, false, RuleSet::FivesAndThrees, 61}, deal);
            const Seat first = state.turn;
            ++leads[first];
            QCOMPARE(state.legalMoves().size(), 5);
            QCOMPARE(faultInHand(state, random), "");
            QCOMPARE(state.after(Move::nextHand()).turn, (first + 1) % 3);
        }
        QVERIFY(leads[0] > 10 && leads[1] > 10 && leads[2] > 10);
    }

    void inLatinTheWinnersScoreEveryPipAndLead()
    {
        const State out = after(position("1-2|3-3|4-4|0-5", "1-6", Latin), "1-2 A");
        QCOMPARE(pointsIn(out), (PerSeat<int>{19, 0, 19, 0}));
        QCOMPARE(after(out, "deal").turn, 0);
        QCOMPARE(after(out, "deal").legalMoves().size(), 7);

        const State block = blocked("5-5|4-4|0-1|0-2", Latin);
        QCOMPARE(pointsIn(block), (PerSeat<int>{0, 21, 0, 21}));
        QCOMPARE(after(block, "deal").turn, 3);

        const State tie = blocked("5-5|4-4|0-1|0-3", Latin);
        QCOMPARE(pointsIn(tie), PerSeat<int>());
        QCOMPARE(after(tie, "deal").opening, Tile(6, 6));
    }

    void inJamaicaAnAnswerWipesOutTheScore()
    {
        PerSeat<int> scores = {};
        QStringList shown;
        for (const QChar side : QString("AAABA")) {
            State state = position("1-2|1-3|4-4|0-5", "1-6", Jamaican);
            state.scores = scores;
            state.turn = side == u'A' ? 0 : 1;
            state = after(state, side == u'A' ? "1-2 A" : "1-3 A");
            scores = state.scores;
            shown << QString("%1-%2").arg(scores[0]).arg(scores[1]);
            QCOMPARE(after(state, "deal").opening == Tile(6, 6), side == u'B');
        }
        QCOMPARE(shown, (QStringList{"1-0", "2-0", "3-0", "0-0", "1-0"}));
    }

    void inJamaicaABlockGoesToTheLightestHand()
    {
        QCOMPARE(blocked("5-5|1-1|0-1|0-3", Jamaican).scores, (PerSeat<int>{1, 0, 1, 0}));
        QCOMPARE(blocked("1-1|5-5|0-2|0-3", Jamaican).scores, (PerSeat<int>{1, 0, 1, 0}));
        QVERIFY(!blocked("1-1|5-5|4-4|0-2", Jamaican).winner);
    }

    void eachBlockRuleHasItsWinner()
    {
        // The seats hold 10, 12, 30 and 4 pips.
        const auto winners = [](const char* switches) {
            const State state = blocked("5-5|4-4 1-3|4-5 3-5 2-5 3-3|2-2", under(Latin, switches));
            return state.sideWith(state.winner);
        };
        QCOMPARE(winners("'block': 'side'"), (std::vector{1, 3}));
        QCOMPARE(winners("'block': 'hand'"), (std::vector{1, 3}));
        QCOMPARE(winners("'block': 'next'"), (std::vector{0, 2}));
    }

    void aTieGoesWhereTheHouseSays()
    {
        const QString hands = "5-5|4-4|0-1|0-3";
        QCOMPARE(blocked(hands, under(Latin, "'tie': 'leader'"), 3).winner, 1);
        QCOMPARE(blocked(hands, under(Latin, "'tie': 'blocker'"), 3).winner, 0);
        const Variant three{3, false, RuleSet::Block};
        QVERIFY(!blocked("5-5|1-3|2-2", under(three, "'tie': 'blocker'")).winner);
    }

    void aCapicuaFitsEitherEndAndIsNoDouble()
    {
        const auto award = [](const QString& tile, const QString& line) {
            const Variant variant = under(Latin, "'capicua': 25");
            return after(position(tile + "|0-0|0-1|0-2", line, variant), tile + " A").award;
        };
        QCOMPARE(award("4-6", "6-5, 5-4 B"), 28);
        QCOMPARE(award("3-6", "6-5, 5-4 B"), 3);
        QCOMPARE(award("6-6", "6-5, 5-4 B, 4-6 B"), 3);
    }

    void aSeatMayDrawJustOneTile()
    {
        State state = position("1-2|3-3", "6-6", under({2, false, RuleSet::Draw}, "'draw': 'one'"));
        state.boneyard = {Tile(4, 4), Tile(5, 6), Tile(0, 0)};
        state.tilesToDraw = 3;
        QCOMPARE(state.legalMoves(), std::vector{Move::draw()});
        state = after(state, "draw");
        QCOMPARE(state.check(Move::draw()), Fault::HasDrawn);
        QCOMPARE(state.legalMoves(), std::vector{Move::pass()});
        QCOMPARE(after(after(state, "pass"), "draw").check(Move::pass()), Fault::MustPlay);
    }

    void withoutASpinnerTheLineKeepsTwoEnds()
    {
        const Variant variant = under({2, false, RuleSet::Fives}, "'spinner': false");
        QCOMPARE(position("1-6|0-0", "6-6, 6-3 A, 6-4 B", variant).line.openEnds().size(), 2);
    }

    void randomHouseRulesKeepTilesAndScoresSoundAndEnd()
    {
        Random random(16);
        QSet<QString> switchesTried;
        for (int deal = 1; deal <= 1500; ++deal) {
            const Variant variant = someTable(random);
            const Record record = recordFor(variant, deal, {Player::Random});
            const QByteArray where = record.toFile();
            QVERIFY2(loaded(record)->state().variant == variant, where);
            for (const HouseRule rule : HouseRules)
                switchesTried << (departsFromBook(rule, variant) ? keyOf(rule) : QString());
            for (State state = dealtState(variant, deal);; state.apply(Move::nextHand())) {
                const QString fault = faultInHand(state, random);
                QVERIFY2(fault.isEmpty(), fault.toUtf8() + where);
                QVERIFY2(state.handNumber < 1000, where);
                if (state.isOver())
                    break;
            }
        }
        QCOMPARE((switchesTried - QSet{QString()}).size(), HouseRules.size());
    }

    void clubAndExpertPlayUnderAnyHouseRules()
    {
        Random random(17);
        for (int deal = 1; deal <= 25; ++deal) {
            Variant variant = someTable(random);
            variant.target = 0;
            const auto game = loaded(recordFor(
                variant, deal, {Player::Club, Player::Expert, Player::Heaviest, Player::Club}));
            while (!game->isOver())
                QVERIFY2(!game->play(game->automaticMove()), game->record().toFile());
            QCOMPARE(load::fromBytes(game->record().toFile())->record(), game->record());
        }
    }

    void anImpossibleMixIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QJsonObject>("details");
        QTest::addColumn<QString>("cause");
        const std::array<const char*, 3> cases[] = {
            {"latin", "'house': {'hand': 8}", "“hand”: 4 hands of 8 need 32 tiles"},
            {"latin", "'partners': false", "four seats, as partners"},
            {"jamaican", "'seats': [{}, {}]", "four seats, not 2"},
            {"jamaican", "'house': {'capicua': 25}", "“capicua”: where a hand is worth one point"},
            {"jamaican", "'target': 100", "“reset”: with scores going back to nothing"},
            {"jamaican", "'target': 6, 'house': {'hand': 1, 'lead': 'rotates'}", "win for ever"},
            {"block", "'house': {'draw': 'one'}", "“draw”: under these rules nobody draws"},
            {"block", "'house': {'reserve': 2}", "“reserve”: under these rules nobody draws"},
            {"block", "'house': {'spinner': true}", "“spinner”: only All Fives"},
            {"block", "'house': {'chip': true}", "“chip”: only Fives and Threes"},
            {"block", "'house': {'reset': true}", "“reset”: going back to nothing needs"},
            {"draw", "'house': {'hand': 14, 'reserve': 2}", "“reserve”: the deal leaves too few"},
            {"draw", "'house': {'reserve': 1}", "choose from 0, 2"},
            {"draw", "'house': {'hand': 0}", "choose from 1–14"},
            {"draw", "'house': {'pose': 1}", "there is no rule “pose”"},
            {"draw", "'house': 'ours'", "it should look like"},
            {"fives", "'house': {'capicua': 25}", "“capicua”: a capicúa needs a line with two"},
            {"fives", "'house': {'award': 'one'}", "“award”: one point a hand"},
            {"fives-and-threes", "'house': {'tie': 'leader'}", "“tie”: under these rules nobody"},
            {"fives-and-threes", "'leader': 2", "choose a seat from 0 to 1"}};
        for (const auto& [rules, details, cause] : cases)
            QTest::addRow("%s %s", rules, details) << rules << objectIn(details) << cause;
    }

    void anImpossibleMixIsRefusedWithItsCause()
    {
        QFETCH(const QString, rules);
        QFETCH(const QJsonObject, details);
        QFETCH(const QString, cause);
        const QString refusal = refusalOf({"dominoes", rules, DealNumber(), details});
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }

    void aRecordIsVersionTwoOnlyWhenItMustBe()
    {
        const auto version = [](const QString& rules, const char* details) {
            return loaded({"dominoes", rules, DealNumber(), objectIn(details)})->record().version;
        };
        for (const char* rules : {"classic", "block", "draw", "fives"}) {
            QCOMPARE(version(rules, ""), 1);
            QCOMPARE(version(rules, "'house': {'hand': 7, 'tie': 'nobody'}, 'leader': 1"), 1);
            QCOMPARE(version(rules, "'house': {'hand': 6}"), 2);
        }
        for (const char* rules : {"fives-and-threes", "latin", "jamaican"})
            QCOMPARE(version(rules, ""), 2);
    }

    void houseRulesAreCountedApart()
    {
        const auto category = [](const Variant& variant) {
            return loaded(recordFor(variant, 1, {Player::Club}))->summary().category;
        };
        QCOMPARE(category(Latin), "latin-match");
        QCOMPARE(category(under(Latin, "'award': 'all'")), "latin-match");
        QCOMPARE(category(under(Latin, "'capicua': 25")), "latin-house-match");
    }

    void savedGamesKeepTheirMeaning()
    {
        const QFileInfoList files = QDir(PARLOUR_FIXTURES "/v2").entryInfoList({"dominoes-*"});
        QCOMPARE(files.size(), 4);
        for (const QFileInfo& info : files) {
            QFile file(info.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QByteArray bytes = file.readAll();
            QCOMPARE(resultOf(*load::fromBytes(bytes)),
                     QJsonDocument::fromJson(bytes)["result"].toObject());
        }
    }
};

QTEST_GUILESS_MAIN(DominoesHouseTest)
#include "dominoes_house_test.moc"
