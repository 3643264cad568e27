// SPDX-License-Identifier: MIT
#include "model/dominoes/game.h"
#include "tests/support/parlour.h"
#include "tests/support/plain_play.h"
#include "views/dominoes/table_layer.h"

#include <QTest>

using namespace parlour;
using namespace parlour::dominoes;
using namespace std::chrono_literals;
using parlour::test::Parlour;

namespace {

QJsonObject twoHumans(bool partners, const QString& first = "Ann", const QString& second = "Bob")
{
    return Setup{
        {{Player::Human, first}, {Player::Random}, {Player::Human, second}, {Player::Random}},
        partners}
        .toDetails();
}

/// A hand of Dominoes, seen from the human's chair.
class Hand : public Parlour
{
public:
    explicit Hand(int deal, const QJsonObject& details = {})
    {
        start("dominoes", deal, details);
        wait();
    }

    void wait() { clock.run(4s); }
    const State& state() const { return game<DominoesGame>().state(); }
    std::vector<Move> plays() const { return state().line.playsFrom(state().hands[state().turn]); }
    QString digitOf(Tile tile) const
    {
        const std::vector<Tile> tiles = state().hands[state().turn].tiles();
        return QString::number(std::ranges::find(tiles, tile) - tiles.begin() + 1);
    }
    /// The tiles whose faces or names are anywhere on the stage, though not on the line.
    TileSet exposed() const
    {
        TileSet found;
        for (const Tile tile : TileSet::whole().tiles()) {
            const QString id = tile.toText();
            if (!state().line.tiles().contains(tile) &&
                (stage().pieces().contains(id) || offers(id) || shows(id)))
                found.insert(tile);
        }
        return found;
    }
};

/// The first deal in which the human's first turn offers a plain tile for just one end.
std::pair<int, Move> simpleOpening()
{
    for (int deal = 1;; ++deal) {
        const auto loaded = gameKind().load({.game = "dominoes", .deal = DealNumber::from(deal)});
        auto& game = static_cast<DominoesGame&>(*loaded);
        while (parlour::test::awaitsComputer(game))
            game.playAutomatically();
        const Line& line = game.state().line;
        for (const Move& move : line.playsFrom(game.state().hands[0])) {
            if (!move.tile.isDouble() &&
                line.fits(move.tile, End::A) != line.fits(move.tile, End::B) &&
                game.state().passesInARow == 0)
                return {deal, move};
        }
    }
}

} // namespace

class DominoesScreenTest : public QObject
{
    Q_OBJECT

    const int m_deal = simpleOpening().first;
    const Move m_move = simpleOpening().second;

    static void playByKeyboard(const Hand& hand)
    {
        if (hand.plays().empty())
            return hand.type("p");
        const Move move = hand.plays().back();
        const QString tile = hand.digitOf(move.tile);
        hand.type(hand.game().position() % 3 == 0 ? letterOf(move.end) + tile
                                                  : tile + letterOf(move.end));
        hand.press(Qt::Key_Up);
        hand.press(Qt::Key_Return);
    }

    static void playByMouse(const Hand& hand)
    {
        if (hand.plays().empty())
            return hand.click("pass");
        const Move move = hand.plays().front();
        const QString end = "end-" + letterOf(move.end);
        if (move.tile.pips() % 2 == 0)
            return hand.drag(hand.placeOf(move.tile.toText()), hand.placeOf(end));
        hand.click(move.tile.toText());
        if (!hand.state().line.tiles().contains(move.tile))
            hand.click(end);
    }

private slots:
    void wholeHandsArePlayed_data()
    {
        QTest::addColumn<QJsonObject>("details");
        QTest::addColumn<bool>("byMouse");
        for (const bool byMouse : {false, true}) {
            const char* device = byMouse ? "mouse" : "keyboard";
            QTest::addRow("one human, %s", device) << QJsonObject() << byMouse;
            QTest::addRow("partners, %s", device) << twoHumans(true) << byMouse;
            QTest::addRow("each alone, %s", device) << twoHumans(false) << byMouse;
        }
    }

