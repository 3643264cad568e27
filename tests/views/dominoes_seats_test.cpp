// SPDX-License-Identifier: MIT
#include "tests/support/dominoes_match.h"
#include "views/dominoes/aids.h"
#include "views/dominoes/seats/characters.h"
#include "views/dominoes/table_layer.h"
#include "views/dominoes/ui.h"
#include "views/table/game_ui.h"

#include <QTest>

#include <set>

using namespace parlour;
using namespace parlour::dominoes;
using namespace parlour::dominoes::test;
using namespace std::chrono_literals;

namespace {

const std::vector Alone = {Player::Human, Player::Club, Player::Club, Player::Club};
const std::vector Opposite = {Player::Human, Player::Club};
const std::vector SideBySide = {Player::Human, Player::Human, Player::Club, Player::Club};

/// What a screen reader is told of the pieces whose ids begin so.
QList<Element> described(const Match& match, const QString& prefix)
{
    QList<Element> found;
    for (const Element& element : match.stage().outline()) {
        if (element.id.startsWith("piece/" + prefix))
            found << element;
    }
    return found;
}

QList<QRect> portraitsOn(const Match& match)
{
    QList<QRect> areas;
    for (const Element& seat : described(match, "seat-"))
        areas << seat.area;
    return areas;
}

void finishHand(const Match& match)
{
    while (!match.state().isHandOver())
        match.game().playAutomatically();
}

/// The same game so far, but two seats have swapped as many unplayed tiles as they can. There is
/// none if that would make an earlier draw or pass illegal.
std::optional<Record> withTilesExchanged(const DominoesGame& game, Seat one, Seat other)
{
    Deal deal = game.deal();
    const TileSet ones = game.state().hands[one] & deal.hands[one];
    const TileSet others = game.state().hands[other] & deal.hands[other];
    for (int index = 0; index < std::min(ones.size(), others.size()); ++index) {
        deal.hands[one] = deal.hands[one].without(ones[index]);
        deal.hands[other] = deal.hands[other].without(others[index]);
        deal.hands[one].insert(others[index]);
        deal.hands[other].insert(ones[index]);
    }
    Record record = game.record();
    record.details = merged(record.details, deal.toDetails());
    try {
        return loaded(record)->record();
    } catch (const BadRecord&) {
        return std::nullopt;
    }
}

} // namespace

/// The seats, and all that the table tells about them.
class DominoesSeatsTest : public QObject
{
    Q_OBJECT

private slots:
    void seatsNeverMoveAndEverythingFits()
    {
        Match match(recordFor({}, 1, Alone));
        int deal = 0;
        for (const Variant& variant : everyVariant()) {
            const std::array seatings = {Alone, Opposite, SideBySide, std::vector{Player::Human}};
            ++deal;
            Record record = recordFor(variant, deal, seatings[(deal + deal / 4) % 4]);
            record.details["open"] = deal % 3 != 0;
            match.window.launcher().start(record);
            const auto& table = static_cast<DominoesTableLayer&>(match.gameScreen()->table());
            const QList<QRect> portraits = portraitsOn(match);
            const QRect felt = table.line().area();
            QCOMPARE(portraits.size(), variant.seats);
            QCOMPARE(felt.size().expandedTo(LineView::SmallestArea), felt.size());
            while (!match.game().isOver()) {
                QCOMPARE(table.line().area(), felt);
                match.game().playAutomatically();
                QCOMPARE(portraitsOn(match), portraits);
                QCOMPARE(match.misfits().join('|'), QString());
            }
            // The line makes way for the result, and keeps to the felt.
            match.readResult();
            const QRect room = table.line().area();
            QVERIFY(felt.contains(room) && room.bottom() < match.placeOf("new").y() - 40);
            for (const LineView::Shown& tile : table.line().tiles())
                QVERIFY2(room.contains(tile.area), qPrintable(match.game().record().toFile()));
        }
    }

    void partnersSitOppositeAndHaveOneScore()
    {
        const Match match(openTeamRecord(RuleSet::Block, 4, 100));
        const QList<QRect> seats = portraitsOn(match);
        QCOMPARE(seats[0].x(), seats[2].x());
        QVERIFY(seats[0].y() > seats[1].y() && seats[1].y() > seats[2].y());
        QCOMPARE(seats[1].y(), seats[3].y());
        QVERIFY(seats[1].x() < seats[0].x() && seats[0].x() < seats[3].x());
        const QList<Element> scores = described(match, "score-");
        QCOMPARE(scores.size(), 2);
        QCOMPARE(scores[1].name, "0 points for Alf & Dot");
        QCOMPARE(match.stage().texts().count("Your turn"), 1);
        QCOMPARE(match.countOf(starsPicture(match.stage().theme(), Strength::Club)), 2);
        QVERIFY(match.readable().contains("Computer: Club player. Partner of Dot"));
    }

