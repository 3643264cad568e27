// SPDX-License-Identifier: MIT
#include "model/session/tutor.h"
#include "tests/support/dominoes_match.h"
#include "tests/support/plain_play.h"

#include <QTest>

using namespace parlour;
using namespace parlour::dominoes;
using namespace parlour::dominoes::test;
using namespace std::chrono_literals;

namespace {

/// The second seat is a person who can win the match by answering 6-6 with 3-6.
Record withTheMatchToWin(Player first)
{
    Record record = recordFor({2, false, RuleSet::Fives, 15}, 1, {first, Player::Human});
    record.details["hands"] =
        QJsonArray{QJsonArray{"6-6", "0-1", "0-2", "0-3", "1-5", "3-4", "2-2"},
                   QJsonArray{"5-6", "3-6", "1-6", "4-6", "1-3", "1-4", "4-4"}};
    return record;
}

void finishHand(Match& match)
{
    while (!match.state().isHandOver()) {
        const Player player =
            parlour::test::awaitsComputer(match.game()) ? Player::Club : Player::Heaviest;
        match.game<DominoesGame>().play(match.game<DominoesGame>().thoughtOf(player)({}));
    }
    match.wait();
}

} // namespace

class DominoesCoachViewTest : public QObject
{
    Q_OBJECT

private slots:
    void aMistakeIsShownAndCanBeTriedAgain()
    {
        Match match(withTheMatchToWin(Player::Club));
        const TileSet own = match.hand();
        match.playByKeyboard(Move::play({1, 6}, End::B));
        finishHand(match);
        match.spoken.clear();
        match.type("c");
        match.wait();
        QVERIFY(match.session().isReview());
        QCOMPARE(match.game().position(), 1);
        QVERIFY(match.shows("Missed the win") && match.shows("You played") &&
                match.shows("Better +15"));
        QCOMPARE(match.misfits(), QStringList());

        match.press(Qt::Key_Return);
        match.type("h");
        match.wait();
        QVERIFY(!match.shows("Better") && !match.shows("Try 3-6"));
        match.playByMouse(Move::play({4, 6}, End::A));
        match.wait();
        QVERIFY(match.shows("Not yet"));
        // The turn has passed to the computer, whose rack stays down.
        match.spoken.clear();
        QCOMPARE(match.exposed(), own.without({4, 6}));

        match.press(Qt::Key_Return);
        match.playByKeyboard(Move::play({3, 6}, End::A));
        match.wait();
        QVERIFY(match.shows("That's it!"));
    }

    void aNeedlessPassIsMendedByTheOnlyTileThatFits()
    {
        const Variant twoEach = Variant().with(House().with(HouseRule::Hand, 2));
        Record record = recordFor(twoEach, 1, {Player::Human, Player::Club});
        record.details["hands"] = QJsonArray{QJsonArray{"6-6", "5-6"}, QJsonArray{"0-6", "0-1"}};
        Match match(record);
        match.type("py");
        QCOMPARE(match.game().record().moves.last(), "pass");
        finishHand(match);
        match.type("c");
        match.wait();
        QVERIFY(match.shows("Needless pass"));
        match.press(Qt::Key_Return);
        match.playByMouse(Move::play({5, 6}, End::B));
        match.wait();
        QVERIFY(match.shows("That's it!"));
    }

