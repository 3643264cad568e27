// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "app/progress/medals.h"
#include "app/progress/shelf_layer.h"
#include "model/core/game_tool.h"
#include "model/dominoes/game.h"
#include "model/golf/courses/course.h"
#include "model/golf/deals.h"
#include "model/jacks/game.h"
#include "model/session/help_ledger.h"
#include "tests/storage/home.h"
#include "tests/storage/samples.h"
#include "tests/support/won_games.h"

using namespace parlour;
using namespace parlour::test;
using progress::Medals;

namespace {

Record lessLastMove(Record record)
{
    record.moves.removeLast();
    return record;
}

/// The first deal that suits, once `play` has played it.
template <class Typed, class Play, class Suits>
Record firstDeal(Record record, Play play, Suits suits)
{
    for (int deal = 1;; ++deal) {
        record.deal = DealNumber::from(deal);
        const std::unique_ptr<Game> game = load::fromRecord(record);
        play(static_cast<Typed&>(*game));
        if (suits(game->as<Typed>()))
            return game->record();
    }
}

bool isWon(const Game& game)
{
    return game.summary().outcome == Summary::Outcome::Won;
}

Record golfWin(golf::RuleSet rules, std::optional<golf::DealChoice> rating = {})
{
    return firstDeal<golf::GolfGame>({"golf", nameOf(rules)}, playToWin, [&](const auto& game) {
        return isWon(game) && (!rating || difficultyOf(game.stateAt(0)) == rating);
    });
}

/// It stops as soon as the run is so long.
Record golfRun(int length)
{
    const auto play = [length](golf::GolfGame& game) {
        for (const golf::Move& move : solve(game.state()).line) {
            if (game.state().run < length)
                game.play(move);
        }
    };
    return firstDeal<golf::GolfGame>(
        {"golf"}, play, [length](const auto& game) { return game.state().run == length; });
}

/// On each hole it follows perfect play some of the way, and then only turns the stock.
Record golfRound(Record record, int total)
{
    record.deal = DealNumber::from(1);
    golf::State state = load::fromRecord(record)->as<golf::GolfGame>().state();
    QMap<int, QStringList> byTotal = {{0, {}}};
    while (!state.isOver()) {
        QMap<int, QStringList> longer;
        QStringList line;
        if (state.isHoleOver()) {
            line << golf::Move::nextHole().toText();
            state = state.after(golf::Move::nextHole());
        }
        for (const golf::Move& move : solve(state).line) {
            line << move.toText();
            state = state.after(move);
            golf::State end = state;
            QStringList moves = line;
            for (; !end.isHoleOver(); end = end.after(golf::Move::turnStock()))
                moves << golf::Move::turnStock().toText();
            for (auto each = byTotal.cbegin(); each != byTotal.cend(); ++each)
                longer[each.key() + end.score()] = *each + moves;
        }
        byTotal = longer;
    }
    record.moves = byTotal.value(total);
    const Summary summary = load::fromRecord(record)->summary();
    if (summary.outcome == Summary::Outcome::Unfinished || summary.score != total)
        qFatal("No such round was found");
    return record;
}

/// Every seat lays its heaviest tile, whoever is said to sit there.
template <class Suits>
Record dominoesGame(const QString& rules, int target, Suits suits, const QString& rival = "club")
{
    const bool hasPartners = bookOf(*dominoes::rulesWithId(rules)).needsPartners;
    QJsonArray seats = {QJsonObject{{"player", "human"}}};
    while (seats.size() < (hasPartners ? 4 : 2))
        seats.append(QJsonObject{{"player", rival}});
    Record record{"dominoes", rules, {}, {{"seats", seats}, {"partners", hasPartners}}};
    if (target > 0)
        record.details["target"] = target;
    const auto play = [](dominoes::DominoesGame& game) {
        while (!game.isOver())
            game.play(game.thoughtOf(dominoes::Player::Heaviest)({}));
    };
    return firstDeal<dominoes::DominoesGame>(record, play, suits);
}

Record dominoesBlock(dominoes::Seat blocker)
{
    return dominoesGame("block", 0, [blocker](const dominoes::DominoesGame& game) {
        return isWon(game) && game.state().ending == dominoes::Ending::Blocked &&
               game.state().lastToLay == blocker;
    });
}

Record dominoesPlayOf(int points)
{
    return dominoesGame("fives", 0, [points](const dominoes::DominoesGame& game) {
        int best = 0;
        for (const dominoes::Event& event : game.events())
            best = std::max(best, event.seat == 0 ? event.points : 0);
        return best == points;
    });
}

/// The first seat misses so often, and then plays at par. A rival never catches the ball.
template <class Until>
Record jacksGame(const jacks::Setup& setup, Until until, int misses = 0)
{
    const auto loaded = load::fromRecord(setup.appliedTo({"jacks", {}, DealNumber::from(1)}));
    auto& game = static_cast<jacks::JacksGame&>(*loaded);
    while (!game.isOver() && !until(game.state())) {
        const bool isIdle = game.state().turn != 0 || game.state().player().misses < misses;
        game.play(isIdle ? game.state().plainMove() : game.automaticMove());
    }
    return game.record();
}

Record jacksWin(const jacks::Setup& setup, int misses = 0)
{
    return jacksGame(
        setup, [](const jacks::State&) { return false; }, misses);
}

Record challenged(Record record, int margin)
{
    const int score = load::fromRecord(record)->summary().score;
    record.details["challenge"] = QJsonObject{{"score", score + margin}, {"by", "Ada"}};
    return record;
}

} // namespace

