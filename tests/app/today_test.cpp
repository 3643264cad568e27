// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "app/storage/diary.h"
#include "model/core/occasion/daily.h"
#include "tests/support/parlour.h"
#include "tests/support/won_games.h"

#include <QClipboard>
#include <QTest>

using namespace parlour;
using namespace std::chrono_literals;
using test::Parlour;

namespace {

void setTime(Parlour& parlour, const QString& time)
{
    parlour.clock.setWallTime(QDateTime::fromString(time, Qt::ISODate));
}

/// Until the disk and the computer have both answered, as often as one leads to the other.
void rest(Parlour& parlour)
{
    for (int round = 0; round < 4; ++round) {
        parlour.settle();
        parlour.clock.run(0ms);
    }
}

void type(Parlour& parlour, const QString& keys)
{
    for (const QChar key : keys) {
        parlour.type(key);
        rest(parlour);
    }
}

void goHome(Parlour& parlour)
{
    parlour.window.navigator().goHome();
    QVERIFY(QTest::qWaitFor([&] { return parlour.shows("medal"); }));
    rest(parlour);
}

void finish(Parlour& parlour, bool wins = true)
{
    if (wins)
        test::playToWin(parlour.game());
    while (!parlour.game().isOver())
        parlour.game().playText("0");
    rest(parlour);
    parlour.readResult();
}

void playGolfOn(Parlour& parlour, const QString& time)
{
    setTime(parlour, time);
    parlour.window.navigator().goHome();
    type(parlour, "4");
    finish(parlour, false);
}

void paste(Parlour& parlour, const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
    parlour.choose("Paste a Challenge, Game or Deal Number");
    rest(parlour);
}

QDate dayOf(const Parlour& parlour)
{
    return Occasion::of(parlour.game().header()).day;
}

QString detailOf(const Parlour& parlour, const QString& target)
{
    return parlour.offers(target) ? parlour.stage().targets().find(target)->detail : "no " + target;
}

int streakOf(Parlour& parlour)
{
    Diary diary(parlour.storage);
    diary.reload();
    parlour.settle();
    return diary.streak(parlour.clock.today());
}

} // namespace

/// Daily games and challenges in the window. The clock starts at noon on 10 March 2027.
class TodayTest : public QObject
{
    Q_OBJECT

private slots:
    void eachGameIsPlayedFromHomeAndComparedWithTheComputer()
    {
        Parlour parlour;
        for (const GameKind* kind : catalog::games()) {
            goHome(parlour);
            QVERIFY(detailOf(parlour, "daily-" + kind->id()).startsWith("Not played yet"));
            parlour.click("daily-" + kind->id());
            rest(parlour);
            QVERIFY(daily::isGenuine(*kind, parlour.game().header()));
            QCOMPARE(dayOf(parlour), QDate(2027, 3, 10));
            QVERIFY(parlour.shows("Daily game, 10 Mar"));
            finish(parlour);
            QVERIFY(!parlour.game().header().helped);
            QVERIFY2(parlour.shows("In your place the computer"), qPrintable(kind->id()));
        }
        goHome(parlour);
        QVERIFY(detailOf(parlour, "daily-golf").startsWith("Won: "));
        type(parlour, "C");
        QCOMPARE(parlour.readable().count("In your place the computer"), 3);
    }

    void theNextGameIsThePlayersUsualOne()
    {
        Parlour parlour;
        for (const auto& [kind, rules, key] :
             {std::tuple("golf", "strict", "4"), std::tuple("dominoes", "block", "5"),
              std::tuple("jacks", "playground", "6")}) {
            parlour.window.launcher().start({kind, rules, DealNumber()});
            test::playOut(parlour.game());
            parlour.window.navigator().goHome();
            type(parlour, key);
            finish(parlour);
            type(parlour, "N");
            QCOMPARE(parlour.game().header().rules, rules);
            QVERIFY(!dayOf(parlour).isValid());
        }
    }

