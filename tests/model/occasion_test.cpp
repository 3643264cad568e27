// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "model/core/occasion/challenge.h"
#include "model/core/occasion/daily.h"
#include "model/dominoes/game.h"
#include "model/golf/game.h"
#include "model/golf/players/solver.h"
#include "model/jacks/game.h"
#include "model/session/help_ledger.h"
#include "tests/support/plain_play.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QJsonDocument>
#include <QTest>

#include <algorithm>
#include <map>

using namespace parlour;

namespace {

const QString Line = "pixel-parlour:golf?rules=strict&deal=617&score=-3&by=Ann%20Lee";

QList<QDate> daysOf2028()
{
    QList<QDate> days;
    for (QDate day(2028, 1, 1); day.year() == 2028; day = day.addDays(1))
        days << day;
    return days;
}

std::unique_ptr<Game> dailyOf(const QString& kind, QDate day)
{
    static std::map<std::pair<QString, QDate>, Record> found; // since finding one takes a search
    if (!found.contains({kind, day}))
        found.emplace(std::pair(kind, day), daily::gameOf(catalog::require(kind), day));
    return load::fromRecord(found.at({kind, day}));
}

/// Every throw that a lap can show: each bounce, after each number of misses.
QStringList throwsOf(DealNumber deal, jacks::Pace pace)
{
    QStringList all;
    for (int catches = 0; catches < jacks::BouncesPerLap; ++catches) {
        for (int misses = 0; misses < jacks::BallCount; ++misses) {
            const auto place = jacks::RunPlace::after(catches);
            all << jacks::Move::throwing(dealFancyThrow(deal, catches + misses, place, pace))
                       .toText();
        }
    }
    return all;
}

/// Whether the first seat has a way to get that result, whatever it takes to find it.
bool canEnd(const dominoes::State& state, bool isWon)
{
    if (state.isOver())
        return (state.gameWinner() == 0) == isWon;
    if (state.turn != 0 && !state.isOpeningDue())
        return canEnd(state.after(heaviestMove(state, state.hands[state.turn])), isWon);
    return std::ranges::any_of(state.legalMoves(), [&](const dominoes::Move& move) {
        return canEnd(state.after(move), isWon);
    });
}

std::unique_ptr<Game> gameFrom(const QByteArray& fields)
{
    return load::fromBytes(R"({"format": "pixel-parlour", "version": 2, "id": "a", )" + fields +
                           '}');
}

challenge::Written writtenFrom(const Game& game, const QString& sender = {})
{
    return challenge::write(catalog::require(game.header().game), game, sender);
}

QString faultOf(const std::function<void()>& attempt)
{
    try {
        attempt();
    } catch (const BadRecord& fault) {
        return fault.reason;
    }
    return "accepted";
}

} // namespace

