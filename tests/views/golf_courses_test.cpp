// SPDX-License-Identifier: MIT
#include "model/golf/courses/course.h"
#include "tests/support/golf_lines.h"
#include "tests/support/pages.h"

#include <QTest>

using namespace parlour;
using namespace parlour::golf;
using test::golfState;
using test::Parlour;

class GolfCoursesScreenTest : public QObject
{
    Q_OBJECT

    /// Perfect play up to the end of that many holes.
    static Record roundAfter(const QString& course, int holes)
    {
        const auto game = gameKind().load({"golf", {}, DealNumber(), {{"course", course}}});
        for (int hole = 0; hole < holes; ++hole) {
            if (hole > 0)
                game->playText("next");
            for (const Move& move : solve(game->as<GolfGame>().state()).line)
                game->playText(move.toText());
        }
        return game->record();
    }

    static void openMap(Parlour& parlour)
    {
        parlour.readResult();
        parlour.press(Qt::Key_Return);
    }

private slots:
    void aRoundIsPlayedFromTheChooserToItsMedal()
    {
        Parlour parlour;
        parlour.press(Qt::Key_T);
        parlour.click("courses");
        parlour.click("course-seaside");
        parlour.click("number");
        parlour.enter("7");
        for (int hole = 1; hole <= Round::Holes; ++hole) {
            QVERIFY(parlour.shows(QString("Play hole %1").arg(hole)));
            parlour.press(Qt::Key_Return);
            QVERIFY(parlour.shows(QString("Hole %1 of 9").arg(hole)));
            playGolfPerfectly(parlour);
            openMap(parlour);
        }
        QVERIFY(parlour.shows("Gold medal!"));
        QVERIFY(!parlour.game().header().helped);

        parlour.press(Qt::Key_T);
        parlour.settle();
        parlour.click("courses");
        QVERIFY(parlour.shows(
            QString("Your best: %1 under par. Gold.").arg(-golfState(parlour).overPar())));
        parlour.press(Qt::Key_Escape);
        parlour.click("onward");
        QCOMPARE(golfState(parlour).course(), Course::withId("seaside"));
        QCOMPARE(parlour.game().length(), 0);
    }

    void homeSaysWhereTheRoundStandsAndThenOffersThePlainGame()
    {
        Parlour parlour;
        parlour.window.launcher().start(roundAfter("meadow", 4));
        parlour.window.navigator().goHome();
        QVERIFY(parlour.readable().contains("Meadow course, hole 5 of 9"));

        parlour.window.launcher().start(roundAfter("meadow", Round::Holes));
        parlour.window.navigator().goHome();
        parlour.type("1");
        QVERIFY(!golfState(parlour).round);
    }

    void aHoleOnTheCardOpensInTheCoachWhoStopsShortOfTheHoleInPlay()
    {
        Parlour parlour;
        parlour.start("golf", 1, {{"course", "summit"}});
        for (int hole = 0; hole < 2; ++hole) {
            parlour.click("onward");
            playGolfPerfectly(parlour);
            openMap(parlour);
        }
        const int finished = parlour.game().length();
        parlour.click("onward");
        parlour.type("0S3");
        QVERIFY(!parlour.session().isReview());

        parlour.click("hole-0");
        QVERIFY(parlour.session().isReview());
        QCOMPARE(golfState(parlour).round->hole, 0);
        QCOMPARE(parlour.game().length(), finished);
        parlour.press(Qt::Key_Escape);
        QCOMPARE(parlour.game().position(), finished + 2);
        QVERIFY(!parlour.game().header().helped);

        parlour.type("S2");
        QCOMPARE(golfState(parlour).round->hole, 1);
    }

    void theArrowsAndEnterReachEveryHole()
    {
        Parlour parlour;
        parlour.window.launcher().start(roundAfter("meadow", 2));
        openMap(parlour);
        parlour.press(Qt::Key_Right);
        QVERIFY(parlour.shows(Course::withId("meadow")->holes[3].name));
        parlour.press(Qt::Key_Up);
        parlour.press(Qt::Key_Left);
        QVERIFY(parlour.shows("Coach for hole 2"));
        parlour.press(Qt::Key_Return);
        QVERIFY(parlour.session().isReview());
        QCOMPARE(golfState(parlour).round->hole, 1);
    }

    void theTableSaysWhatParAsksFor()
    {
        Parlour parlour;
        parlour.start("golf", 1, {{"course", "meadow"}});
        parlour.click("onward");
        QVERIFY(parlour.shows("For par, clear the hole with 1 card still in the stock."));
        playGolfPerfectly(parlour);
        QVERIFY(parlour.shows("This hole: ") && !parlour.shows("So far: "));
    }

    void theMapIsReadAloud()
    {
        Parlour parlour;
        parlour.window.launcher().start(roundAfter("meadow", 2));
        openMap(parlour);
        QVERIFY(parlour.spoken.last().contains("Cards in each column: 3, 4, 3, 4, 3, 4, 3"));
        QVERIFY(parlour.spoken.last().contains("without the clubs"));
        for (const char* words : {"Hole 9, par", "Opens the coach", "Bronze", "under par"})
            QVERIFY2(parlour.readable().contains(words), words);
    }

    void everyNameIsTranslated()
    {
        QFile file(PARLOUR_FIXTURES "/../../translations/pixel-parlour_de.ts");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString messages = file.readAll();
        for (const Course& course : Course::all()) {
            QVERIFY2(messages.contains("<source>" + course.name + '<'), qPrintable(course.name));
            for (const Course::Hole& hole : course.holes)
                QVERIFY2(messages.contains("<source>" + hole.name + '<'), qPrintable(hole.name));
        }
    }

    void nothingIsCutShort_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<QString>("course");
        QTest::newRow("en") << "contrast"
                            << "meadow";
        QTest::newRow("de") << "1984"
                            << "pinewood";
        QTest::newRow("es") << "1984"
                            << "meadow";
        QTest::newRow("fr") << "parlour"
                            << "moorland";
    }

    void nothingIsCutShort()
    {
        QFETCH(QString, theme);
        QFETCH(QString, course);
        Parlour parlour;
        parlour.window.language().choose(QTest::currentDataTag());
        parlour.preferences.set(settings::ThemeId, theme);
        QStringList misfits;
        const auto look = [&] { misfits << parlour.misfits(); };
        for (const QSize size : {QSize(1, 1), QSize(1130, 660), QSize(1280, 720)}) {
            parlour.window.resize(size);
            QCoreApplication::processEvents();
            for (const int holes : {2, Round::Holes}) {
                parlour.window.launcher().start(roundAfter(course, holes));
                look();
                openMap(parlour);
                look();
            }
            for (int hole = 0; hole < Round::Holes; ++hole) {
                parlour.pointAt(parlour.placeOf(QString("hole-%1").arg(hole)));
                look();
            }
            test::visitRules(parlour, look);
        }
        misfits.removeDuplicates();
        QCOMPARE(misfits.join(" | "), QString());
    }
};

QTEST_MAIN(GolfCoursesScreenTest)
#include "golf_courses_test.moc"
