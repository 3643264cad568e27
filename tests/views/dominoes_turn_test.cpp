// SPDX-License-Identifier: MIT
#include "tests/support/dominoes_match.h"
#include "views/dominoes/aids.h"

#include <QTest>

using namespace parlour;
using namespace parlour::dominoes;
using namespace parlour::dominoes::test;
using namespace std::chrono_literals;

namespace {

/// Open hands. The line runs from a 5 at A to a 6 at B, and the first person is to play.
Record coupleInPlay()
{
    Record record = openTeamRecord(RuleSet::Block, 1);
    record.details["hands"] =
        QJsonArray{QJsonArray{"0-0", "0-1", "1-2", "2-2", "1-5", "2-6", "3-6"},
                   QJsonArray{"1-1", "0-2", "0-3", "1-3", "2-5", "0-6", "1-6"},
                   QJsonArray{"2-3", "3-3", "0-4", "1-4", "2-4", "0-5", "6-6"},
                   QJsonArray{"3-4", "4-4", "3-5", "4-5", "5-5", "4-6", "5-6"}};
    record.moves = QStringList{"6-6", "5-6 A"};
    return record;
}

/// From left to right, as the stage has them.
QStringList rackOf(const Match& match, Seat seat)
{
    QStringList ids;
    for (const Tile tile : match.state().hands[seat])
        ids << tile.toText();
    const QMap<QString, QRect> places = match.stage().pieces();
    std::ranges::sort(ids, {}, [&](const QString& id) { return places[id].x(); });
    return ids;
}

QString lastMove(const Match& match)
{
    return match.game().record().moves.last();
}

} // namespace

/// Choosing a tile, by one person or by two at once.
class DominoesTurnTest : public QObject
{
    Q_OBJECT

private slots:
    void anOpenTurnIsOneClickWithNoHandOver()
    {
        Match match(coupleInPlay());
        QCOMPARE(match.exposed(), match.state().hands[0] | match.state().hands[2]);
        match.click("1-5");
        QCOMPARE(lastMove(match), "1-5 A");
        match.wait();
        QCOMPARE(match.state().turn, 2);
        QVERIFY(match.shows("Player 2: ")); // though the words lie by the first person's seat
        QVERIFY(!match.offers("ready"));
        match.type("u");
        QCOMPARE(lastMove(match), "5-6 A");
    }

    void aNudgeOfTheMouseLeavesTheKeysChoice()
    {
        for (const bool byArrows : {false, true}) {
            const Match match(coupleInPlay());
            byArrows ? match.press(Qt::Key_Right) : match.type("5");
            match.pointAt(match.placeOf("2-6"));
            match.pointAt({200, 100});
            match.pointAt(match.placeOf("3-6"));
            match.press(Qt::Key_Return);
            QCOMPARE(lastMove(match), "1-5 A");
        }
    }

    void aPartnersMouseDoesNotDisturbTheKeys()
    {
        const Match match(coupleInPlay());
        match.type("6");
        match.click("0-5");
        QVERIFY(match.shows("Wait for your turn"));
        match.drag(match.placeOf("0-5"), match.placeOf("2-3"));
        QCOMPARE(rackOf(match, 2).first(), "0-5");
        match.press(Qt::Key_Return);
        QCOMPARE(lastMove(match), "2-6 B");
    }

    void theKeysDoNotDisturbAPartnersMouse()
    {
        Match match(coupleInPlay());
        const ScreenView& view = match.window.view();
        const auto inWindow = [&](const QString& tile) {
            return view.viewport()->mapTo(&match.window, view.mapFromScene(match.placeOf(tile)));
        };
        QTest::mousePress(match.window.windowHandle(), Qt::LeftButton, {}, inWindow("0-5"));
        match.pointAt(match.placeOf("3-3"));
        match.type("6");
        match.press(Qt::Key_Return);
        match.pointAt(match.placeOf("2-3"));
        QTest::mouseRelease(match.window.windowHandle(), Qt::LeftButton, {}, inWindow("2-3"));
        QCOMPARE(lastMove(match), "2-6 B");
        QCOMPARE(rackOf(match, 2).first(), "0-5");
    }

