// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "model/core/game_kind.h"
#include "model/core/game_tool.h"
#include "tests/formats/samples.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace parlour;
using namespace parlour::test;

/// pixel-parlour-cli, as a script sees it.
class ToolTest : public QObject
{
    Q_OBJECT

    struct Run {
        int status = -1; ///< stays so after a crash
        QString output;
        QStringList complaints; ///< less the program's name

        QList<QJsonObject> objects() const
        {
            QList<QJsonObject> all;
            for (const QString& line : output.split('\n', Qt::SkipEmptyParts))
                all.append(json(line));
            return all;
        }
    };

    QTemporaryDir m_folder;

    static QJsonObject json(const QString& text)
    {
        return QJsonDocument::fromJson(text.toUtf8()).object();
    }

    Run run(const QString& arguments, const QString& input = {},
            const QString& outputFile = {}) const
    {
        QProcess tool;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "none"); // fatal if it should want a display
        tool.setProcessEnvironment(environment);
        tool.setWorkingDirectory(m_folder.path());
        tool.setStandardOutputFile(outputFile);
        tool.start(PARLOUR_BIN "/pixel-parlour-cli", QProcess::splitCommand(arguments));
        tool.write(input.toUtf8());
        tool.closeWriteChannel();
        if (!tool.waitForFinished() || tool.exitStatus() != QProcess::NormalExit)
            return {};
        return {tool.exitCode(), tool.readAllStandardOutput(),
                QString(tool.readAllStandardError())
                    .remove("pixel-parlour-cli: ")
                    .split('\n', Qt::SkipEmptyParts)};
    }

    void save(const QString& name, const QString& text) const
    {
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text.toUtf8());
    }