/// Each medal is earned by one game, and not by another that falls just short.
class MedalsTest : public QObject
{
    Q_OBJECT

    QStringList m_tested;

    void check(const QString& medal, const StoredGame& earns, const StoredGame& fallsShort)
    {
        m_tested << medal;
        QVERIFY2(Medals::notesOn(earns).medals.contains(medal), qPrintable(medal));
        QVERIFY2(load::fromBytes(fallsShort.record), qPrintable(medal)); // or it would throw
        QVERIFY2(!Medals::notesOn(fallsShort).medals.contains(medal), qPrintable(medal));
    }
    void check(const QString& medal, const Record& earns, const Record& fallsShort)
    {
        check(medal, StoredGame{{}, earns.toFile()}, StoredGame{{}, fallsShort.toFile()});
    }

    static QStringList noteAll(const History& history)
    {
        QList<NotedGame> noted;
        for (const StoredGame& game : history.gamesToNote(100))
            noted.append({game.id, Medals::notesOn(game)});
        const QStringList medals = history.note(noted);
        return medals + Medals::awardAcrossGames(history);
    }

    /// Returns the medals for several games that this one brings.
    static QStringList addDaily(const Home& home, const QString& game, int day,
                                Summary::Outcome outcome, bool helped = false)
    {
        const Record record{
            .game = game,
            .rules = "any",
            .details = {{"daily", QDate(2028, 2, 24).addDays(day).toString(Qt::ISODate)}},
            .id = Record::newId(),
            .helped = helped};
        home.history().add({record, {outcome}, QDateTime::fromSecsSinceEpoch(1'000'000 + day)});
        return Medals::awardAcrossGames(home.history());
    }

private slots:
    void ofGolf()
    {
        using namespace golf;
        using enum RuleSet;
        check("golf-clear", golfWin(Wrap), lessLastMove(golfWin(Wrap)));
        check("golf-run", golfRun(12), lessLastMove(golfRun(12)));
        check("golf-hard", golfWin(Wrap, DealChoice::Hard), golfWin(Wrap, DealChoice::Medium));
        check("golf-strict", golfWin(Strict), golfWin(QueensOnKings));
        const Record round{"golf", {}, {}, {{"holes", 9}}};
        check("golf-round", golfRound(round, parOf(Wrap)), golfRound(round, parOf(Wrap) + 1));
        const Course& course = Course::all().back();
        const Record onCourse{"golf", {}, {}, {{"course", course.id}}};
        const int bronze = course.totalFor(Course::Medal::Bronze);
        const int gold = course.totalFor(Course::Medal::Gold);
        check("golf-course", golfRound(onCourse, bronze), golfRound(onCourse, bronze + 1));
        check("golf-gold", golfRound(onCourse, gold), golfRound(onCourse, gold + 1));
    }

    void ofDominoes()
    {
        const auto isLost = std::not_fn(isWon);
        check("dominoes-win", dominoesGame("classic", 0, isWon),
              dominoesGame("classic", 0, isLost));
        Record chosen = dominoesGame("classic", 0, isWon);
        chosen.details =
            merged(chosen.details, catalog::tool("dominoes").layout(*load::fromRecord(chosen)));
        chosen.deal.reset();
        check("dominoes-win", dominoesGame("classic", 0, isWon), chosen);
        check("dominoes-block", dominoesBlock(0), dominoesBlock(1));
        check("dominoes-expert", dominoesGame("block", 100, isWon, "expert"),
              dominoesGame("block", 100, isWon, "club"));
        check("dominoes-fives", dominoesPlayOf(20), dominoesPlayOf(15));
        check("dominoes-pub", dominoesGame("fives-and-threes", 61, isWon),
              dominoesGame("fives-and-threes", 60, isWon));
        check("dominoes-latin", dominoesGame("latin", 200, isWon),
              dominoesGame("latin", 200, isLost));
        check("dominoes-love", dominoesGame("jamaican", 6, isWon),
              dominoesGame("jamaican", 5, isWon));
    }

