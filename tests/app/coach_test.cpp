// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "model/core/review.h"
#include "tests/support/parlour.h"
#include "tests/support/plain_play.h"
#include "tests/support/sessions.h"
#include "views/table/game_ui.h"

#include <QJsonArray>
#include <QTest>

using namespace parlour;
using namespace std::chrono_literals;
using test::Parlour;

namespace {

const Analyst& analystOf(const QString& game)
{
    return *catalog::require(game).analyst();
}

Review firstReviewOf(const Game& game)
{
    const Analyst& analyst = analystOf(game.header().game);
    return Review::whole(analyst, game, analyst.passages(game).constFirst(), 0);
}

/// From the costliest on, and then round to those before it.
QList<int> faultsAsShown(const Review& review)
{
    QList<int> faults = review.faults();
    const auto lossAt = [&](int index) { return review.assessments[index].loss; };
    std::ranges::rotate(faults, std::ranges::max_element(faults, {}, lossAt));
    return faults;
}

/// Plays the first passage without thought. In Jacks that is three flights with the hand still.
void playCarelessly(Game& game)
{
    const QString id = game.header().game;
    if (id == "jacks") {
        for (int move = 0; move < 9; ++move)
            game.playText(game.legalMoves().constFirst());
        return;
    }
    while (!analystOf(id).passages(game).constFirst().isFinished)
        game.playText(test::hintFor(game, "random")["move"].toString());
}

/// A first passage in which the human made two faults or more, one of them a blunder.
const Record& carelessGame(const QString& id)
{
    static QMap<QString, Record> found;
    const QJsonArray seats = {QJsonObject{{"player", "human"}},
                              QJsonObject{{"player", "heaviest"}}};
    for (int deal = 1; !found.contains(id); ++deal) {
        Record start = test::dealOf(id, deal);
        if (id == "dominoes")
            start = {id, "fives", start.deal, {{"seats", seats}, {"target", 250}}};
        const std::unique_ptr<Game> game = load::fromRecord(start);
        playCarelessly(*game);
        const Review review = firstReviewOf(*game);
        const auto isBlunder = [](const Assessment& each) {
            return each.grade() == Grade::Blunder;
        };
        if (review.faults().size() >= 2 && std::ranges::any_of(review.assessments, isBlunder))
            found[id] = game->record();
    }
    return found[id];
}

/// Starts the game in the window, and makes its first moves.
void playUpTo(Parlour& parlour, Record record, qsizetype position)
{
    const QStringList moves = std::exchange(record.moves, {});
    parlour.window.launcher().start(record);
    for (const QString& move : moves.first(position))
        parlour.game().playText(move);
}

void openCoach(Parlour& parlour, const Record& record)
{
    parlour.window.resize(1280, 720);
    QCoreApplication::processEvents();
    playUpTo(parlour, record, record.moves.size());
    parlour.readResult();
    parlour.type("c");
    parlour.clock.run(1s);
}

void playInSession(Parlour& parlour, const QStringList& moves)
{
    for (const QString& move : moves) {
        if (parlour.session().isHumansTurn())
            QVERIFY(!parlour.session().playText(move));
    }
    parlour.clock.run(1s);
}

void addGames(bool onlyTutored = false)
{
    QTest::addColumn<QString>("id");
    for (const GameKind* kind : catalog::games()) {
        if (!onlyTutored || Tutor::canTutor(*kind))
            QTest::newRow(qPrintable(kind->id())) << kind->id();
    }
}

} // namespace

/// What the coach and the tutor do in every game.
class CoachTest : public QObject
{
    Q_OBJECT

private slots:
    void gradesFollowTheBandsAndIgnoreNoise()
    {
        const auto gradeOf = [](double loss, double noise) {
            return idOf(Assessment{.loss = loss, .noise = noise}.grade());
        };
        QCOMPARE(gradeOf(0, 0), "best");
        QCOMPARE(gradeOf(0.049, 0), "good");
        QCOMPARE(gradeOf(0.05, 0), "inaccuracy");
        QCOMPARE(gradeOf(0.10, 0), "mistake");
        QCOMPARE(gradeOf(0.15, 0.1), "blunder");
        QCOMPARE(gradeOf(0.15, 0.2), "good");
    }

    void oneBlunderShowsAmongManyGoodMoves()
    {
        QVERIFY(!accuracyOf({}));
        QList<Assessment> all(19);
        QCOMPARE(*accuracyOf(all), 100.0);
        all.append(Assessment{.loss = 0.5});
        QCOMPARE(qRound(*accuracyOf(all)), 82);
    }

