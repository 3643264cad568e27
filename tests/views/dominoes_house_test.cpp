// SPDX-License-Identifier: MIT
#include "model/dominoes/variants/house_rules.h"
#include "tests/support/dominoes_match.h"
#include "tests/support/pages.h"
#include "views/dominoes/rules/rule_pages.h"
#include "views/dominoes/ui.h"

#include <QTest>

using namespace parlour;
using namespace parlour::dominoes;
using namespace parlour::dominoes::test;
using parlour::test::choicesOn;
using parlour::test::Parlour;

namespace {

constexpr Variant Pub{2, false, RuleSet::FivesAndThrees, 61};
constexpr Variant Latin{4, true, RuleSet::Latin, 200};
constexpr Variant Jamaican{4, true, RuleSet::Jamaican, 6};

void clickEach(const Parlour& parlour, const QStringList& targets)
{
    for (const QString& target : targets)
        parlour.click(target);
}

Variant variantOf(const Parlour& parlour)
{
    return parlour.game<DominoesGame>().state().variant;
}

/// The first game of people, played heaviest first, that comes to such a position.
Record recordUntil(const Variant& variant, const std::function<bool(const State&)>& isThere)
{
    for (int deal = 1;; ++deal) {
        const std::unique_ptr<DominoesGame> game =
            loaded(recordFor(variant, deal, {Player::Human}));
        while (!game->isOver() && !isThere(game->state()))
            game->play(game->thoughtOf(Player::Heaviest)({}));
        if (isThere(game->state())) {
            Record record = game->record();
            record.details["open"] = true;
            return record;
        }
    }
}

Record recordUntil(const Variant& variant, Twist::Kind twist, bool isHandOver)
{
    return recordUntil(variant, [=](const State& state) {
        return state.twist.kind == twist && state.isHandOver() == isHandOver && !state.isOver();
    });
}

void resize(Match& match, QSize size)
{
    match.window.resize(size);
    QCoreApplication::processEvents();
    match.wait();
}

} // namespace

/// The pub game, the Caribbean games and house rules, in the window.
class DominoesHouseTest : public QObject
{
    Q_OBJECT

private slots:
    void aMixOutlastsATargetThatDidNotSuitIt()
    {
        const Parlour parlour;
        clickEach(parlour, {"dominoes", "jamaican", "house", "house-tie", "done", "latin"});
        parlour.click("other-target");
        parlour.enter("150");
        clickEach(parlour, {"jamaican", "start"});
        QCOMPARE(parlour.game().header().details["target"].toInt(), 6);
        QVERIFY(parlour.game().header().details["house"].toObject().contains("tie"));
    }

    void eachGameIsACardAndBringsItsTable()
    {
        const Parlour parlour;
        clickEach(parlour, {"dominoes", "latin"});
        QVERIFY(!parlour.offers("seats-2"));
        parlour.click("jamaican");
        QVERIFY(parlour.shows("Match to 6"));
        clickEach(parlour, {"fives-and-threes", "start"});
        QCOMPARE(variantOf(parlour), Pub);
        parlour.type("t");
        clickEach(parlour, {"latin", "start"});
        QCOMPARE(variantOf(parlour), Latin);
    }

    void aSwitchIsShownOnlyWhereItApplies()
    {
        const Parlour parlour;
        parlour.click("dominoes");
        const auto switches = [&](const QString& rules) {
            clickEach(parlour, {rules, "house"});
            QString found = choicesOn(parlour).filter("house-").join(' ').remove("house-");
            parlour.click("done");
            return found;
        };
        QCOMPARE(switches("classic"), "hand tie award capicua");
        QCOMPARE(switches("fives"), "hand lead tie award draw reserve spinner");
        QCOMPARE(switches("fives-and-threes"), "hand lead chip");
        QCOMPARE(switches("jamaican"), "hand lead block tie award capicua reset");
    }