    void exchangingHiddenTilesChangesNothingOnTheScreen_data()
    {
        QTest::addColumn<Record>("record");
        QTest::addColumn<int>("one");
        QTest::addColumn<int>("other");
        Record covered = openTeamRecord(RuleSet::Classic, 7);
        covered.details["open"] = false;
        QTest::newRow("alone") << recordFor({4}, 3, Alone) << 1 << 3;
        QTest::newRow("boneyard") << recordFor({4, false, RuleSet::Fives}, 3, Alone) << 1 << 3;
        QTest::newRow("open") << openTeamRecord(RuleSet::Classic, 7) << 1 << 3;
        QTest::newRow("covered") << covered << 1 << 3;
        QTest::newRow("covered people") << covered << 0 << 2;
        QTest::newRow("rivals") << recordFor({2}, 7, {Player::Human}) << 0 << 1;
    }

    void exchangingHiddenTilesChangesNothingOnTheScreen()
    {
        QFETCH(const Record, record);
        QFETCH(const int, one);
        QFETCH(const int, other);
        Match match(record);
        match.preferences.set(aids::Unseen, true);
        const auto look = [&](Record position) {
            position.helped = true; // as the second would be in any case
            match.window.launcher().start(position);
            return std::pair(match.readable() + match.gameScreen()->description().join(u' '),
                             match.window.view().grab().toImage());
        };
        const auto game = loaded(record);
        int compared = 0;
        for (game->playAutomatically(); !game->isOver(); game->playAutomatically()) {
            const std::optional<Record> exchanged = withTilesExchanged(*game, one, other);
            if (!exchanged)
                continue;
            ++compared;
            QVERIFY(loaded(*exchanged)->state().hands != game->state().hands);
            const auto [words, picture] = look(game->record());
            const auto [otherWords, otherPicture] = look(*exchanged);
            QCOMPARE(otherWords, words);
            QCOMPARE(otherPicture, picture);
        }
        QVERIFY(compared >= 3);
    }

    void aHandsEndIsExplainedWithItsNumbers()
    {
        Match match(recordFor({}, 1, Alone));
        std::set<Ending> endings;
        for (int deal = 1; deal <= 12; ++deal) {
            match.window.launcher().start(recordFor({4, true, RuleSet::Block, 1}, deal, Alone));
            finishHand(match);
            const State& state = match.state();
            if (!state.winner)
                continue;
            const auto pipsOf = [&](Seat seat) { return state.hands[seat % 4].pips(); };
            const Seat winner = *state.winner;
            const int theirs = pipsOf(winner + 1) + pipsOf(winner + 3);
            const QString said = match.gameScreen()->description().join(u' ');
            const QString cause =
                state.ending == Ending::WentOut
                    ? QString("= %1 pips").arg(theirs)
                    : QString("%1 against %2").arg(pipsOf(winner) + pipsOf(winner + 2)).arg(theirs);
            QVERIFY2(said.contains(cause), qPrintable(said));
            QCOMPARE(said.contains("has no tiles left"), state.ending == Ending::WentOut);
            QVERIFY2(said.contains(QString("That makes %1 points for").arg(theirs)),
                     qPrintable(said));
            QVERIFY2(said.contains("That reaches the target"), qPrintable(said));
            endings.insert(state.ending);
        }
        QCOMPARE(std::ssize(endings), 2);
    }

    void theWholeRackUncoversACoveredHand()
    {
        const Match match(recordFor({4}, 2, Opposite));
        const QRect button = match.stage().targets().find("ready")->area;
        QVERIFY(match.shows("look away"));
        QCOMPARE(match.exposed(), TileSet());
        match.click(button.bottomRight());
        QCOMPARE(match.exposed(), match.hand());
        for (const Tile tile : match.hand())
            QVERIFY(button.contains(match.stage().pieces()[tile.toText()]));
    }

    void everyTileSinceYourLastTurnIsMarkedAndAPassIsAKnock()
    {
        Match match(recordFor({4, false, RuleSet::Block}, 2, Alone));
        int knocks = 0;
        for (;;) {
            match.game().playAutomatically();
            const TileSet before = match.state().line.tiles();
            const int position = match.game().position();
            match.wait();
            if (match.game().isOver())
                break;
            QStringList marks;
            for (const Tile tile : match.state().line.tiles() - before)
                marks << "mark " + tile.toText();
            marks.sort();
            QCOMPARE(match.stage().pieces().keys().filter("mark "), marks);
            const int passes = int(match.game().record().moves.mid(position).count("pass"));
            QCOMPARE(match.stage().texts().count("Knock!"), passes);
            knocks += passes;
        }
        QVERIFY(knocks > 0);
    }

