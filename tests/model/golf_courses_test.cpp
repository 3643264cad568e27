// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "model/golf/courses/course_file.h"
#include "model/golf/game.h"
#include "model/golf/players/caddie.h"
#include "model/golf/players/solver.h"

#include <QCryptographicHash>
#include <QTest>

#include <set>

using namespace parlour;
using namespace parlour::golf;

class GolfCoursesTest : public QObject
{
    Q_OBJECT

    static DealNumber number(int value) { return *DealNumber::from(value); }

    static std::unique_ptr<Game> roundOn(const QString& course, int deal)
    {
        return gameKind().load({"golf", {}, number(deal), {{"course", course}}});
    }

    template <class Work>
    static QString faultOf(Work work)
    {
        try {
            work();
        } catch (const BadRecord& fault) {
            return fault.reason;
        }
        return {};
    }

private slots:
    void aRoundsDealsNeverChange_data()
    {
        QTest::addColumn<QString>("digest");
        QTest::newRow("meadow") << "59a48067a870";
        QTest::newRow("seaside") << "f5b1550d5cf1";
        QTest::newRow("pinewood") << "83e6599136df";
        QTest::newRow("moorland") << "235e29400441";
        QTest::newRow("desert") << "ffa4eeb0692a";
        QTest::newRow("summit") << "3710869d1761";
    }

    void aRoundsDealsNeverChange()
    {
        QFETCH(QString, digest);
        const Course& course = *Course::withId(QTest::currentDataTag());
        QString text;
        for (const int round : {1, 617, DealNumber::Last}) {
            for (int hole = 0; hole < Round::Holes; ++hole)
                text +=
                    nameOf(course.holes[hole].rules) + course.deal(number(round), hole).toText();
        }
        QCOMPARE(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex().left(12),
                 digest);
    }

    void everyHoleHasItsShapeAndCanBeCleared()
    {
        std::set<QString> boards;
        constexpr int Rounds = 3;
        for (const Course& course : Course::all()) {
            for (int round = 1; round <= Rounds; ++round) {
                const std::unique_ptr<Game> game = roundOn(course.id, round);
                const auto& golf = game->as<GolfGame>();
                QVERIFY(!game->startsInMidGame());
                for (const Course::Hole& hole : course.holes) {
                    QCOMPARE(golf.state().seen.heights, hole.shape.heights);
                    QCOMPARE(golf.state().seen.stockLeft, hole.shape.stockSize);
                    QCOMPARE(golf.state().seen.rules, hole.rules);
                    boards.insert(golf.boardText());
                    for (const Move& move : solve(golf.state()).line)
                        QVERIFY(!game->playText(move.toText()));
                    QVERIFY(golf.state().isWon());
                    game->playText("next");
                }
                QVERIFY(game->isOver());
                QCOMPARE(game->summary().category, "course-" + course.id);
                QCOMPARE(game->summary().outcome, Summary::Outcome::Won);
            }
        }
        QCOMPARE(boards.size(), Course::all().size() * Rounds * Round::Holes);
    }

    void theUnseenCardsFollowFromWhatIsInView()
    {
        for (const Course& course : Course::all()) {
            for (int hole = 0; hole < Round::Holes; ++hole) {
                const Observation seen = State::from(Round{number(5), hole, {}, &course}, {}).seen;
                RankCounts expected;
                expected.fill(std::uint8_t(course.holes[hole].shape.packSize() / RankCount));
                --expected[int(seen.top.rank) - 1];
                for (int column = 0; column < ColumnCount; ++column) {
                    for (const Card card :
                         std::span(seen.columns[column]).first(seen.heights[column]))
                        --expected[int(card.rank) - 1];
                }
                QCOMPARE(seen.unseen, expected);
            }
        }
    }

    void theCaddiePlaysTheLongestStockAndTheShortest()
    {
        for (const auto& [id, hole] : {std::pair{"meadow", 5}, std::pair{"summit", 7}}) {
            const State start = State::from(Round{number(1), hole, {}, Course::withId(id)}, {});
            State state = start;
            while (!state.isHoleOver()) {
                const Move move = caddieMove(state.seen, aimIn(state));
                QVERIFY(!state.check(move));
                state = state.after(move);
            }
            QVERIFY(state.score() >= solve(start).score);
            QVERIFY(state.score() < start.seen.cardsLeft() / 2);
        }
    }

    void theCoursesGrowHarderAndEachTotalEarnsItsMedal()
    {
        using enum Course::Medal;
        QVERIFY(std::ranges::is_sorted(Course::all(), {},
                                       [](const Course& each) { return each.par(); }));
        for (const Course& course : Course::all()) {
            QCOMPARE(course.totalFor(Silver), course.par());
            QCOMPARE(course.medalFor(course.totalFor(Bronze) + 1), std::nullopt);
            QCOMPARE(course.medalFor(course.totalFor(Bronze)), Bronze);
            QCOMPARE(course.medalFor(course.totalFor(Gold) + 1), Silver);
            QCOMPARE(course.medalFor(course.totalFor(Gold)), Gold);
        }
    }

    void aStoredRoundHoldsNothingThatIsTuned()
    {
        const std::unique_ptr<Game> game =
            load::openFile(PARLOUR_FIXTURES "/v2/golf-course.parlour").game;
        QCOMPARE(game->as<GolfGame>().state().scores(), std::vector<int>({6, -7}));
        QCOMPARE(game->record().version, 2);
        QCOMPARE(game->record().details, QJsonObject({{"course", "seaside"}}));
        QCOMPARE(game->summary().holesPlayed, 2);
        QCOMPARE(medalOf(game->as<GolfGame>().state()), std::nullopt);
    }

    void aBadRecordIsRefusedWithItsCause()
    {
        const auto faultIn = [](const Record& record) {
            return faultOf([&] { gameKind().load(record); });
        };
        QVERIFY(
            faultIn({"golf", {}, number(1), {{"course", "moon"}}}).contains("no course “moon”"));
        QCOMPARE(faultIn({"golf", {}, {}, {{"course", "meadow"}}}), "“deal” is missing");
        QCOMPARE(faultIn({"golf", {}, number(1), {{"course", "meadow"}, {"board", "AS"}}}),
                 "a round needs “deal”, not “board”");
        QCOMPARE(faultIn({"golf", {}, number(1), {{"course", " Meadow "}}}), "");
    }

    void aFaultInTheFileOfCoursesNamesItsLine()
    {
        const QString good =
            "course x bronze 9 silver 5 gold 1 Old Links\n" +
            QString("hole 5 5 5 5 5 5 5 stock 16 wrap par 1 The Wall\n").repeated(9);
        QCOMPARE(readCourses(good).at(0).name, "Old Links");
        const auto faultWith = [&](const char* before, const char* after) {
            return faultOf([&] { readCourses(QString(good).replace(before, after)); });
        };
        QCOMPARE(faultWith("16", "15"), "line 2: a hole takes 52 or 39 cards, not 51");
        QCOMPARE(faultWith("5 stock 16", "6 stock 15"), "line 2: expected a number from 1 to 5");
        QCOMPARE(faultWith("wrap", "warp"), "line 2: there are no rules warp");
        QCOMPARE(faultWith("gold 1", "gold 7"), "line 1: a better medal needs a lower total");
        QCOMPARE(faultWith(" The Wall", ""), "line 2: the line is cut short");
        QCOMPARE(faultOf([&] { readCourses(good.section(u'\n', 0, 8)); }),
                 "the last course has fewer than nine holes");
    }
};

QTEST_GUILESS_MAIN(GolfCoursesTest)
#include "golf_courses_test.moc"