private slots:
    void dealPrintsTheBoard()
    {
        const Run dealt = run("deal golf 1");
        QCOMPARE(dealt.status, 0);
        QCOMPARE(dealt.output, DealOne);
        QCOMPARE(dealt.complaints, QStringList());
        QCOMPARE(run("deal golf #1").output, DealOne);
    }

    void dailyPrintsARecordForEachGame()
    {
        const Run printed = run("daily 2027-01-01");
        QCOMPARE(printed.status, 0);
        QCOMPARE(printed.objects().size(), 3);
        QCOMPARE(printed.objects().constFirst()["deal"].toInt(), 520'188'596);
        QCOMPARE(run("replay -", printed.output).objects().size(), 3);
    }

    void aChallengeMayStandInPlaceOfAFile()
    {
        const QString line = "pixel-parlour:golf?rules=wrap&deal=1&score=3";
        QCOMPARE(run("replay " + line).objects(), run("replay -", DealOne).objects());
        QCOMPARE(run("replay " + line + "00").status, 1);
    }

    void replayPrintsEachGamesFields_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("result");
        QTest::newRow("board") << DealOne << R"({"game": "golf", "over": false, "won": false,
            "left": 35, "stock": 16, "score": 35, "legal": ["0"]})";
        QTest::newRow("golf") << GolfText << R"({"game": "golf", "over": false, "won": false,
            "left": 34, "stock": 14, "score": 34, "legal": ["0", "2", "5"]})";
        QTest::newRow("dominoes") << DominoesText
                                  << R"({"game": "dominoes", "over": false, "turn": 1,
            "legal": ["1-1 A", "1-2 A", "1-3 A", "1-4 A"], "blocked": false, "winners": [],
            "pips": [17, 22], "points": [0, 0]})";
        QTest::newRow("jacks") << JacksText << R"({"game": "jacks", "over": false, "won": false,
            "level": 2, "cleared": 1, "misses": 0})";
    }

    void replayPrintsEachGamesFields()
    {
        QFETCH(QString, text);
        QFETCH(QString, result);
        save("my gamé.parlour", text);
        for (const Run& replayed : {run("replay \"my gamé.parlour\""), run("replay -", text)}) {
            QCOMPARE(replayed.complaints, QStringList());
            QCOMPARE(replayed.status, 0);
            QCOMPARE(replayed.objects(), {json(result)});
        }
    }

    void aFileMayHaveARecordOnEachLine()
    {
        const QString each = run("replay -", GolfText).output + run("replay -", JacksText).output;
        for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
            const QString lines = "{\"form\n" + GolfText + "\n" + edited(GolfText, "4", "9") +
                                  "# next\n" + GolfText.mid(30) + GolfText.left(60) + "\n" +
                                  DominoesText.left(DominoesText.indexOf("{\"name")) + "\n" +
                                  JacksText;
            const Run replayed = run("replay -", edited(lines, "\n", lineEnd));
            QCOMPARE(replayed.status, 1);
            QCOMPARE(replayed.output, each);
            QCOMPARE(replayed.complaints,
                     QStringList({"standard input: line 1: the record is cut short",
                                  "standard input: line 4: move 2: “9” is not a move in this game",
                                  "standard input: line 6: the record's start is missing",
                                  "standard input: line 7: the record is cut short",
                                  "standard input: line 8: the record is cut short"}));
        }
    }

    void recordsAreFoundAmongOtherWords()
    {
        const QString indented = QJsonDocument(json(DominoesText)).toJson();
        const Run replayed = run("replay -", "Mine: " + GolfText + "Yours:\n```\n" + indented +
                                                 "```\n" + GolfText.left(40) + "\n" + indented);
        QCOMPARE(replayed.status, 1);
        QCOMPARE(replayed.output, run("replay -", GolfText + DominoesText + DominoesText).output);
        QCOMPARE(replayed.complaints, {QString("standard input: line %1: the record is cut short")
                                           .arg(5 + indented.count('\n'))});
    }

    void aBoardInMidGameIsReplayedSolvedAndHintedAt()
    {
        QStringList moves;
        for (const QChar key : QString("0001050415707736451567640160224037364203"))
            moves.append(key);
        const QJsonObject record =
            merged(json(GolfText), {{"deal", 7}, {"moves", QJsonArray::fromStringList(moves)}});
        for (const char* command : {"replay -", "solve --best -", "hint -"}) {
            const Run answered = run(command, LateGame);
            QCOMPARE(answered.status, 0);
            QCOMPARE(answered.output, run(command, QJsonDocument(record).toJson()).output);
            QCOMPARE(answered.complaints,
                     {"standard input: This board is in mid-game, with 40 cards gone."});
        }
    }

    void aFileThatIsNotUtf8IsPlayedWithAMessage()
    {
        QFile file(m_folder.filePath("old"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(DominoesText.toUtf8().replace("Zoë", "\xC7\xEE\xFF"));
        file.close();
        const Run replayed = run("replay old");
        QCOMPARE(replayed.status, 0);
        QCOMPARE(replayed.output, run("replay -", DominoesText).output);
        QCOMPARE(replayed.complaints.size(), 1);
        QVERIFY(replayed.complaints[0].startsWith("old: The file is not UTF-8"));
    }

    void aBadFileDoesNotStopTheNext()
    {
        save("illegal", edited(DominoesText, "1-5 A down", "3-4 A"));
        save("huge", GolfText.leftJustified(Record::LargestSize + 1));
        save("good", GolfText);
        const Run replayed = run("replay illegal absent . huge good");
        QCOMPARE(replayed.status, 1);
        QCOMPARE(replayed.output, run("replay good").output);
        QCOMPARE(replayed.complaints,
                 QStringList({"illegal: move 3: 3-4 does not fit end A",
                              "absent: cannot be read: No such file or directory",
                              ".: this is a folder, not a file",
                              "huge: too large: a record may be 4 MiB at most"}));
    }

    void outputThatCannotBeWrittenIsAFailure()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no device that is always full");
        const Run played = run("autoplay golf --deals 1-999999999", {}, "/dev/full");
        QCOMPARE(played.status, 1);
        QCOMPARE(played.complaints, {"cannot write the output: No space left on device"});
    }

    void badUsageIsOneLineAndStatusTwo_data()
    {
        QTest::addColumn<QString>("mention");
        const std::pair<const char*, const char*> cases[] = {
            {"", "name a command"},
            {"shuffle", "“shuffle”"},
            {"--loud", "loud"},
            {"deal golf", "deal golf 1"},
            {"daily", "daily 2027-01-31"},
            {"daily 2027-02-29", "“2027-02-29”"},
            {"deal golf 0", "“0”"},
            {"deal golf 1000000000", "“1000000000”"},
            {"deal golf ms40000", "PySolFC"},
            {"deal chess 1", "“chess”"},
            {"deal jacks 1", "no board"},
            {"replay", "one or more files"},
            {"replay - --partners", "--partners"},
            {"hint", "one file"},
            {"solve", "--deals or files"},
            {"solve - --deals 1", "--deals or files"},
            {"solve --deals 1 --rules block", "“block”"},
            {"hint - --deals 1", "--deals"},
            {"autoplay golf", "--deals"},
            {"autoplay golf --deals 1-", "“1-”"},
            {"autoplay golf --deals 5-2", "backwards"},
            {"autoplay golf --deals 1 --rules block", "“block”"},
            {"autoplay golf --deals 1 --players human", "“human”"},
            {"autoplay golf --deals 1 --house hand=5", "no house rules"},
            {"autoplay golf --deals 1 --course moon", "“moon”; choose from meadow, seaside"},
            {"autoplay golf --deals 1 --course meadow --rules strict", "its own rules"},
            {"autoplay jacks --deals 1 --course meadow", "no courses"},
            {"courses golf", "nothing after it"},
            {"autoplay dominoes --deals 1 --house capicua", "capicua=25"},
            {"autoplay dominoes --deals 1 --house hand=5,hand=6", "twice"},
            {"autoplay dominoes --deals 1 --house tie=me", "nobody, leader, blocker"},
            {"autoplay dominoes --deals 1 --rules block --house draw=one", "nobody draws"},
            {"autoplay dominoes --deals 1 --rules latin --players club,club", "four seats"},
            {"autoplay golf --deals 1 --players random,random", "one player"},
            {"autoplay jacks --deals 1 --partners", "one player"},
            {"autoplay dominoes --deals 1 --players random", "two to four"},
            {"autoplay dominoes --deals 1 --players random,random --partners", "four seats"}};
        for (const auto& [arguments, mention] : cases)
            QTest::newRow(arguments) << mention;
    }

    void badUsageIsOneLineAndStatusTwo()
    {
        QFETCH(QString, mention);
        const Run refused = run(QTest::currentDataTag());
        QCOMPARE(refused.status, 2);
        QCOMPARE(refused.output, "");
        QCOMPARE(refused.complaints.size(), 1);
        QVERIFY2(refused.complaints[0].contains(mention), qPrintable(refused.complaints[0]));
    }

    void eachCourseThatIsListedCanBePlayed()
    {
        const QList<QJsonObject> courses = run("courses").objects();
        QVERIFY(courses.size() >= 6);
        for (const QJsonObject& course : courses) {
            const Run played =
                run("autoplay golf --deals 1-3 --course " + course["course"].toString());
            QCOMPARE(played.objects().size(), 3);
            QList<QJsonObject> results;
            for (const QJsonObject& record : played.objects()) {
                const QJsonObject result = record["result"].toObject();
                QJsonValue earned = QJsonValue::Null;
                for (const char* medal : {"bronze", "silver", "gold"}) {
                    if (result["total"].toInt() <= course[medal].toInt())
                        earned = medal;
                }
                QCOMPARE(result["medal"], earned);
                QCOMPARE(result["par"], course["par"]);
                QCOMPARE(record["version"].toInt(), 2);
                results << result;
            }
            QCOMPARE(run("replay -", played.output).objects(), results);
        }
    }

    void helpAndVersion()
    {
        const Run help = run("--help");
        QCOMPARE(help.status, 0);
        QStringList words = {"deal",    "replay",    "autoplay",  "--deals",
                             "--rules", "--players", "--partners"};
        for (const GameKind* kind : catalog::games())
            words << kind->id() << kind->info().ruleSets << catalog::tool(kind->id()).players();
        for (const QString& word : words)
            QVERIFY2(help.output.contains(word), qPrintable(word));
        QCOMPARE(run("replay --help").output, help.output);

        const Run version = run("--version");
        QCOMPARE(version.status, 0);
        QVERIFY(
            version.output.contains(QRegularExpression(R"(^pixel-parlour-cli \d+\.\d+\.\d+\n$)")));
    }

    void autoplayReplaysToItsOwnResult_data()
    {
        QTest::addColumn<QString>("arguments");
        const auto add = [](const QString& arguments) {
            QTest::newRow(qPrintable(arguments)) << arguments;
        };
        for (const GameKind* kind : catalog::games()) {
            const bool hasSeats = catalog::tool(kind->id()).detailsFor({}).contains("seats");
            add(kind->id());
            for (const QString& rules : kind->info().ruleSets) {
                for (const QString& player : catalog::tool(kind->id()).players()) {
                    const QString start = kind->id() + " --rules " + rules + " --players ";
                    const bool needsFour = rules == "latin" || rules == "jamaican";
                    for (const int seats : !hasSeats   ? QList{1}
                                           : needsFour ? QList{4}
                                                       : QList{2, 3, 4})
                        add(start + QStringList(seats, player).join(','));
                    if (hasSeats && !needsFour)
                        add(start + QStringList(4, player).join(',') + " --partners");
                }
            }
        }
    }

    void autoplayReplaysToItsOwnResult()
    {
        QFETCH(QString, arguments);
        const int first = arguments.contains("caddie") ? 12 : 3; // it thinks
        const Run played = run(QString("autoplay --deals %1-12 ").arg(first) + arguments);
        QCOMPARE(played.status, 0);
        QCOMPARE(played.complaints, QStringList());
        QList<QJsonObject> results;
        for (const QJsonObject& record : played.objects()) {
            QCOMPARE(record["deal"].toInt(), first + results.size());
            results.append(record["result"].toObject());
            QVERIFY(results.last()["over"].toBool());
        }
        QCOMPARE(results.size(), 13 - first);
        QCOMPARE(run("replay -", played.output).objects(), results);
        QCOMPARE(run("autoplay --deals 12 " + arguments).objects(), {played.objects().last()});
    }

    void aHintIsALegalMove()
    {
        for (const QString& text : {DealOne, GolfText, DominoesText}) {
            const QJsonObject result = run("replay -", text).objects().value(0);
            QStringList calls = {"hint -"};
            for (const QString& player : catalog::tool(result["game"].toString()).players())
                calls.append("hint - --player " + player);
            for (const QString& call : calls) {
                const Run hinted = run(call, text);
                QCOMPARE(hinted.status, 0);
                QCOMPARE(hinted.objects().size(), 1);
                QVERIFY(result["legal"].toArray().contains(hinted.objects()[0].value("move")));
            }
        }
    }

    void aHintNeedsAGameInPlayAndOneOfItsPlayers()
    {
        const Run finished = run("hint -", run("autoplay golf --deals 1").output);
        QCOMPARE(finished.status, 1);
        QVERIFY(finished.complaints.value(0).contains("the game is over"));
        const Run stranger = run("hint - --player heaviest", GolfText);
        QCOMPARE(stranger.status, 2);
        QVERIFY(stranger.complaints.value(0).contains("golf has no player “heaviest”"));
    }

    void solvedLinesReplayToTheirScores()
    {
        const QList<QJsonObject> verdicts = run("solve --rules strict --deals 1-60").objects();
        const QList<QJsonObject> best = run("solve --rules strict --deals 1-60 --best").objects();
        QCOMPARE(verdicts.size(), 60);
        QCOMPARE(best.size(), 60);
        QString records;
        for (int index = 0; index < best.size(); ++index) {
            const bool isWinnable = best[index]["score"].toInt() <= 0;
            QCOMPARE(best[index]["deal"].toInt(), index + 1);
            QCOMPARE(verdicts[index]["winnable"].toBool(), isWinnable);
            QCOMPARE(verdicts[index].contains("moves"), isWinnable);
            const QJsonObject record =
                merged(merged(json(GolfText), best[index]), {{"rules", "strict"}});
            records += QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n';
        }
        const QList<QJsonObject> results = run("replay -", records).objects();
        QCOMPARE(results.size(), 60);
        for (int index = 0; index < best.size(); ++index)
            QCOMPARE(results[index]["score"], best[index]["score"]);
    }

    void solveTakesBoardsAndPositions()
    {
        save("board", DealOne);
        save("tiles", DominoesText);
        save("begun", GolfText);
        const Run solved = run("solve --best board tiles begun");
        QCOMPARE(solved.status, 1);
        QCOMPARE(solved.complaints, {"tiles: dominoes has no solver"});
        QCOMPARE(solved.objects().size(), 2);
        QCOMPARE(solved.objects()[0]["file"].toString(), "board");
        QCOMPARE(solved.objects()[0]["score"].toInt(), -3);
        QJsonObject record = json(GolfText);
        record["moves"] =
            QJsonArray::fromVariantList(record["moves"].toArray().toVariantList() +
                                        solved.objects()[1]["moves"].toArray().toVariantList());
        QVERIFY(
            run("replay -", QJsonDocument(record).toJson()).objects().value(0)["over"].toBool());
        QCOMPARE(run("solve --best --rules strict board").objects().value(0)["score"].toInt(), 6);
    }

    void houseRulesGoIntoTheRecord()
    {
        const Run played = run("autoplay dominoes --deals 1 --rules draw --house Hand=9,draw=one");
        const QJsonObject record = played.objects().value(0);
        QCOMPARE(record["version"].toInt(), 2);
        QCOMPARE(record["house"].toObject(), (QJsonObject{{"hand", 9}, {"draw", "one"}}));
        QCOMPARE(record["hands"][0].toArray().size(), 9);
        QCOMPARE(run("replay -", QJsonDocument(record).toJson()).objects().value(0),
                 record["result"].toObject());
    }

    void handsDoNotDependOnWhoPlays()
    {
        for (const QString& rules : catalog::require("dominoes").info().ruleSets) {
            const bool needsFour = rules == "latin" || rules == "jamaican";
            const QString start = "autoplay dominoes --deals 1-20 --rules " + rules +
                                  (needsFour ? " --players random," : " --players ");
            const QList<QJsonObject> one = run(start + "random,random,heaviest").objects();
            const QList<QJsonObject> other = run(start + "heaviest,heaviest,random").objects();
            QCOMPARE(one.size(), 20);
            QCOMPARE(other.size(), 20);
            int playedDifferently = 0;
            for (int index = 0; index < one.size(); ++index) {
                QCOMPARE(one[index]["hands"].toArray().size(), needsFour ? 4 : 3);
                QCOMPARE(one[index]["boneyard"].toArray().size(),
                         needsFour                                ? 0
                         : rules == "classic" || rules == "block" ? 7
                                                                  : 13);
                QCOMPARE(one[index]["hands"], other[index]["hands"]);
                QCOMPARE(one[index]["boneyard"], other[index]["boneyard"]);
                playedDifferently += one[index]["moves"] != other[index]["moves"] ? 1 : 0;
            }
            QVERIFY(playedDifferently > 0);
        }
    }
};

QTEST_GUILESS_MAIN(ToolTest)
#include "tool_test.moc"
