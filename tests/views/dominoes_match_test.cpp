// SPDX-License-Identifier: MIT
#include "tests/support/dominoes_match.h"
#include "tests/support/plain_play.h"
#include "views/dominoes/aids.h"
#include "views/dominoes/seats/characters.h"
#include "views/dominoes/table_layer.h"
#include "views/stage/still_item.h"

#include <QTest>

using namespace parlour;
using namespace parlour::dominoes;
using namespace parlour::dominoes::test;
using namespace std::chrono_literals;
using parlour::test::Parlour;

class DominoesMatchTest : public QObject
{
    Q_OBJECT

    static void finish(const Match& match)
    {
        while (!match.game().isOver())
            match.game().playAutomatically();
    }

    /// With two humans, neither may meet a tile of the other's at any step.
    static void takeTurn(Match& match, bool byMouse)
    {
        const bool isShared = match.game<DominoesGame>().setup().humanCount() > 1;
        if (match.offers("ready")) {
            match.type("hu1");
            match.choose("List of Moves");
            match.press(Qt::Key_Escape);
            match.clock.run(0ms);
            QCOMPARE(match.exposed(), TileSet());
            const int blanks = (match.state().unseenBy({}) & TileSet::having(0)).size();
            QVERIFY(match.readable().contains(
                QString(blanks == 1 ? "%1 unseen tile with a 0" : "%1 unseen tiles with a 0")
                    .arg(blanks)));
            QVERIFY(!match.shows("must"));
            byMouse ? match.click("ready") : match.press(Qt::Key_Return);
        }
        if (isShared && match.game().position() % 4 == 0) {
            match.type("h");
            match.clock.run(0ms);
        }
        QCOMPARE(match.exposed(), match.hand());
        QCOMPARE(match.misfits(), QStringList());
        const Move move = match.game<DominoesGame>().automaticMove();
        const int before = match.game().position();
        match.spoken.clear();
        byMouse ? match.playByMouse(move) : match.playByKeyboard(move);
        QCOMPARE(match.game().position(), before + 1);
        QVERIFY(match.game().record().moves.last().startsWith(move.toText())); // perhaps steered
        QVERIFY(!isShared || move == Move::draw() || match.state().isHandOver() ||
                match.exposed().isEmpty());
    }

private slots:
    void wholeMatchesArePlayed_data()
    {
        QTest::addColumn<Record>("record");
        QTest::addColumn<bool>("byMouse");
        const std::vector alone = {Player::Human, Player::Club, Player::Club, Player::Club};
        const std::vector shared = {Player::Human, Player::Human, Player::Club, Player::Club};
        QTest::newRow("classic") << recordFor({2, false, RuleSet::Classic, 20}, 1, alone) << true;
        QTest::newRow("block") << recordFor({4, true, RuleSet::Block, 40}, 2, alone) << false;
        QTest::newRow("draw") << recordFor({2, false, RuleSet::Draw, 50}, 3, alone) << true;
        QTest::newRow("draw, two humans")
            << recordFor({3, false, RuleSet::Draw, 40}, 4, shared) << false;
        QTest::newRow("fives") << recordFor({2, false, RuleSet::Fives, 100}, 5, alone) << false;
        QTest::newRow("fives, two humans")
            << recordFor({4, true, RuleSet::Fives, 130}, 6, shared) << true;
        QTest::newRow("fives and threes")
            << recordFor({2, false, RuleSet::FivesAndThrees, 31}, 7, alone) << false;
        QTest::newRow("latin") << recordFor({4, true, RuleSet::Latin, 90}, 8, alone) << true;
        QTest::newRow("jamaican") << recordFor({4, true, RuleSet::Jamaican, 2}, 9, alone) << false;
        const House house =
            House().with(HouseRule::Draw, DrawRule::One).with(HouseRule::Reserve, 2);
        QTest::newRow("draw, house rules")
            << recordFor({2, false, RuleSet::Draw, 40, house}, 10, alone) << false;
    }

    void wholeMatchesArePlayed()
    {
        QFETCH(const Record, record);
        QFETCH(const bool, byMouse);
        Match match(record);
        match.preferences.set(aids::Unseen, true);
        while (!match.game().isOver() && !QTest::currentTestFailed()) {
            if (match.state().isHandOver()) {
                QCOMPARE(match.exposed(), allOf(match.state().hands));
                QCOMPARE(match.misfits(), QStringList());
                match.spoken.clear();
                byMouse ? match.click("next-hand") : match.press(Qt::Key_Return);
            } else {
                takeTurn(match, byMouse);
            }
            match.wait();
        }
        QVERIFY(match.state().handNumber > 1);
        QVERIFY(match.shows("the match!"));
        QCOMPARE(match.misfits(), QStringList());
        byMouse ? match.click("scores") : match.type("s");
        QVERIFY(match.shows("Total"));
        QVERIFY(match.readable().contains("Hand 2"));
        QCOMPARE(match.misfits(), QStringList());
    }