    void itOpensAtTheCostliestMistakeAndLeavesTheGameAlone_data() { addGames(); }
    void itOpensAtTheCostliestMistakeAndLeavesTheGameAlone()
    {
        QFETCH(QString, id);
        const Record& record = carelessGame(id);
        const Review review = firstReviewOf(*load::fromRecord(record));
        const QList<int> faults = faultsAsShown(review);
        Parlour parlour;
        openCoach(parlour, record);
        QVERIFY(parlour.session().isReview());
        QVERIFY(
            parlour.shows(QString("Accuracy %1%").arg(qRound(*accuracyOf(review.assessments)))));
        QCOMPARE(parlour.game().position(), review.decisions[faults[0]].position);
        QVERIFY(parlour.spoken.join(u' ').contains(review.assessments[faults[0]].reason.text));
        QCOMPARE(parlour.gameScreen()->coachMarks()->better,
                 review.assessments[faults[0]].betterLine);

        parlour.press(Qt::Key_Down);
        QCOMPARE(parlour.game().position(), review.decisions[faults[1]].position);
        parlour.press(Qt::Key_Space);
        parlour.clock.run(30s);
        QCOMPARE(parlour.game().record().moves,
                 record.moves.first(review.decisions[faults[1]].position) +
                     review.assessments[faults[1]].betterLine);
        parlour.clock.run(5s);
        QVERIFY(parlour.clock.isIdle());
        QCOMPARE(parlour.session().recordToSave().moves, record.moves);

        parlour.press(Qt::Key_Escape);
        QCOMPARE(parlour.session().mode(), Mode::Play);
        QCOMPARE(parlour.game().record().moves, record.moves);
        QVERIFY(!parlour.game().header().helped);
    }

    void tryingAgainHidesTheAnswerAndAcceptsOnlyAGoodMove_data() { addGames(); }
    void tryingAgainHidesTheAnswerAndAcceptsOnlyAGoodMove()
    {
        QFETCH(QString, id);
        const Record& record = carelessGame(id);
        const Review review = firstReviewOf(*load::fromRecord(record));
        const QList<int> faults = faultsAsShown(review);
        const Assessment& fault = review.assessments[faults[0]];
        Parlour parlour;
        openCoach(parlour, record);
        parlour.press(Qt::Key_Return);
        QVERIFY(parlour.session().isHumansTurn());
        QVERIFY(!parlour.gameScreen()->coachMarks());
        QVERIFY(!parlour.readable().contains(fault.reason.headline));
        QVERIFY(!parlour.gameScreen()->description().join(u' ').contains(fault.reason.text));

        playInSession(parlour, review.decisions[faults[0]].made);
        QVERIFY(parlour.shows("Not yet"));
        parlour.click("try-again");
        playInSession(parlour, fault.betterLine);
        QVERIFY(parlour.offers("go-on"));

        parlour.press(Qt::Key_Return);
        QCOMPARE(parlour.game().position(), review.decisions[faults[1]].position);
        for (qsizetype left = faults.size() - 1; left > 0; --left) {
            QVERIFY(parlour.session().isHumansTurn());
            QCOMPARE(parlour.game().position(),
                     review.decisions[faults[faults.size() - left]].position);
            parlour.click("bar-skip");
        }
        QVERIFY(!parlour.session().isHumansTurn());
        QCOMPARE(parlour.game().length(), record.moves.size());
    }

    void fromAReplayItOpensWhereTheReplayStands_data() { addGames(); }
    void fromAReplayItOpensWhereTheReplayStands()
    {
        QFETCH(QString, id);
        const Record& record = carelessGame(id);
        const int last = firstReviewOf(*load::fromRecord(record)).decisions.last().position;
        Parlour parlour;
        parlour.window.launcher().replay(record);
        parlour.session().seek(last);
        parlour.type("c");
        parlour.clock.run(1s);
        QVERIFY(parlour.session().isReview());
        QCOMPARE(parlour.game().position(), last);
        parlour.press(Qt::Key_Escape);
        QCOMPARE(parlour.session().mode(), Mode::Replay);
        QCOMPARE(parlour.game().position(), last);
    }

    void everyMistakeFitsEveryWindow_data() { addGames(); }
    void everyMistakeFitsEveryWindow()
    {
        QFETCH(QString, id);
        Parlour parlour;
        openCoach(parlour, carelessGame(id));
        for (const QString& theme : Theme::ids()) {
            parlour.preferences.set(settings::ThemeId, theme);
            for (const QSize size : {QSize(800, 560), QSize(1240, 680), QSize(1280, 720)}) {
                parlour.window.resize(size);
                QCoreApplication::processEvents();
                for (const Qt::Key key :
                     {Qt::Key_Down, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Up}) {
                    parlour.press(key);
                    parlour.clock.run(1s);
                    QCOMPARE(parlour.misfits(), QStringList());
                }
            }
        }
    }

    void theMouseReachesEveryMistakeInASmallWindow()
    {
        Parlour parlour; // first, since it loads the plurals that a cost needs
        const Record& record = carelessGame("golf");
        const Review review = firstReviewOf(*load::fromRecord(record));
        const QList<int> faults = faultsAsShown(review);
        openCoach(parlour, record);
        parlour.window.resize(800, 600);
        QCoreApplication::processEvents();
        for (const int index : faults + faults.first(1)) {
            QCOMPARE(parlour.game().position(), review.decisions[index].position);
            QVERIFY(parlour.shows("Cost: " + review.assessments[index].cost));
            parlour.click("bar-next-fault");
        }
        parlour.click("summary");
        QVERIFY(parlour.readable().contains(review.hindsight->luckRemark));
        parlour.choose("Play from here");
        QVERIFY(!parlour.session().isReview());
    }