    void wholeHandsArePlayed()
    {
        QFETCH(const QJsonObject, details);
        QFETCH(const bool, byMouse);
        for (int deal = 1; deal <= 4; ++deal) {
            Hand hand(deal, details);
            hand.window.resize(1, 1);
            QCoreApplication::processEvents();
            while (!hand.game().isOver()) {
                if (!details.isEmpty()) {
                    QCOMPARE(hand.exposed(), TileSet());
                    const Seat turn = hand.state().turn;
                    QCOMPARE(
                        hand.stage().pieces().keys().filter(QString("back %1").arg(turn)).size(),
                        hand.state().hands[turn].size());
                    QVERIFY(!hand.shows("pips"));
                    byMouse ? hand.click("ready") : hand.press(Qt::Key_Return);
                }
                QCOMPARE(hand.exposed(), hand.state().hands[hand.state().turn]);
                QCOMPARE(hand.misfits(), QStringList());
                const int before = hand.game().position();
                byMouse ? playByMouse(hand) : playByKeyboard(hand);
                QCOMPARE(hand.game().position(), before + 1);
                QVERIFY(details.isEmpty() || hand.game().isOver() || hand.exposed().isEmpty());
                hand.wait();
            }

            hand.window.resize(1300, 900); // the result must outlast a resize
            QCoreApplication::processEvents();
            QCOMPARE(hand.exposed().size() + hand.state().line.tiles().size(),
                     hand.state().variant.seats * hand.state().variant.handSize());
            for (Seat seat = 0; seat < hand.state().variant.seats; ++seat) {
                const TileSet left = hand.state().hands[seat];
                QVERIFY(
                    hand.shows(left.isEmpty() ? "Domino!" : QString("%1 pip").arg(left.pips())));
            }
            const Setup& seating = hand.game<DominoesGame>().setup();
            QVERIFY(hand.shows(
                !hand.state().winner
                    ? "Nobody wins"
                    : seating.nameOf(hand.state().sideWith(hand.state().winner).back()) + " win"));
        }
    }

    void aTileThatFitsOneEndTakesOneClick()
    {
        const Hand hand(m_deal);
        hand.click(m_move.tile.toText());
        QCOMPARE(hand.game<DominoesGame>().moves().back(), m_move);
    }

    void undoIsTheSameAfterKeysAsAfterTheMouse()
    {
        Hand byKeys(m_deal);
        const QString variant = byKeys.readable();
        const QStringList moves = byKeys.game().record().moves;
        byKeys.type(byKeys.digitOf(m_move.tile) + letterOf(m_move.end));
        byKeys.press(Qt::Key_Return);
        byKeys.wait();
        QVERIFY(byKeys.readable() != variant);
        byKeys.type("u");
        QCOMPARE(byKeys.game().record().moves, moves);

        Hand byMouse(m_deal);
        byMouse.click(m_move.tile.toText());
        byMouse.wait();
        byMouse.click("bar-undo");
        QCOMPARE(byMouse.game().record().moves, moves);
        QCOMPARE(byMouse.readable(), byKeys.readable());
        QCOMPARE(byMouse.stage().pieces(), byKeys.stage().pieces());
    }

    void goingOutAtEitherEndOutlastsAResize()
    {
        for (const End end : {End::A, End::B}) {
            const auto goesOutThere = [end](const Hand& hand) {
                const Move last = hand.game<DominoesGame>().moves().back();
                return hand.state().hands[0].isEmpty() && last.end == end;
            };
            Hand hand(1);
            for (int deal = 1; !goesOutThere(hand); ++deal) {
                QVERIFY(deal < 100);
                hand.start("dominoes", deal);
                while (!hand.game().isOver())
                    hand.game().playAutomatically();
            }
            for (const QSize size : {QSize(1, 1), QSize(1300, 900), QSize(800, 1400)}) {
                hand.window.resize(size);
                QCoreApplication::processEvents();
                QVERIFY(hand.shows("win"));
                QVERIFY(hand.offers("new"));
                QCOMPARE(hand.misfits(), QStringList());
                const QRect whole = hand.gameScreen()->sceneRect().toRect();
                for (const Tile tile : hand.state().line.tiles().tiles())
                    QVERIFY(whole.contains(hand.stage().pieces().value(tile.toText())));
            }
        }
    }

    void arrowsChooseAndThenSteer()
    {
        const Hand hand(m_deal);
        for (int tries = 0; tries < 9 && !hand.stage().targets().showsFocus(m_move.tile.toText());
             ++tries)
            hand.press(Qt::Key_Right);
        hand.type(letterOf(m_move.end));
        for (int count = 0; count < 4; ++count) // held
            QTest::simulateEvent(&hand.window.view(), true, Qt::Key_Down, {}, {}, count > 0);
        hand.press(Qt::Key_Return);
        QCOMPARE(hand.game().record().moves.last(), m_move.toText() + " down");
        const QRect laid = hand.stage().pieces()[m_move.tile.toText()];
        QVERIFY(laid.height() > laid.width());
    }

    void theEndMayComeFirstEvenWithATileInFocus()
    {
        const Hand hand(m_deal);
        const QString tile = hand.digitOf(m_move.tile);
        hand.type(tile + letterOf(m_move.end) + tile);
        QVERIFY(hand.offers("spot " + m_move.toText()));
    }