/// Daily games and challenges, without a window.
class OccasionTest : public QObject
{
    Q_OBJECT

private slots:
    // People have played these days, so a change that alters one of these digests is a mistake.
    void aYearOfDailyGamesNeverChanges_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QByteArray>("digest");
        QTest::newRow("golf") << "golf" << QByteArray("11bd9455ac3ee993");
        QTest::newRow("dominoes") << "dominoes" << QByteArray("2d700db60122f809");
        QTest::newRow("jacks") << "jacks" << QByteArray("73af0e88c4f5b2f7");
    }

    void aYearOfDailyGamesNeverChanges()
    {
        QFETCH(QString, kind);
        QCryptographicHash hash(QCryptographicHash::Sha256);
        QSet<int> deals;
        for (const QDate day : daysOf2028()) {
            const std::unique_ptr<Game> game = dailyOf(kind, day);
            const DealNumber deal = *game->header().deal;
            deals << deal.value();
            QStringList facts = game->dealKeys() << game->record().toFile();
            if (kind == "jacks") {
                facts << throwsOf(deal, day.day() < 28 ? jacks::Pace::Standard
                                                       : jacks::Paces[day.day() - 28]);
            }
            // The opponent's answers are part of the day's game.
            while (kind == "dominoes" && !game->isOver()) {
                facts << test::hintFor(*game, "heaviest")["move"].toString();
                game->playText(facts.last());
            }
            hash.addData(facts.join(u'\n').toUtf8());
        }
        QCOMPARE(deals.size(), 366);
        QTEST(hash.result().toHex().left(16), "digest");
    }

    void everyDailyGameCanBeWon()
    {
        for (const QDate day : daysOf2028()) {
            QVERIFY(solve(dailyOf("golf", day)->as<golf::GolfGame>().state()).isWinnable());
            const dominoes::State hand =
                dailyOf("dominoes", day)->as<dominoes::DominoesGame>().state();
            QVERIFY(canEnd(hand, true));
            QVERIFY(canEnd(hand, false));
        }
        const GameKind& kind = catalog::require("jacks");
        for (const QDate day : daysOf2028().mid(40, 28)) {
            Record lap = daily::gameOf(kind, day);
            lap.details["pace"] = idOf(jacks::Paces[day.day() % 4]);
            const std::unique_ptr<Game> game = kind.load(lap);
            QVERIFY(daily::isGenuine(kind, game->header()));
            test::playOut(*game);
            QCOMPARE(game->summary().outcome, Summary::Outcome::Won);
            QCOMPARE(game->as<jacks::JacksGame>().state().throws, jacks::BouncesPerLap);
        }
    }

    void anOccasionSurvivesSavingButNotATakeOver()
    {
        const Occasion occasion{QDate(2028, 2, 29), Challenger{"Ann", 3}};
        for (const GameKind* kind : catalog::games()) {
            const auto game = kind->load(occasion.appliedTo(daily::gameOf(*kind, occasion.day)));
            const Occasion kept = Occasion::of(load::fromBytes(game->record().toFile())->header());
            QCOMPARE(kept.day, occasion.day);
            QVERIFY(kept.challenger == occasion.challenger);
            QVERIFY(!Occasion::of(HelpLedger::takenOver(*game)).isSpecial());
        }
        const auto stored =
            load::openFile(PARLOUR_FIXTURES "/v2/jacks-daily-challenge.parlour").game;
        QVERIFY(daily::isGenuine(catalog::require("jacks"), stored->header()));
        QVERIFY(Occasion::of(stored->header()).challenger == occasion.challenger);
        const auto foreign =
            gameFrom(R"("game": "golf", "deal": 1, "daily": true, "challenge": 7)");
        QVERIFY(foreign->header().details.isEmpty());
    }

    void aChallengeNamesEverySetUp_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("line");
        const auto row = [](const char* fields, const QString& line) {
            QTest::newRow(qPrintable(line)) << QByteArray(fields) << "pixel-parlour:" + line;
        };
        row(R"("game": "golf", "rules": "strict", "deal": 617)", "golf?rules=strict&deal=617");
        row(R"("game": "golf", "deal": 5, "holes": 9)", "golf?rules=wrap&holes=9&deal=5");
        row(R"("game": "golf", "deal": 5, "course": "meadow")",
            "golf?rules=wrap&course=meadow&deal=5");
        row(R"("game": "golf", "deal": 520188596, "daily": "2027-01-01")",
            "golf?rules=wrap&deal=520188596&daily=2027-01-01");
        row(R"("game": "dominoes", "deal": 7)",
            "dominoes?rules=classic&players=human,random&deal=7");
        row(R"("game": "dominoes", "rules": "latin", "deal": 7, "target": 50,
               "house": {"capicua": 25, "tie": "blocker"})",
            "dominoes?rules=latin&house=capicua:25,tie:blocker&partners=true"
            "&players=human,random,random,random&target=50&deal=7");
        row(R"("game": "dominoes", "rules": "fives", "deal": 7, "house": {"spinner": false})",
            "dominoes?rules=fives&house=spinner:false&players=human,random&deal=7");
        row(R"("game": "jacks", "deal": 9, "pace": "puzzle")",
            "jacks?rules=ladder&pace=puzzle&deal=9");
        row(R"("game": "jacks", "rules": "contest", "deal": 9, "rival": "beginner")",
            "jacks?rules=contest&pace=standard&rival=beginner&deal=9");
        row(R"("game": "jacks", "rules": "fancies", "deal": 9, "laps": 1)",
            "jacks?rules=fancies&laps=1&pace=standard&deal=9");
    }

    void aChallengeNamesEverySetUp()
    {
        QFETCH(QByteArray, fields);
        QFETCH(QString, line);
        const std::unique_ptr<Game> game = gameFrom(fields);
        QCOMPARE(writtenFrom(*game).line, line);
        const Record start = game->header();
        test::playOut(*game);
        const int score = game->summary().score;
        const challenge::Written written = writtenFrom(*game, "Ann");
        QCOMPARE(written.line, line + "&score=" + QString::number(score) + "&by=Ann");

        Record received = load::fromBytes(written.line.toUtf8())->record();
        QVERIFY(Occasion::of(received).challenger == (Challenger{"Ann", score}));
        received.details.remove("challenge");
        received.id = start.id;
        QCOMPARE(received.toFile(), start.toFile());
    }

    void onlyAFairResultSendsItsScore()
    {
        for (
            const char* fields :
            {R"("game": "golf", "deal": 1, "helped": true)",
             R"("game": "golf", "deal": 1, "practice": true)",
             R"("game": "jacks", "rules": "playground", "deal": 1, "names": ["A", "B"])",
             R"("game": "dominoes", "deal": 1, "seats": [{"player": "club"}, {"player": "club"}])"}) {
            const std::unique_ptr<Game> game = gameFrom(fields);
            test::playOut(*game);
            const challenge::Written written = writtenFrom(*game);
            QVERIFY2(!written.hasScore && !written.line.contains("score"), fields);
            QCOMPARE(load::fromBytes(written.line.toUtf8())->seatCount(), game->seatCount());
        }
    }

    void aDealWithNoNumberIsNoChallenge()
    {
        Record board = gameFrom(R"("game": "golf", "deal": 1)")->record();
        board.details["board"] = load::fromRecord(board)->as<BoardWriter>().boardText();
        board.deal.reset();
        Record hands = gameFrom(R"("game": "dominoes", "deal": 1)")->record();
        hands.details = catalog::tool("dominoes").layout(*load::fromRecord(hands));
        QCOMPARE(faultOf([&] { writtenFrom(*load::fromRecord(hands)); }), "accepted");
        hands.deal = DealNumber::from(2);
        for (const Record& record : {board, hands})
            QVERIFY(faultOf([&] { writtenFrom(*load::fromRecord(record)); }).contains("no number"));
    }

    void aNameStaysText()
    {
        const std::unique_ptr<Game> game = gameFrom(R"("game": "golf", "deal": 1)");
        for (const QString name :
             {"A&deal=2", "<b>x</b>", "100%", "%41", "a+b #1?", "Jr.", "(O'Neil)", "Zoë 山田 🙂",
              "Wait...", "x_", "{a: 1}", "Yes!", "a,", "=3D"}) {
            const QString line = writtenFrom(*game, name).line;
            const Record received =
                load::fromBytes(QString("Try (" + line + ").").toUtf8())->header();
            QCOMPARE(Occasion::of(received).challenger->name, name);
            QCOMPARE(received.deal->value(), 1);
        }
        QCOMPARE(Challenger::tidyName(QString("A\n") + QChar(0x202e) + "B"), "A B");
        QCOMPARE(Challenger::tidyName(QString(999, u'x')).size(), Challenger::LongestName);
    }

    void mailAndChatDoNoHarm_data()
    {
        QTest::addColumn<QString>("text");
        const auto with = [](const QString& from, const QString& to) {
            return QString(Line).replace(from, to);
        };
        const QStringList texts = {
            "Can you beat " + Line + "? Good luck!",
            "Hi,\r\n\r\n" + Line + "\r\n2 cards were easy.\r\n-- \r\n{ Ann }",
            "<" + Line + ">",
            "“" + Line + "”",
            "*`" + Line + "`*",
            "[" + Line + "](" + Line + ")",
            "<a href='" + with("&", "&amp;") + "'>play</a>",
            "> > " + with("617", "6\n> > 17"),
            Line + "\n\n> pixel-parlour:golf?rules=wrap&deal=1",
            with("pixel-", "Pixel-\n"),
            with(":golf?", "://golf/?"),
            with(":golf?", " : golf ?"),
            with("?", "?\n"),
            with("&score", "\n&score"),
            with("score", "sc\nore"),
            with("Ann%20", "An\nn%20"),
            with("&", "\\&"),
            with("&", QString("&") + QChar(0x200b)),
            with("-", QChar(0x2011)),
            with("%20", "+"),
            with("=", "=3D").replace("617", "6=\r\n17"),
            QString("Here is the one that I meant: ") +
                "pixel-parlour:golf?rules=strict&by=Ann%20Lee&score=-3&deal=6\n17\n",
            Line + "&utm_source=chat",
            "pixel-parlour:golf?by=Ann Lee&score=-3&deal=617&rules=STRICT"};
        for (qsizetype index = 0; index < texts.size(); ++index)
            QTest::addRow("%d", int(index)) << texts[index];
    }

    void mailAndChatDoNoHarm()
    {
        QFETCH(QString, text);
        QByteArray file;
        QCOMPARE(faultOf([&] { file = load::fromBytes(text.toUtf8())->record().toFile(); }),
                 "accepted");
        QCOMPARE(file, load::openFile(Line).game->record().toFile());
    }

    void aBadChallengeIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("chess?deal=1") << "there is no game “chess”";
        QTest::newRow("golf") << "names no deal";
        QTest::newRow("golf?rules=strict") << "names no deal";
        QTest::newRow("golf?rules=strict&deal=61…") << "cut short";
        QTest::newRow("golf?rules=strict&deal=61...") << "cut short";
        QTest::newRow("golf?deal=617&sco") << "cut short";
        QTest::newRow("golf?deal=0") << "a deal is a whole number";
        QTest::newRow("golf?deal=1&deal=2") << "has “deal” twice";
        QTest::newRow("golf?rules=easy&deal=1") << "has no rules “easy”";
        QTest::newRow("golf?rulez=strict&deal=1") << "“rulez”, which is unknown";
        QTest::newRow("golf?deal=1&score=x") << "“x” is not a score";
        QTest::newRow("golf?deal=1&score=36") << "nobody can score 36";
        QTest::newRow("golf?deal=1&score=-17") << "nobody can score -17";
        QTest::newRow("golf?deal=1&course=moon") << "“moon”";
        QTest::newRow("golf?deal=1&daily=2027-02-29") << "is not a date";
        QTest::newRow("golf?deal=1&daily=2027-01-01") << "not the daily game of 2027-01-01";
        QTest::newRow("golf?deal=520188596&holes=9&daily=2027-01-01") << "not the daily game";
        QTest::newRow("golf?deal=1 pixel-parlour:golf?deal=2") << "several challenges";
        QTest::newRow("dominoes?deal=1&score=-1") << "nobody can score -1";
        QTest::newRow("dominoes?deal=1&players=club,club") << "no seat for you";
        QTest::newRow("dominoes?deal=1&house=draw:one") << "nobody draws";
        QTest::newRow("jacks?deal=1&pace=warp") << "there is no pace “warp”";
    }

    void aBadChallengeIsRefusedWithItsCause()
    {
        QFETCH(QString, cause);
        const QString fault = faultOf(
            [] { load::fromBytes(QByteArray("pixel-parlour:") + QTest::currentDataTag()); });
        QVERIFY2(fault.contains(cause), qPrintable(fault));
    }

    void aFileMayHoldManyChallengesButARecordComesFirst()
    {
        QByteArray bytes = "pixel-parlour:golf?deal=1\n\npixel-parlour:jacks?deal=2\n";
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        QStringList found;
        for (RecordReader reader(buffer); !reader.atEnd();) {
            found << load::fromDocument(reader.next())->header().game;
            found << QString::number(reader.line().value_or(0));
        }
        QCOMPARE(found.join(u' '), "golf 1 jacks 3");
        const auto named =
            gameFrom(R"("game": "jacks", "deal": 4, "names": ["pixel-parlour:golf?deal=1"])");
        QCOMPARE(named->header().game, "jacks");
    }
};

QTEST_GUILESS_MAIN(OccasionTest)
#include "occasion_test.moc"