    void anArrowSteersATileThatFitsOneEnd()
    {
        for (const bool byArrows : {false, true}) {
            const Match match(coupleInPlay());
            byArrows ? match.press(Qt::Key_Right) : match.type("5");
            match.press(Qt::Key_Up);
            match.press(Qt::Key_Return);
            QCOMPARE(lastMove(match), "1-5 A up");
        }
    }

    void likeEndsTakeOneClickUnlessTheyCountDifferently()
    {
        for (const RuleSet rules : {RuleSet::Block, RuleSet::Fives}) {
            Record record = recordFor({2, false, rules}, 1, {Player::Human});
            record.details["open"] = true;
            record.details["hands"] =
                QJsonArray{QJsonArray{"1-6", "2-6", "2-3", "3-4", "0-0", "0-1", "0-2"},
                           QJsonArray{"6-6", "1-3", "3-3", "3-5", "4-5", "0-4", "0-5"}};
            const Match match(record);
            match.click("1-6");
            QCOMPARE(lastMove(match), "1-6 A");

            // Now 3-3 lies at A, and a plain 3 at B.
            for (const char* move : {"1-3 A", "2-6 B", "3-3 A", "2-3 B"})
                QVERIFY(!match.game().playText(move));
            match.click("3-5");
            QCOMPARE(lastMove(match), rules == RuleSet::Fives ? "2-3 B" : "3-5 A");
            QCOMPARE(match.offers("spot 3-5 B"), rules == RuleSet::Fives);
        }
    }

    void thePreviewSaysWhatThisTileWouldMake()
    {
        Record record = recordFor({2, false, RuleSet::Fives}, 724386398, {Player::Human});
        record.details["open"] = true;
        record.moves = QStringList{"6-6", "1-6 A", "1-3 A"};
        const Match match(record);
        QVERIFY(match.shows("3 + 12 = 15"));
        const std::vector<Tile> tiles = match.hand().tiles();
        match.type(QString::number(std::ranges::find(tiles, Tile(3, 3)) - tiles.begin() + 1));
        QVERIFY(match.shows("6 + 12 = 18"));
        QVERIFY(match.readable().contains("No score"));
        QVERIFY(!match.shows("Scores 15") && !match.shows("= 15"));
    }

    void theUnseenTilesAndTheLastMoveBothShow()
    {
        Match match(coupleInPlay());
        match.preferences.set(aids::Unseen, true);
        for (const QSize size : {QSize(1, 1), QSize(1280, 720)}) {
            match.window.resize(size);
            QCoreApplication::processEvents();
            QVERIFY(match.shows("Dot laid 5-6"));
            QVERIFY(match.shows("Unseen tiles"));
            QVERIFY(match.readable().contains("3 unseen tiles with a 6")); // not the partner's
        }
    }

    void aRackIsSortedAndRearrangedAndItsKeysFollow()
    {
        const Match match(coupleInPlay());
        const QStringList partners = rackOf(match, 2);
        match.type("g");
        QCOMPARE(rackOf(match, 0).join(u' '), "3-6 2-6 1-5 2-2 1-2 0-1 0-0");
        match.type("g");
        QCOMPARE(rackOf(match, 0).join(u' '), "0-0 2-2 0-1 1-2 1-5 2-6 3-6");
        match.drag(match.placeOf("3-6"), match.placeOf("2-2"));
        match.type("6,,.");
        QCOMPARE(rackOf(match, 0).join(u' '), "0-0 3-6 2-2 0-1 1-5 1-2 2-6");
        QCOMPARE(rackOf(match, 2), partners);
        match.type("2");
        match.press(Qt::Key_Return);
        QCOMPARE(lastMove(match), "3-6 B");
        QCOMPARE(rackOf(match, 0).join(u' '), "0-0 2-2 0-1 1-5 1-2 2-6");
    }