    void theCoachLeavesAMatchAsItWas()
    {
        Match match(recordFor({2, false, RuleSet::Block, 500}, 3, {Player::Human}));
        finishHand(match);
        const Setting<QJsonObject> tally{"dominoes.sittings", {}};
        const QJsonObject won = match.preferences.get(tally);
        const QByteArray record = match.game().record().toFile();
        const QString table = match.readable();
        match.click("coach");
        match.wait();
        for (int person = 0; person < 2; ++person) {
            QVERIFY(!match.offers("ready"));
            for (const Tile tile : allOf(match.state().hands))
                QCOMPARE(match.stage().pieces().contains(tile.toText()),
                         match.hand().contains(tile));
            const Seat seat = match.state().turn;
            match.type("p");
            match.wait();
            QVERIFY(match.state().turn != seat);
        }
        match.press(Qt::Key_Escape);
        match.wait();
        QCOMPARE(match.session().mode(), Mode::Play);
        QCOMPARE(match.game().record().toFile(), record);
        QCOMPARE(match.preferences.get(tally), won);
        QCOMPARE(match.readable(), table);
        match.press(Qt::Key_Return);
        match.wait();
        QCOMPARE(match.state().handNumber, 2);
        QVERIFY(!match.stage().pieces().contains(match.hand()[0].toText()));
    }

    void everyGameFitsBesideTheCoachInEveryLanguage()
    {
        const QStringList languages = {"de", "es", "fr", "en"};
        for (const RuleSet rules : RuleSets) {
            Variant variant{4, true, rules};
            variant.target = variant.usualTarget();
            Match match(
                recordFor(variant, 4, {Player::Human, Player::Club, Player::Club, Player::Club}));
            match.window.language().choose(languages[int(rules) % languages.size()]);
            finishHand(match);
            QVERIFY2(match.misfits().isEmpty(), qPrintable(match.misfits().join('|')));
            match.type("c");
            match.wait();
            QVERIFY(match.session().isReview());
            for (const QSize size : {QSize(1, 1), QSize(1280, 720)}) {
                match.window.resize(size);
                QCoreApplication::processEvents();
                for (int step = 0; step < 4; ++step) {
                    match.press(size.width() == 1 ? Qt::Key_Right : Qt::Key_Left);
                    match.wait();
                    QVERIFY2(match.misfits().isEmpty(), qPrintable(match.misfits().join('|')));
                }
            }
            match.window.language().choose("en");
        }
    }

    void cNamesAnEndUntilTheHandIsOver()
    {
        Record record = withTheMatchToWin(Player::Human);
        record.details["target"] = 500;
        record.details["open"] = true;
        record.details["hands"] =
            QJsonArray{QJsonArray{"6-6", "0-6", "0-2", "0-3", "1-5", "3-4", "2-2"},
                       record.details.value("hands")[1]};
        record.moves = QStringList{"6-6", "3-6 A", "0-6 B"};
        Match match(record);
        match.playByKeyboard(Move::play({5, 6}, End::C));
        QCOMPARE(match.game().record().moves.last(), "5-6 C");
        finishHand(match);
        match.type("c");
        QVERIFY(match.session().isReview());
    }

    void theTutorStopsABlunderHoweverItIsMade()
    {
        Match match(withTheMatchToWin(Player::Human));
        match.preferences.set(Tutor::settingFor(gameKind()), true);
        match.click("ready");
        match.spoken.clear();
        const TileSet own = match.hand();
        const Move blunder = Move::play({1, 6}, End::A);
        const std::vector<std::function<void()>> ways = {
            [&] { match.playByKeyboard(blunder); }, [&] { match.click("1-6"); },
            [&] { match.drag(match.placeOf("1-6"), match.placeOf("end-A")); }};
        for (const std::function<void()>& makeIt : ways) {
            makeIt();
            match.wait();
            QVERIFY(match.offers("keep-move"));
            QCOMPARE(match.game().position(), 1);
            QCOMPARE(match.exposed(), own);
            match.press(Qt::Key_Escape);
            QVERIFY(match.shows("Lay a tile with a 6"));
        }
        match.click("1-6");
        match.type("d"); // while the move is held, this must not draw for the other person
        match.wait();
        match.spoken.clear();
        match.click("keep-move");
        match.wait();
        QCOMPARE(match.game().record().moves, QStringList({"6-6", "1-6 A"}));
        QCOMPARE(match.exposed(), TileSet());
        QVERIFY(match.game().header().helped);
    }
};

QTEST_MAIN(DominoesCoachViewTest)
#include "dominoes_coach_test.moc"