    void theGameThatItInterruptedComesBackAfterwards()
    {
        const QTemporaryDir home;
        Record own;
        {
            Parlour parlour({.game = "golf", .deal = DealNumber()}, home.path());
            type(parlour, "00");
            own = parlour.game().record();
            parlour.choose("Daily Game");
            rest(parlour);
            type(parlour, "Y");
            finish(parlour);
        }
        Parlour parlour({}, home.path());
        goHome(parlour);
        QVERIFY(detailOf(parlour, "golf").startsWith("Continue"));
        type(parlour, "1");
        QVERIFY(parlour.game().record() == own);
        QVERIFY(!parlour.game().header().helped);

        finish(parlour, false);
        goHome(parlour);
        QVERIFY(detailOf(parlour, "golf").startsWith("Play"));
    }

    void itAsksBeforeReplacingAGameAndIsContinuedLater()
    {
        Parlour parlour({.game = "golf", .deal = DealNumber()});
        type(parlour, "0");
        parlour.choose("Daily Game");
        rest(parlour);
        QVERIFY(parlour.shows("Put your game of Golf aside?"));
        type(parlour, "Y00");
        const Record begun = parlour.game().record();
        goHome(parlour);
        QVERIFY(detailOf(parlour, "daily-golf").startsWith("Not finished"));
        type(parlour, "4");
        QVERIFY(parlour.game().record() == begun);

        parlour.start("golf", 2); // which sends it to the history
        goHome(parlour);
        type(parlour, "4");
        QVERIFY(parlour.game().record() == begun);
    }

    void theFirstAttemptStandsWhenItIsPlayedTwice()
    {
        Parlour parlour;
        playGolfOn(parlour, "2027-03-10T12:00Z");
        goHome(parlour);
        type(parlour, "4");
        QVERIFY(parlour.shows("Play this daily game again?"));
        type(parlour, "Y");
        finish(parlour);
        QVERIFY(parlour.game().header().helped);
        QVERIFY(parlour.shows("Lost: 35 cards left"));
        goHome(parlour);
        QVERIFY(detailOf(parlour, "daily-golf").startsWith("Lost: 35 cards left"));
    }

    void aRestartDoesNotWipeTheFirstAttempt()
    {
        Parlour parlour;
        type(parlour, "40RY");
        finish(parlour);
        goHome(parlour);
        QVERIFY(detailOf(parlour, "daily-golf").startsWith("Not finished"));
    }

    void theTileLeadsBackToTheFirstAttemptAfterARestart()
    {
        Parlour parlour;
        type(parlour, "400");
        const Record first = parlour.game().record();
        type(parlour, "RY0");
        goHome(parlour);
        type(parlour, "4");
        QVERIFY(parlour.readable().contains("Your unfinished game is kept in History."));
        type(parlour, "Y");
        QVERIFY(parlour.game().record() == first);

        type(parlour, "0"); // so it is further on than the history knows
        goHome(parlour);
        type(parlour, "4");
        QCOMPARE(parlour.game().position(), 3);
        finish(parlour, false);
        goHome(parlour);
        QVERIFY(detailOf(parlour, "daily-golf").startsWith("Lost"));
    }

    void aFirstGameThatIsADailyOneIsContinuedWithoutTheChooser()
    {
        for (const auto& [kind, key] : {std::pair("dominoes", "5"), std::pair("jacks", "6")}) {
            Parlour parlour;
            type(parlour, key);
            const QString id = parlour.game().header().id;
            goHome(parlour);
            parlour.click(kind);
            QVERIFY2(parlour.gameScreen(), kind);
            QCOMPARE(parlour.game().header().id, id);
        }
    }