    void aRacksOrderOutlastsAVisitHomeButNotTheHand()
    {
        Match match(coupleInPlay());
        const QStringList dealt = rackOf(match, 0);
        match.drag(match.placeOf("3-6"), match.placeOf("0-0"));
        const QStringList own = rackOf(match, 0);
        QVERIFY(own != dealt);
        match.click("1-5");
        match.type("u");
        match.press(Qt::Key_Escape);
        match.settle();
        match.click("dominoes");
        QCOMPARE(rackOf(match, 0), own);
        Record another = coupleInPlay();
        another.deal = DealNumber::from(2); // its tiles are spelled out, and so the same
        match.window.launcher().start(another);
        QCOMPARE(rackOf(match, 0), dealt);
    }

    void theBarsButtonsStayPutFromTurnToTurn()
    {
        Match match(coupleInPlay());
        const auto bar = [&] {
            QMap<QString, QRect> places;
            for (const Target& target : match.stage().targets().all()) {
                if (target.id.startsWith("bar-") && target.id != "bar-undo")
                    places[target.id] = target.area;
            }
            return places;
        };
        for (const Record& record : {openTeamRecord(RuleSet::Classic, 7), twentyOneTiles("draw"),
                                     recordFor({2, false, RuleSet::Fives}, 3, {Player::Human})}) {
            match.window.launcher().start(record);
            const QMap<QString, QRect> atFirst = bar();
            QVERIFY(!atFirst.value("bar-hint").isEmpty());
            for (; !match.state().isHandOver(); match.game().playAutomatically())
                QCOMPARE(bar(), atFirst);
        }
    }

    void aTileLeavesACoveredRackFromItsMiddle()
    {
        QList<QRect> starts;
        for (const char* tile : {"1-5", "3-6"}) {
            Record record = coupleInPlay();
            record.details["open"] = false;
            Match match(record);
            match.preferences.set(settings::ReducedMotion, false);
            match.click("ready");
            match.wait();
            match.click(tile);
            QVERIFY(match.stage().isLanding(tile));
            starts << match.stage().pieces()[tile];
        }
        QVERIFY((starts[0].center() - starts[1].center()).manhattanLength() <= 4);
    }

    void theLastMoveOutlastsAChangeOfLanguage()
    {
        Match match(coupleInPlay());
        match.window.language().choose("de");
        QVERIFY(match.gameScreen()->table().message().text.contains("5-6"));
        match.window.language().choose("en");
        QVERIFY(match.shows("Dot laid 5-6"));
    }

    void drawingAndPassingAreAutomaticOnlyIfAskedFor()
    {
        Match match(twentyOneTiles("draw"));
        QCOMPARE(match.hand().size(), 7);
        match.choose("Draw and Pass Automatically");
        match.wait();
        QCOMPARE(match.hand().size(), 21);
        QCOMPARE(lastMove(match), "draw"); // the tile that fits is the player's to lay
        match.type("u");
        match.wait();
        QCOMPARE(match.hand().size(), 20);
    }

    void aCoveredHandPassesByItselfOnlyWhereThatTellsNothing()
    {
        for (const bool isClassic : {false, true}) {
            Record record = twentyOneTiles(isClassic ? "classic" : "block");
            record.details["seats"] =
                Setup{{{Player::Human}, {Player::Human}}}.toDetails()["seats"];
            record.moves = QStringList{"6-6"};
            Match match(record);
            match.preferences.set(aids::Automatic, true);
            match.wait();
            QCOMPARE(lastMove(match), isClassic ? "6-6" : "pass");
            QCOMPARE(match.exposed(), TileSet());
            match.click("ready");
            match.wait();
            QCOMPARE(lastMove(match), isClassic ? "6-6" : "pass");
        }
    }
};

QTEST_MAIN(DominoesTurnTest)
#include "dominoes_turn_test.moc"