    void theMouseSteersToo()
    {
        const Hand hand(m_deal);
        hand.click("end-" + letterOf(m_move.end));
        hand.click(m_move.tile.toText());
        const QPoint up = hand.placeOf("spot " + m_move.toText() + " up");
        hand.click("bar-back");
        hand.drag(hand.placeOf(m_move.tile.toText()), up);
        QCOMPARE(hand.game().record().moves.last(), m_move.toText() + " up");
    }

    void passingWorksAtEveryStepAndAsksFirst()
    {
        for (int step = 0; step < 3; ++step) {
            const Hand hand(m_deal);
            const int before = hand.game().position();
            hand.type((hand.digitOf(m_move.tile) + letterOf(m_move.end)).left(step) + "p");
            QCOMPARE(hand.game().position(), before);
            hand.type("y");
            QCOMPARE(hand.game().record().moves.mid(before), QStringList{"pass"});
        }
    }

    void anIllegalMoveSaysWhy()
    {
        const Hand hand(m_deal);
        const Record before = hand.game().record();
        const QString wrongEnd = m_move.end == End::A ? "B" : "A";
        hand.type(hand.digitOf(m_move.tile) + wrongEnd);
        QVERIFY(hand.shows(m_move.tile.toText() + " does not fit end " + wrongEnd));
        QCOMPARE(hand.game().record(), before);
        hand.type(hand.digitOf(m_move.tile));
        hand.press(Qt::Key_Return);
        hand.type("1");
        QVERIFY(hand.shows("Wait for your turn"));
    }

    void enterAfterAWrongKeyLaysNothing()
    {
        const Hand hand(m_deal);
        const int before = hand.game().position();
        const std::vector<Tile> tiles = hand.state().hands[0].tiles();
        const auto misfit = std::ranges::find_if(tiles, [&](Tile tile) {
            return !hand.state().line.fits(tile, End::A) && !hand.state().line.fits(tile, End::B);
        });
        QVERIFY(misfit != tiles.end());
        const QString wrongEnd = m_move.end == End::A ? "B" : "A";
        for (const QString& end : {QString(), letterOf(m_move.end)}) {
            for (const QString& slip : {hand.digitOf(*misfit), wrongEnd, QString("9")}) {
                hand.type(hand.digitOf(m_move.tile) + end + slip);
                hand.press(Qt::Key_Return);
                QCOMPARE(hand.game().position(), before);
            }
        }
    }

    void aHintOutOfTurnSaysWhyNot()
    {
        const Hand hand(m_deal);
        hand.click(m_move.tile.toText());
        hand.type("h");
        QVERIFY(hand.shows("Wait for your turn"));
    }

    void escapePutsAHeldTileBackBeforeItLeadsHome()
    {
        const Hand hand(m_deal);
        hand.type(hand.digitOf(m_move.tile));
        QVERIFY(hand.offers("spot " + m_move.toText()));
        hand.press(Qt::Key_Escape);
        QVERIFY(hand.gameScreen());
        QVERIFY(!hand.offers("spot " + m_move.toText()));
        QVERIFY(hand.stage().targets().showsFocus(m_move.tile.toText()));
    }

    void theEndsFlashAndThenRest()
    {
        Parlour parlour;
        parlour.preferences.set(settings::ReducedMotion, false);
        parlour.start("dominoes", m_deal);
        parlour.clock.run(4s);
        QVERIFY(!parlour::test::awaitsComputer(parlour.game()));
        QVERIFY(!parlour.clock.isIdle());
        parlour.clock.run(5s);
        QVERIFY(parlour.clock.isIdle());
    }

    void namesStayText()
    {
        for (const QString& name : QStringList{"<b>", "%1", "%2 %n", "A&B", "Жанна", "山田"}) {
            Hand hand(2, twoHumans(true, name, name));
            QVERIFY(hand.stage().texts().contains(name));
            while (!hand.game().isOver())
                hand.game().playAutomatically();
            QVERIFY2(hand.shows(name + " and " + name + " win!"),
                     qPrintable(hand.stage().texts().join('|')));
        }
    }

    void longNamesLeaveRoomForTheRest()
    {
        const QString name = QString("W").repeated(3000);
        Hand hand(2, twoHumans(true, name, name));
        hand.window.resize(1, 1);
        QCoreApplication::processEvents();
        while (!hand.game().isOver())
            hand.game().playAutomatically();
        QVERIFY(hand.shows("… win!"));
    }
};

QTEST_MAIN(DominoesScreenTest)
#include "dominoes_test.moc"