    void onlyThePlayersOwnHalfPlayedGameKeepsItsDay()
    {
        QString foreign;
        {
            Parlour other;
            type(other, "400");
            foreign = other.game().record().toFile();
        }
        Parlour parlour;
        setTime(parlour, "2027-03-01T12:00Z");
        paste(parlour, foreign);
        QVERIFY(parlour.shows("still to come") && !parlour.gameScreen());
        parlour.press(Qt::Key_Escape);

        setTime(parlour, "2027-03-10T12:00Z");
        paste(parlour, foreign);
        QCOMPARE(parlour.game().position(), 2);
        QVERIFY(!dayOf(parlour).isValid());
        finish(parlour, false);
        goHome(parlour);
        QVERIFY(detailOf(parlour, "daily-golf").startsWith("Not played yet"));

        type(parlour, "40");
        const QString own = parlour.game().record().toFile();
        paste(parlour, own);
        QCOMPARE(dayOf(parlour), QDate(2027, 3, 10));
        parlour.start("golf", 2); // which sends it to the history
        paste(parlour, own);
        QCOMPARE(dayOf(parlour), QDate(2027, 3, 10));
    }

    void aGameThatRunsPastMidnightKeepsItsDay()
    {
        Parlour parlour;
        setTime(parlour, "2027-12-31T23:59Z");
        type(parlour, "40");
        parlour.clock.run(2min);
        finish(parlour, false);
        goHome(parlour);
        QVERIFY(parlour.shows("1 Jan"));
        QVERIFY(detailOf(parlour, "daily-golf").startsWith("Not played yet"));
        QCOMPARE(streakOf(parlour), 1);
        type(parlour, "C");
        parlour.press(Qt::Key_Left);
        QVERIFY(detailOf(parlour, "2027-12-31").startsWith("Golf. Lost"));
    }

    void homeNoticesANewDayWithNoTimer()
    {
        Parlour parlour;
        goHome(parlour);
        parlour.pointAt({2, 2});
        QVERIFY(parlour.shows("10 Mar") && parlour.clock.isIdle());
        parlour.clock.stall(12h);
        parlour.pointAt({3, 3});
        QVERIFY(parlour.shows("11 Mar") && parlour.clock.isIdle());
    }

    void theDayIsThePlayersOwnInEachTimeZone()
    {
        // The first two are one moment, and the last two one date.
        QList<std::optional<DealNumber>> deals;
        for (const char* time :
             {"2027-03-09T23:30-11:00", "2027-03-11T00:30+14:00", "2027-03-11T23:30-11:00"}) {
            Parlour parlour;
            setTime(parlour, time);
            type(parlour, "4");
            QCOMPARE(dayOf(parlour), dayFromText(QString(time).left(10)));
            deals << parlour.game().header().deal;
        }
        QVERIFY(deals[0] != deals[1] && deals[1] == deals[2]);
    }

    void aClockThatIsSetBackLosesNothing()
    {
        Parlour parlour;
        playGolfOn(parlour, "2027-03-10T12:00Z");
        playGolfOn(parlour, "2027-03-11T12:00Z");
        setTime(parlour, "2027-03-10T12:00Z");
        QCOMPARE(streakOf(parlour), 1);
        goHome(parlour);
        QVERIFY(detailOf(parlour, "daily-golf").startsWith("Lost"));
        type(parlour, "C");
        QVERIFY(parlour.offers("2027-03-10") && !parlour.offers("2027-03-11"));
        setTime(parlour, "2027-03-11T12:00Z");
        QCOMPARE(streakOf(parlour), 2);
    }