    void tilesAreShuffledFaceDownAndTheOpeningWaitsForThem()
    {
        Match match(recordFor({}, 1, Alone));
        match.preferences.set(settings::ReducedMotion, false);
        match.window.launcher().start(recordFor({4, false, RuleSet::Block}, 2, Alone));
        const QRect felt =
            static_cast<DominoesTableLayer&>(match.gameScreen()->table()).line().area();
        match.clock.run(300ms);
        QCOMPARE(match.stage().pieces().size(), TileCount);
        for (const QRect& place : match.stage().pieces())
            QVERIFY(felt.contains(place.center()));
        match.clock.run(1600ms);
        QVERIFY(!match.stage().isLanding());
        QCOMPARE(match.game().position(), 0);
        match.clock.run(1200ms);
        QCOMPARE(match.game().position(), 1);
    }

    void oneKeyDealsTheSameTableAgainAndTheTallyGoesOn()
    {
        Match match(openTeamRecord(RuleSet::Block, 4));
        const QJsonObject table = match.game().header().details;
        PerSeat<int> won = {};
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_N, Qt::Key_Return}) {
            finishHand(match);
            if (const std::optional<Seat> winner = match.state().winner)
                ++won[*winner % 2];
            match.readResult();
            match.press(key);
            QCOMPARE(match.game().position(), 0);
            QCOMPARE(match.game().header().details, table);
            QCOMPARE(match.game().header().rules, "block");
            const QList<Element> tally = described(match, "tally-");
            for (const Seat side : {0, 1})
                QVERIFY(tally[side].name.startsWith(QString("%1 hand").arg(won[side])));
        }
    }

    void aBlockedHandGivesTheDecidingNumbers()
    {
        // Both ends show a six, and all seven of those are laid.
        Record record = recordFor({2, false, RuleSet::Block}, 1, {Player::Human, Player::Club});
        record.details["hands"] =
            QJsonArray{QJsonArray{"6-6", "0-1", "2-6", "3-6", "4-5", "0-0", "1-1"},
                       QJsonArray{"0-6", "1-6", "2-3", "4-6", "5-6", "5-5", "4-4"}};
        record.moves = QStringList{"6-6",   "0-6 A", "0-1 A", "1-6 A", "2-6 A",
                                   "2-3 A", "3-6 A", "4-6 A", "4-5 A", "5-6 A"};
        const Match match(record);
        QVERIFY(match.shows("Player 1 wins!"));
        QVERIFY(match.shows("Nobody can play, so the fewest pips win: 2 against 18. "
                            "18 minus the winner's 2 makes 16 points for Player 1."));
    }

    void theScoreSheetSaysWhatEachNumberIs()
    {
        Match match(openTeamRecord(RuleSet::Fives, 6, 200));
        finishHand(match);
        match.readResult();
        const State& state = match.state();
        QCOMPARE(gameUi().standing(match.game()),
                 QString("Hand 1, points %1–%2").arg(state.scores[0]).arg(state.scores[1]));
        match.type("s");
        QVERIFY(
            match.shows("Hand What happened Player 1 & Player 2 Alf & Dot 1 Scored with the ends"));
        QVERIFY(
            match.shows(QString("Total points %1 %2").arg(state.scores[0]).arg(state.scores[1])));
        QVERIFY(match.shows("Hands won so far"));
    }

    void theDemonstrationShowsAllHands()
    {
        Match match(recordFor({}, 1, Alone));
        match.window.launcher().start(recordFor({4, true}, 2, Opposite), Mode::Demonstration);
        match.spoken.clear();
        QCOMPARE(match.exposed(), TileSet::whole());
    }

    void aCoupleFitsTheSmallestWindowInEveryLanguage()
    {
        Match match(recordFor({}, 1, Alone));
        match.preferences.set(aids::Unseen, true);
        int deal = 0;
        for (const char* language : {"de", "es", "fr", "en"}) {
            match.window.language().choose(language);
            for (const Record& record :
                 {openTeamRecord(RuleSet::Fives, ++deal, 200),
                  recordFor({4, true, RuleSet::Block, 100}, deal, SideBySide)}) {
                match.window.launcher().start(record);
                while (!match.state().isHandOver()) {
                    match.game().playAutomatically();
                    QCOMPARE(match.misfits().join('|'), QString());
                    static_cast<DominoesTableLayer&>(match.gameScreen()->table()).view().uncover();
                }
                match.readResult();
                match.type("s");
                QCOMPARE(match.misfits().join('|'), QString());
            }
        }
    }

    void tipsCoverNoPieceAndNoTarget()
    {
        Match match(recordFor({2, false, RuleSet::Fives}, 5, Alone));
        match.preferences.set(settings::ShowTips, true);
        int tips = 0;
        for (; !match.game().isOver(); match.game().playAutomatically()) {
            const Target* tip = match.stage().targets().find("note");
            if (!tip)
                continue;
            ++tips;
            for (const QRect& piece : match.stage().pieces())
                QVERIFY(!piece.intersects(tip->area));
            for (const Target& target : match.stage().targets().all())
                QVERIFY(&target == tip || !target.area.intersects(tip->area));
        }
        QVERIFY(tips > 0);
    }
};

QTEST_MAIN(DominoesSeatsTest)
#include "dominoes_seats_test.moc"
