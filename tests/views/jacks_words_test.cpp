// SPDX-License-Identifier: MIT
#include "tests/support/jacks_ladder.h"
#include "tests/support/sessions.h"
#include "views/jacks/narrator.h"
#include "views/jacks/ui.h"
#include "views/jacks/words.h"
#include "views/jacks/words/report.h"
#include "views/table/game_ui.h"

#include <QRegularExpression>

using namespace parlour;
using namespace parlour::jacks;
using namespace std::chrono_literals;

namespace {

/// A game of Fancies and what its narrator has said.
struct Listener {
    Listener(Pace pace, int stage, const QString& thrown)
        : game(load::fromRecord(Setup{{RuleSet::Fancies, pace}, {"Ada"}, stage}.appliedTo(
              {.game = "jacks", .moves = {thrown}}))),
          narrator(game->as<JacksGame>(), preferences, pace == Pace::Puzzle)
    {
        QObject::connect(&narrator, &JacksNarrator::spoken,
                         [this](const QString& text) { heard << text; });
    }

    const State& state() const { return game->as<JacksGame>().state(); }
    void step(QPoint way) const { game->playText(Move::stepping(state().nextStep, way).toText()); }

    /// The first place that was named last, as in "Basket: 3 right, 2 up".
    QPoint wayHeard() const
    {
        static const QRegularExpression place(
            R"(: (?:(\d+) (left|right))?(?:, )?(?:(\d+) (up|down))?\.)");
        const QRegularExpressionMatch match = place.match(heard.last());
        return {match.captured(1).toInt() * (match.captured(2) == "left" ? -1 : 1),
                match.captured(3).toInt() * (match.captured(4) == "up" ? -1 : 1)};
    }

    Preferences preferences;
    std::unique_ptr<Game> game;
    JacksNarrator narrator;
    QStringList heard;
};

QString throwWith(const QString& trick, int flight = 900)
{
    return QString("throw 19,3 22,6 0,0 1,0 2,0 3,0 4,0 ball 14,5 step 10 flight %1 take 2 low 100 "
                   "look 0 %2")
        .arg(flight)
        .arg(trick);
}

} // namespace

class JacksWordsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyTrickCanBeDoneByFollowingTheWords()
    {
        const QStringList tricks = {"", "basket 20,8", "pen 20,8", "mark 16,3",
                                    "pat 24,2 after 1 rebound 90"};
        for (const Pace pace : {Pace::Puzzle, Pace::Gentle}) {
            for (int stage = 1; stage <= StageCount; ++stage) {
                Listener ear(pace, stage, throwWith(tricks[stage - 1]));
                const QStringList briefing = JacksReport(ear.game->as<JacksGame>()).briefing();
                QVERIFY(briefing.contains(JacksWords::trickLesson(Tricks[stage - 1])));
                ear.game->playText("bounce");
                if (pace == Pace::Puzzle)
                    ear.heard << asSentences(briefing);
                for (int leg = 0; leg < 10 && !ear.state().isHome(); ++leg) {
                    for (QPoint way = ear.wayHeard(); !way.isNull();) {
                        const QPoint step(std::clamp(way.x(), -1, 1), std::clamp(way.y(), -1, 1));
                        ear.step(step);
                        way -= step;
                    }
                }
                QVERIFY2(ear.state().isHome(), qPrintable(ear.heard.join(u'\n')));
                if (ear.state().phase == Phase::InFlight)
                    ear.game->playAutomatically();
                const QString earnings = JacksReport(ear.game->as<JacksGame>()).explanation();
                QVERIFY2(
                    earnings.contains(pace == Pace::Puzzle ? "for steps left" : "for time left"),
                    qPrintable(earnings));
            }
        }
    }

    void aRestingHandIsToldTheWayOnceAndWhatToAvoid()
    {
        Listener ear(Pace::Gentle, 2,
                     "throw 15,7 18,7 0,0 1,0 2,0 3,0 4,0 ball 14,7 step 10 flight 900 take 1 low "
                     "90 look 0 basket 20,7");
        ear.game->playText("bounce");
        ear.step({1, 0});
        ear.step({1, 0});
        ear.heard.clear();
        ear.narrator.followBall(20);
        QVERIFY(ear.heard.isEmpty());
        ear.narrator.followBall(60);
        ear.narrator.followBall(90);
        QCOMPARE(ear.heard, QStringList("Basket: 4 right. Avoid the jack 2 right."));
    }

    void aPuzzleSaysWhenNoRouteIsLeft()
    {
        Listener ear(Pace::Puzzle, 1, throwWith("", 160));
        ear.game->playText("bounce");
        ear.step({-1, 0});
        QVERIFY(ear.heard.last().contains(JacksWords::hopeless()));
        ear.game->undo();
        QVERIFY(ear.heard.last().contains("Jack: 5 right, 2 up. 16 step"));
        QVERIFY(!ear.heard.last().contains(JacksWords::hopeless()));
    }

    void theChooserOffersFanciesFirst()
    {
        test::Parlour parlour;
        parlour.window.launcher().visit(gameUi());
        parlour.click("start");
        QCOMPARE(parlour.game().header().rules, "fancies");
    }

    void theRivalPlaysItsOwnTurn()
    {
        for (const char* pace : {"standard", "puzzle"}) {
            Ladder table;
            table.type("t");
            for (const char* choice : {"against-computer", "champion", pace, "start"})
                table.click(choice);
            QCOMPARE(table.game<JacksGame>().setup().rival, Rival::Champion);
            while (table.state().turn == 0)
                table.game().playAutomatically();
            QVERIFY(table.shows("Next: Computer, on Ones."));
            QVERIFY(QTest::qWaitFor(
                [&] {
                    table.clock.run(100ms);
                    return table.state().turn == 0;
                },
                30'000));
            QCOMPARE(table.state().floorSeat, 1);
            QVERIFY(table.state().steps > 0);
        }
    }
};

QTEST_MAIN(JacksWordsTest)
#include "jacks_words_test.moc"