    void aMixIsRememberedUnderItsName()
    {
        const Parlour parlour;
        clickEach(parlour, {"dominoes", "latin"});
        parlour.type("h");
        QVERIFY(!parlour.offers("name") && !parlour.offers("usual")); // nothing is changed yet
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right})
            parlour.press(key);
        clickEach(parlour, {"house-capicua", "name"});
        parlour.enter("Abuela");
        clickEach(parlour, {"done", "start"});
        const House house = variantOf(parlour).house;
        QCOMPARE(toJson(house), (QJsonObject{{"hand", 6}, {"block", "hand"}, {"capicua", 25}}));
        QVERIFY(parlour.shows("Abuela"));
        QCOMPARE(gameUi().categoryTitle(parlour.game().summary().category),
                 "Latin partners matches, house rules");
        const GameUi::RulePage page = rulePagesFor(parlour.game().header()).constFirst();
        QCOMPARE(page.title, "House rules: Abuela");
        QVERIFY(page.text.contains("dealt 6 tiles") && page.text.contains("adds 25 points"));

        const auto houseAfter = [&](const QStringList& clicks) {
            parlour.type("t");
            clickEach(parlour, clicks + QStringList{"start"});
            return variantOf(parlour).house;
        };
        QCOMPARE(houseAfter({"block"}), House());
        QCOMPARE(houseAfter({"latin"}), house);
        QCOMPARE(houseAfter({"usual-rules"}), House());
        QCOMPARE(houseAfter({"our-rules"}), house);
        QCOMPARE(parlour.game<DominoesGame>().setup().houseName, "Abuela");
    }

    void anImpossibleMixIsRefusedWithItsCause()
    {
        const Parlour parlour;
        clickEach(parlour, {"dominoes", "block", "house", "house-capicua", "house-award-back"});
        QVERIFY(parlour.readable().contains("a capicúa can add only one"));
        parlour.click("done");
        QVERIFY(parlour.shows("Please change a rule"));
        parlour.press(Qt::Key_Return);
        clickEach(parlour, {"usual", "house-hand", "done", "pairs"});
        QVERIFY(parlour.readable().contains("set aside: 4 hands of 8 need 32 tiles"));
        parlour.click("start");
        QCOMPARE(variantOf(parlour).house, House());

        parlour.type("t");
        clickEach(parlour, {"jamaican", "other-target"});
        parlour.enter("50");
        QVERIFY(parlour.readable().contains("might never end"));
    }

    void aPegStandsFurtherOnForEveryPoint()
    {
        for (const QSize size : {QSize(800, 640), QSize(1280, 740)}) {
            Match match(recordFor(Pub, 3, {Player::Human}));
            resize(match, size);
            QMap<int, QPoint> holes;
            while (!match.game().isOver()) {
                match.game().playAutomatically();
                match.wait();
                QVERIFY(match.stage().pieces().contains("peg 0"));
                const QPoint peg = match.stage().pieces()["peg 0"].topLeft();
                const int score = match.state().scores[0];
                QCOMPARE(holes.key(peg, score), score);
                QCOMPARE(holes.value(score, peg), peg);
                holes[score] = peg;
                QCOMPARE(match.misfits(), QStringList());
            }
            QVERIFY(holes.size() > 10);
        }
    }

    void aBustIsForetoldAndExplained()
    {
        Record record = recordUntil(Pub, Twist::Kind::Bust, false);
        const Move move = *Move::fromText(record.moves.takeLast());
        Match match(record);
        const Seat seat = match.state().turn;
        const int score = match.state().scores[seat];
        const int worth = Pub.pointsFor(match.state().line.with(move).total());
        QVERIFY(score + worth > 61);
        if (move.kind == Move::Kind::Play) {
            match.pointAt(match.placeOf(move.tile.toText()));
            QVERIFY(match.shows(QString("%1 is too many").arg(worth)));
        }
        match.playByMouse(move);
        QVERIFY(match.shows(QString("%1 points would go past 61, so none count").arg(worth)));
        QCOMPARE(match.state().scores[seat], score);
        QCOMPARE(match.misfits(), QStringList());
    }

    void theCaribbeanGamesGoToTheRight()
    {
        const auto sideOfNext = [](const Variant& variant) {
            const Match match(
                recordFor(variant, 1, {Player::Human, Player::Club, Player::Club, Player::Club}));
            QMap<QString, int> places;
            for (const Element& element : match.stage().outline())
                places[element.id] = element.area.x();
            return places["piece/seat-1"] > places["piece/seat-3"] ? "right" : "left";
        };
        QCOMPARE(sideOfNext(Latin), "right");
        QCOMPARE(sideOfNext(Jamaican), "right");
        QCOMPARE(sideOfNext({4, true, RuleSet::Block}), "left");
    }

    void eachEndOfAHandIsExplained()
    {
        const auto told = [](const Record& record) {
            const Match match(record);
            return match.misfits().isEmpty() ? match.readable() : match.misfits().join('|');
        };
        const auto blockUnder = [&](const Variant& variant) {
            return told(recordUntil(variant, [](const State& state) {
                return state.ending == Ending::Blocked && !state.isOver();
            }));
        };
        const auto check = [](const QString& text, const QString& wanted) {
            QVERIFY2(text.contains(wanted), qPrintable(wanted + " is not in " + text));
        };
        check(told(recordUntil(Pub, Twist::Kind::Chip, true)), "inishing first");
        check(told(recordUntil(Pub, Twist::Kind::Bust, true)), "which would go past 61");
        check(blockUnder(Pub), "the pips that are left do not count");
        check(told(recordUntil(Jamaican, Twist::Kind::Reset, true)), "goes back to nothing");
        check(blockUnder(Jamaican), "the one player with the fewest pips wins");
        check(blockUnder(Latin), "All the tiles left hold");

        const Variant house = Latin.with(
            houseFromJson(QJsonObject{{"capicua", 25}, {"block", "next"}, {"tie", "blocker"}}));
        check(told(recordUntil(house, Twist::Kind::Capicua, true)), "a capicúa, which adds 25");
        check(blockUnder(house), "is next and holds");
        check(told(recordUntil(house,
                               [](const State& state) {
                                   const Seat next = state.variant.seatAfter(state.lastToLay);
                                   return state.ending == Ending::Blocked && !state.isOver() &&
                                          state.hands[state.lastToLay].pips() ==
                                              state.hands[next].pips();
                               })),
              "goes to the side that laid the last tile");
    }

    void theLargestAndSmallestHandsFit()
    {
        for (const int size : {1, 14}) {
            for (const RuleSet rules : {RuleSet::Draw, RuleSet::FivesAndThrees}) {
                const Variant variant{2, false, rules, 61, House().with(HouseRule::Hand, size)};
                Match match(recordFor(variant, 1, {Player::Human, Player::Club}));
                QCOMPARE(match.misfits(), QStringList());
                resize(match, {1280, 740});
                QCOMPARE(match.misfits(), QStringList());
            }
        }
    }
};

QTEST_MAIN(DominoesHouseTest)
#include "dominoes_house_test.moc"