    void keysReachEveryOneOfTwentyOneTiles()
    {
        Match match(twentyOneTiles("draw"));
        for (int count = 8; count <= 21; ++count) {
            match.type("d");
            QCOMPARE(match.hand().size(), count);
            QCOMPARE(match.misfits(), QStringList());
            const QMap<QString, QRect> places = match.stage().pieces();
            for (int index = 1; index < count; ++index)
                QVERIFY(!places[match.hand()[index].toText()].intersects(
                    places[match.hand()[index - 1].toText()]));
        }
        QSet<QString> reached;
        for (int count = 0; count < 21; ++count) {
            match.press(Qt::Key_Right);
            reached << match.stage().targets().shownFocus();
        }
        QCOMPARE(reached.size(), 21);
        match.type("21a");
        match.press(Qt::Key_Return);
        QCOMPARE(match.game().record().moves.last(), "5-6 A");
    }

    void theScoringIsSpelledOut()
    {
        Match match(recordFor({4, false, RuleSet::Fives}, 2, {Player::Human, Player::Club}));
        finish(match);
        const State& state = match.state();
        QVERIFY(state.award != state.pipsAgainst(*state.winner));
        QVERIFY(match.shows(QString("= %1 pips. To the nearest five, %1 makes %2 points for")
                                .arg(state.pipsAgainst(*state.winner))
                                .arg(state.award)));
    }

    void aHintNamesExpertsMoveAndCountsAsHelp()
    {
        Match match(recordFor({2, false, RuleSet::Fives}, 5, {Player::Human, Player::Club}));
        const Advice advice = match.game<DominoesGame>().advice()({});
        match.click("bar-hint");
        match.clock.run(0ms);
        QVERIFY(match.spoken.join(u' ').contains(advice.reason));
        QVERIFY(match.stage().targets().showsFocus(advice.move.tile.toText()));
        QVERIFY(match.game().header().helped);
    }

    void aSecondHFollowsTheHintButTheMenuNeverPlays()
    {
        Match match(recordFor({2, false, RuleSet::Fives}, 5, {Player::Human, Player::Club}));
        const Move advised = match.game<DominoesGame>().advice()({}).move;
        const int before = match.game().position();
        for (int time = 0; time < 2; ++time) {
            match.choose("Hint");
            match.clock.run(0ms);
        }
        QCOMPARE(match.game().position(), before);
        QVERIFY(match.shows("Try " + advised.tile.toText()));
        match.type("h");
        QCOMPARE(match.game().record().moves.mid(before), QStringList{advised.toText()});
    }

    void hintsCanBeFollowedWithEnterAndFitInEveryLanguage()
    {
        int deal = 0;
        for (const char* language : {"de", "es", "fr", "en"}) {
            for (const Variant& variant :
                 {Variant{4, true, RuleSet::Fives, 60}, Variant{4, false, RuleSet::Block, 30}}) {
                Match match(
                    recordFor(variant, ++deal,
                              {Player::Human, Player::Random, Player::Club, Player::Random}));
                match.window.language().choose(language);
                QCOMPARE(match.shows("DOMINOES"), language == QLatin1String("en"));
                while (!match.game().isOver()) {
                    const Move move = match.game<DominoesGame>().advice()({}).move;
                    match.type("h");
                    match.clock.run(0ms);
                    QVERIFY2(match.misfits().isEmpty(), qPrintable(match.misfits().join('|')));
                    const int before = match.game().position();
                    for (int presses = 0; presses < 2 && match.game().position() == before;
                         ++presses)
                        match.press(Qt::Key_Return);
                    QCOMPARE(match.game().record().moves.mid(before), QStringList{move.toText()});
                    match.wait();
                }
                QVERIFY2(match.misfits().isEmpty(), qPrintable(match.misfits().join('|')));
            }
        }
    }

    void eachAidCanBeTurnedOff()
    {
        Record record = twentyOneTiles("block");
        record.details["seats"] =
            QJsonArray{QJsonObject{{"player", "club"}}, QJsonObject{{"player", "human"}}};
        const Match match(record);
        QVERIFY(match.shows("Lacks 6"));
        QVERIFY(match.readable().contains(", which fits A"));
        QVERIFY(!match.shows("Unseen tiles"));
        for (const char* item :
             {"Show Tiles That Fit", "Show Numbers Passed On", "Count Unseen Tiles"})
            match.choose(item);
        QVERIFY(!match.readable().contains("has passed on") && !match.shows("Lacks"));
        QVERIFY(!match.readable().contains(", which fits A"));
        QVERIFY(match.readable().contains("1 unseen tile with a 6"));
    }