    void theSummaryCannotGiveAwayTheAnswerToATry()
    {
        Parlour parlour;
        openCoach(parlour, carelessGame("dominoes"));
        parlour.window.resize(800, 600);
        QCoreApplication::processEvents();
        QVERIFY(parlour.stage().targets().find("summary"));
        parlour.press(Qt::Key_Return);
        QVERIFY(!parlour.stage().targets().find("summary"));
    }

    void itIsNotOfferedWhileADealIsBeingPlayed()
    {
        Parlour parlour;
        playUpTo(parlour, carelessGame("golf"), 10);
        parlour.type("c");
        QCOMPARE(parlour.session().mode(), Mode::Play);
    }

    void theTutorStopsABlunderAndCountsAsHelp_data() { addGames(true); }
    void theTutorStopsABlunderAndCountsAsHelp()
    {
        QFETCH(QString, id);
        const Record& record = carelessGame(id);
        const Review review = firstReviewOf(*load::fromRecord(record));
        const auto blunder =
            std::ranges::find(review.assessments, Grade::Blunder, &Assessment::grade);
        const Decision& decision = review.decisions[blunder - review.assessments.begin()];
        Parlour parlour;
        QVERIFY(!parlour.preferences.get(Tutor::settingFor(catalog::require(id))));
        parlour.preferences.set(Tutor::settingFor(catalog::require(id)), true);
        playUpTo(parlour, record, decision.position);
        QVERIFY(!parlour.game().header().helped);

        playInSession(parlour, decision.made);
        QVERIFY(parlour.game().header().helped);
        QCOMPARE(parlour.misfits(), QStringList());
        parlour.click("think-again");
        QCOMPARE(parlour.game().position(), decision.position);

        playInSession(parlour, decision.made);
        parlour.click("tutor-hint");
        parlour.clock.run(1s);
        QCOMPARE(parlour.game().position(), decision.position);

        playInSession(parlour, decision.made);
        parlour.click("keep-move");
        QCOMPARE(parlour.game().record().moves, record.moves.first(decision.position + 1));
    }

    void theTutorKeepsAQuickRunButNoMoveMadeBlind()
    {
        const Record best = test::finishedDealOf("golf", 1, {{"player", "caddie"}});
        test::BareSession bare(test::dealOf("golf", 1));
        const Tutor tutor(bare.session, catalog::require("golf"));
        bare.preferences.set(Tutor::settingFor(catalog::require("golf")), true);
        bare.session.start();
        for (const QString& move : best.moves) {
            bare.session.playText(move);
            if (move == "0")
                bare.clock.run(1s); // the player looks at the new card
        }
        bare.clock.run(1s);
        QCOMPARE(bare.game->record().moves, best.moves);

        const Review review = firstReviewOf(*bare.game);
        const auto turn = std::ranges::find(review.decisions, QStringList{"0"}, &Decision::made);
        QVERIFY(turn != review.decisions.end());
        bare.session.seek(turn->position);
        bare.session.playText("0");
        bare.session.playText("0");
        bare.clock.run(1s);
        QCOMPARE(bare.game->position(), turn->position + 1);
    }

    void aReviewOfAnUnfinishedDealIsHelp()
    {
        Parlour parlour;
        playUpTo(parlour, carelessGame("golf"), 10);
        parlour.window.launcher().replay(parlour.game().record());
        parlour.press(Qt::Key_Escape);
        QVERIFY(!parlour.game().header().helped);
        parlour.window.launcher().replay(parlour.game().record());
        parlour.type("c");
        parlour.press(Qt::Key_Escape);
        parlour.press(Qt::Key_Escape);
        QCOMPARE(parlour.session().mode(), Mode::Play);
        QVERIFY(parlour.game().header().helped);
    }

    void theToolPrintsTheSameGrades_data() { addGames(); }
    void theToolPrintsTheSameGrades()
    {
        QFETCH(QString, id);
        const std::unique_ptr<Game> game = load::fromRecord(carelessGame(id));
        const Review review = firstReviewOf(*game);
        const QJsonObject printed = reviewAsJson(analystOf(id), *game);
        QCOMPARE(printed["accuracy"].toArray().size(), game->seatCount());
        QCOMPARE(qRound(printed["accuracy"][0].toDouble() * 10),
                 qRound(*accuracyOf(review.assessments) * 10));
        QVERIFY(std::abs(printed["luck"][0].toDouble()) <= 1);
        int index = 0;
        for (const auto& value : printed["moves"].toArray()) {
            const QJsonObject move = value.toObject();
            QCOMPARE(move.keys(),
                     (QStringList{"best", "grade", "loss", "number", "played", "reason", "seat"}));
            if (move["seat"] != 0)
                continue;
            QCOMPARE(move["number"], review.decisions[index].position + 1);
            QCOMPARE(move["grade"], idOf(review.assessments[index++].grade()));
        }
        QCOMPARE(index, review.decisions.size());
    }
};

QTEST_MAIN(CoachTest)
#include "coach_test.moc"