    void aMissedLeapDayBreaksTheStreakUntilItIsCaughtUp()
    {
        Parlour parlour;
        for (const char* day : {"2028-02-27", "2028-02-28", "2028-03-01"})
            playGolfOn(parlour, day + QString("T12:00Z"));
        QCOMPARE(streakOf(parlour), 1);
        goHome(parlour);
        type(parlour, "C");
        QVERIFY(parlour.readable().contains("Your longest streak is 2 days."));
        // Only the keys that a pad has. The future cannot be reached.
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Right, Qt::Key_Left, Qt::Key_Return, Qt::Key_Return})
            parlour.press(key);
        rest(parlour);
        QCOMPARE(dayOf(parlour), QDate(2028, 2, 29));
        finish(parlour, false);
        QVERIFY(parlour.shows("You have played 4 days in a row."));
        setTime(parlour, "2028-03-02T12:00Z");
        QCOMPARE(streakOf(parlour), 4);
        setTime(parlour, "2028-03-03T12:00Z");
        QCOMPARE(streakOf(parlour), 0);
    }

    void theArrowsKeepToTheirRowAtHome()
    {
        Parlour parlour;
        QStringList visited;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Left, Qt::Key_Down, Qt::Key_Down,
                                  Qt::Key_Left, Qt::Key_Left}) {
            parlour.press(key);
            visited << parlour.stage().targets().shownFocus();
        }
        QCOMPARE(visited.join(u' '), "dominoes golf more-golf daily-golf medals calendar");
    }

    void aChallengeGoesFromOneWindowToAnother()
    {
        QString line;
        {
            Parlour sender({.game = "golf", .deal = DealNumber::from(617)});
            sender.choose("Name on Challenges…");
            sender.enter("<b>%2");
            type(sender, "0");
            sender.choose("Copy Challenge");
            QCOMPARE(QGuiApplication::clipboard()->text(),
                     "pixel-parlour:golf?rules=wrap&deal=617&by=%3Cb%3E%252");
            finish(sender, false);
            QVERIFY(!sender.game().header().helped);
            type(sender, "F");
            line = QGuiApplication::clipboard()->text();
            QVERIFY(line.contains("&score=35&"));
        }
        Parlour receiver;
        paste(receiver, "Beat this: " + line + " :-)");
        QVERIFY(receiver.shows("Challenge from <b>%2"));
        test::playOut(receiver.game());
        rest(receiver);
        QVERIFY(!receiver.game().header().helped);
        QVERIFY(receiver.shows("You did better than <b>%2 (35 cards left)."));
    }

    void aNarrowTitleKeepsTheScoreToBeat()
    {
        Parlour parlour;
        parlour.window.resize(800, 600);
        QCoreApplication::processEvents();
        for (const QString name : {"Al", "Wilhelmina"}) {
            paste(parlour, "pixel-parlour:golf?deal=1&score=13&by=" + name);
            QVERIFY(parlour.shows("To beat: 13 cards left"));
            finish(parlour, false);
        }
    }

    void theVerdictKnowsWhichWayScoresGo()
    {
        Parlour parlour;
        paste(parlour, "pixel-parlour:golf?deal=1&score=3");
        finish(parlour, false);
        QVERIFY(parlour.shows("Your friend did better (3 cards left)."));
        paste(parlour, "pixel-parlour:golf?deal=2&score=35&by=Ann");
        finish(parlour, false);
        QVERIFY(parlour.shows("You and Ann did equally well."));
        paste(parlour, "pixel-parlour:jacks?deal=2&score=3&by=Ann");
        finish(parlour);
        QVERIFY(parlour.shows("You did better than Ann (3 points)."));
    }

    void aChallengeToADailyGameThatWasPlayedIsJudgedAtOnce()
    {
        Parlour parlour;
        const QString line = "pixel-parlour:golf?deal=520188596&daily=2027-01-01&score=4&by=Ann";
        setTime(parlour, "2026-12-20T12:00Z");
        paste(parlour, line);
        QVERIFY(parlour.shows("still to come") && !parlour.gameScreen());
        playGolfOn(parlour, "2027-01-01T12:00Z");
        paste(parlour, line);
        QVERIFY(parlour.shows("Ann did better (4 cards left)."));
    }

    void aChallengeToADailyGameThatWasBegunSaysWhatToDo()
    {
        const QString line = "pixel-parlour:golf?deal=520188596&daily=2027-01-01&score=4&by=Ann";
        for (const bool isSetAside : {false, true}) {
            Parlour parlour;
            setTime(parlour, "2027-01-01T12:00Z");
            type(parlour, "40");
            if (isSetAside)
                parlour.start("golf", 2);
            paste(parlour, line);
            QCOMPARE(parlour.game().position(), 1);
            QVERIFY(parlour.shows("You have already begun this daily game."));
            finish(parlour, false);
            paste(parlour, line);
            QVERIFY(parlour.shows("Ann did better (4 cards left)."));
        }
    }
};

QTEST_MAIN(TodayTest)
#include "today_test.moc"