    void theViewerOpensHandsAndDealsThemAgain()
    {
        Match match(recordFor({2, false, RuleSet::Block}, 1, {Player::Human, Player::Expert}));
        while (!match.game().isOver()) {
            const bool isOurs = !parlour::test::awaitsComputer(match.game());
            isOurs ? (void)match.game().playText(match.game().legalMoves().first())
                   : match.game().playAutomatically();
        }
        match.type("vp");
        match.wait();
        QCOMPARE(match.exposed(), allOf(match.state().hands));
        QCOMPARE(match.misfits(), QStringList());
        match.spoken.clear();
        match.type("o");
        QCOMPARE(match.exposed(), match.state().hands[0]);

        const PerSeat<TileSet> dealt = match.game<DominoesGame>().stateAt(0).hands;
        match.choose("Play from the Other Side");
        QCOMPARE(match.state().hands, dealt);
        QVERIFY(match.game<DominoesGame>().setup().isHuman(1));
        QVERIFY(match.game().header().practice);
    }

    void anUnfinishedHandStaysClosedInTheViewer()
    {
        Match match(recordFor({2, false, RuleSet::Draw, 100}, 1, {Player::Human}));
        while (match.state().handNumber == 1 || match.state().line.tiles().size() < 4)
            match.game().playAutomatically();
        match.window.launcher().replay(match.game().record());
        match.wait();
        match.spoken.clear();
        match.type("ol");
        match.press(Qt::Key_Escape);
        QCOMPARE(match.exposed(), TileSet());
        match.spoken.clear();
        match.press(Qt::Key_Home);
        QCOMPARE(match.exposed(), allOf(match.state().hands));
    }

    void aSecondPressOfPassUncoversNobody()
    {
        Record record = twentyOneTiles("block");
        record.details["seats"] = Setup{{{Player::Human}, {Player::Human}}}.toDetails()["seats"];
        Match match(record);
        match.click("ready");
        const QPoint pass = match.placeOf("pass");
        match.click(pass);
        match.press(Qt::Key_Return);
        match.wait();
        match.click(pass);
        QCOMPARE(match.exposed(), TileSet());
        match.click("ready");
        QCOMPARE(match.exposed(), match.state().hands[1]);
    }

    void longNamesAreSpokenWhole()
    {
        const QString name = "Maximiliane von Hohenberg";
        const Match match({"dominoes", "block", DealNumber(),
                           Setup{{{Player::Human, name}, {Player::Club, name}}}.toDetails()});
        QVERIFY(match.spoken.join(u' ').contains(name + " had to open"));
    }

    void newsLeavesTheWinnersFacesWhole()
    {
        Parlour parlour({.game = "dominoes", .deal = DealNumber::from(1)});
        parlour.window.resize(1280, 720);
        QCoreApplication::processEvents();
        while (!parlour.game().isOver()) {
            if (parlour.session().isHumansTurn())
                parlour.session().playText(parlour.game().legalMoves().constFirst());
            parlour.clock.run(5s);
        }
        parlour.gameScreen()->setNews(GameScreen::News::Medal, "New medal: Domino!");
        QVERIFY(parlour.shows("New medal: Domino!"));
        int portraits = 0;
        for (QGraphicsItem* item : parlour.gameScreen()->items()) {
            const auto* still = dynamic_cast<StillItem*>(item);
            if (!still || still->area().size() != PortraitSize ||
                !std::holds_alternative<StillItem::Picture>(still->content()))
                continue;
            ++portraits;
            const QPoint chin(still->area().center().x(), still->area().bottom() - 3);
            QCOMPARE(parlour.gameScreen()->itemAt(chin, {}), item);
        }
        QVERIFY(portraits > parlour.game().seatCount());
    }

    void rulesNamedAtLaunchGetAFittingTable()
    {
        const Parlour fives({.game = "dominoes", .rules = "fives"});
        QCOMPARE(fives.game<DominoesGame>().state().variant.target, 250);
        QCOMPARE(fives.game<DominoesGame>().setup().seats[1].player, Player::Club);
        const Parlour block({.game = "dominoes", .rules = "block"});
        QVERIFY(!block.game<DominoesGame>().state().variant.isMatch());
    }
};

QTEST_MAIN(DominoesMatchTest)
#include "dominoes_match_test.moc"