    void ofJacks()
    {
        using namespace jacks;
        const Record threes =
            jacksGame({}, [](const State& state) { return state.player().cleared == 3; });
        check("jacks-threes", threes, lessLastMove(threes));
        check("jacks-sevens", jacksWin({}, 1), lessLastMove(jacksWin({}, 1)));
        check("jacks-clean", jacksWin({}), jacksWin({}, 1));
        check("jacks-expert", jacksWin({{RuleSet::Ladder, Pace::Expert}}), jacksWin({}));
        const Record lap = jacksGame({{RuleSet::Fancies}},
                                     [](const State& state) { return state.runPlace().lap == 1; });
        check("jacks-fancies", lap, lessLastMove(lap));
        const auto against = [](Rival rival) {
            return jacksWin({.category = {RuleSet::Contest}, .names = {{}, {}}, .rival = rival});
        };
        check("jacks-contest", against(Rival::Champion), against(Rival::Average));
    }

    void challengesAndAccuracy()
    {
        const Record golf = wonGame("golf");
        check("challenge", challenged(golf, 1), challenged(golf, 0));
        check("challenge", challenged(wonGame("jacks"), -1), challenged(wonGame("jacks"), 1));
        check("accuracy", {{}, golf.toFile(), 100}, {{}, golf.toFile(), 99});
        check("accuracy", {{}, golf.toFile(), 100}, {{}, lessLastMove(golf).toFile(), 100});
    }

    void dailies()
    {
        using enum Summary::Outcome;
        const Home home;
        m_tested << "daily"
                 << "daily-all"
                 << "daily-week"
                 << "all-games";
        QCOMPARE(addDaily(home, "golf", 0, Lost), QStringList());
        QCOMPARE(addDaily(home, "golf", 0, Won), QStringList()); // a second go
        QCOMPARE(addDaily(home, "jacks", 0, Won, true), QStringList());
        QCOMPARE(addDaily(home, "dominoes", 1, Won), QStringList{"daily"});
        QCOMPARE(addDaily(home, "golf", 1, Won), QStringList());
        QCOMPARE(addDaily(home, "jacks", 2, Won), QStringList{"all-games"});
        QCOMPARE(addDaily(home, "jacks", 1, Won), QStringList{"daily-all"});
        for (const int day : {3, 4, 6, 7, 8}) // the one that is missed is a leap day
            QCOMPARE(addDaily(home, "golf", day, Won), QStringList());
        QCOMPARE(addDaily(home, "golf", 5, Won), QStringList{"daily-week"});

        const Home sixDays;
        for (int day = 0; day < 6; ++day)
            QVERIFY(!addDaily(sixDays, "golf", day, Won).contains("daily-week"));
        QVERIFY(addDaily(sixDays, "golf", 6, Won).contains("daily-week"));
    }

    void helpedAndPracticeGamesEarnNone()
    {
        const Home home;
        Record record = wonGame("golf");
        for (const auto mark : {HelpLedger::asHelped, HelpLedger::asPractice}) {
            record.id = Record::newId();
            home.history().add(entryOf(mark(record)));
            QCOMPARE(noteAll(home.history()), QStringList());
        }
        for (const int ended : {2000, 1000}) {
            record.id = Record::newId();
            home.history().add(entryOf(record, ended));
            QCOMPARE(noteAll(home.history()).contains("golf-clear"), ended == 2000);
        }
        home.history().reset(Golf, QDateTime::currentDateTime());
        QCOMPARE(home.history().medals()["golf-clear"].toSecsSinceEpoch(), 1000);
    }

    void everyMedalHasBeenTestedAndHasItsOwnPicture()
    {
        QSet<QString> ids;
        QList<QImage> pictures = {
            progress::medalPicture(Theme::named({}), "none", false).toImage()};
        for (const Medal& medal : Medals::all()) {
            ids << medal.id;
            const QImage picture =
                progress::medalPicture(Theme::named({}), medal.id, false).toImage();
            QVERIFY2(!pictures.contains(picture), qPrintable(medal.id));
            pictures << picture;
        }
        QCOMPARE(QSet(m_tested.cbegin(), m_tested.cend()), ids);
    }
};

QTEST_MAIN(MedalsTest)
#include "medals_test.moc"
