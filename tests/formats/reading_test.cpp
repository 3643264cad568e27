// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "tests/formats/samples.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

using namespace parlour;
using namespace parlour::test;

class ReadingTest : public QObject
{
    Q_OBJECT

    /// The record as the game would save it, or the reason for refusing it.
    static QString read(const QByteArray& bytes)
    {
        try {
            return load::fromBytes(bytes)->record().toFile();
        } catch (const BadRecord& fault) {
            return fault.reason;
        }
    }

    static QString read(const QString& text) { return read(text.toUtf8()); }

    static QByteArray encoded(const QString& text, QStringConverter::Encoding encoding)
    {
        return QStringEncoder(encoding)(text);
    }

    static QString indented(const QString& record)
    {
        return QJsonDocument::fromJson(record.toUtf8()).toJson();
    }

    static void addSamples()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("golf") << Golf;
        QTest::newRow("dominoes") << Dominoes;
        QTest::newRow("dominoes, indented") << indented(Dominoes);
        QTest::newRow("jacks") << Jacks;
    }

    static void addRefusal(const char* name, const QString& text, const QString& reason)
    {
        QTest::newRow(name) << text << reason;
    }

    static void checkRefusal()
    {
        QFETCH(QString, text);
        QFETCH(QString, reason);
        QCOMPARE(read(text), reason);
    }

private slots:
    void howAFileWasSavedMakesNoDifference_data()
    {
        addSamples();
        QTest::newRow("board") << DealOne;
        QTest::newRow("board with symbols") << edited(DealOne, "H", "♥");
    }

    void howAFileWasSavedMakesNoDifference()
    {
        QFETCH(QString, text);
        const QString clean = read(text);
        QVERIFY2(clean.startsWith('{'), qPrintable(clean));
        const QString marked = QChar(QChar::ByteOrderMark) + text;
        QCOMPARE(read("\xEF\xBB\xBF" + text.toUtf8()), clean);
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QCOMPARE(read(encoded(marked, encoding)), clean);
            QCOMPARE(read(encoded(text, encoding)), clean);
        }
        QCOMPARE(read(encoded(marked, QStringConverter::Utf32LE)), clean);
        for (const char* lineEnd : {"\r\n", "\r", "\n\n", " \t\r\n \r\n"})
            QCOMPARE(read(lineEnd + edited(text, "\n", lineEnd)), clean);
        QCOMPARE(read(text.trimmed()), clean);
    }

    void windows1252IsRead()
    {
        QCOMPARE(read(Dominoes.toUtf8().replace("ë", "\xEB").replace("’", "\x92")), read(Dominoes));
    }

    void aCharacterMaySpanTwoReads()
    {
        const QString text = edited(Dominoes, "Zoë", "🙂");
        const QString padding(32 * 1024 - 1 - text.indexOf("🙂"), ' ');
        QCOMPARE(read(encoded(padding + text, QStringConverter::Utf16LE)), read(text));
    }

    void howItWasTypedMakesNoDifference_data()
    {
        QTest::addColumn<QString>("clean");
        QTest::addColumn<QString>("typed");
        const auto board = [](const char* name, const QString& typed) {
            QTest::newRow(name) << DealOne << typed;
        };
        board("title", "My best deal, 3 May\n\n" + DealOne);
        board("title with a card", "The 4H trap\n" + DealOne);
        board("title with a label", "Stock runs out early\n" + DealOne);
        board("title in brackets", "[Deal 1]\n" + DealOne);
        board("comment", DealOne + "# hard\n");
        board("code fence", "```text\n" + DealOne + "```\n");
        board("tabs", edited(DealOne, " ", "\t"));
        board("commas", edited(DealOne, " ", ","));
        board("spreadsheet", edited(edited(DealOne, " ", "\";\""), "\n", "\";;\n\""));
        board("no-break spaces", edited(DealOne, " ", "\u00A0"));
        board("line separators", edited(DealOne, "\n", "\u2028"));
        board("lower case", DealOne.toLower());
        board("10", QString(DealOne).replace(QRegularExpression("T([CDHS])"), "10\\1"));
        board("symbols",
              edited(edited(edited(edited(DealOne, "C", "♣"), "D", "♦"), "H", "♥"), "S", "♠"));
        board("hollow and emoji", edited(edited(DealOne, "D", "♢"), "H", "♥\uFE0F"));
        board("other labels", edited(edited(DealOne, "Talon:", "Stock"), "Foundations", "Pile"));
        board("in a record",
              recordWith("\"game\": \"golf\", \"board\": \"" + edited(DealOne, "\n", "\\n") + '"'));
        board("as a list", recordWith("\"game\": \"golf\", \"board\": [\"" +
                                      edited(DealOne, "\n", R"(", ")") + "\"]"));

        const auto record = [](const char* name, const QString& clean, const char* from,
                               const char* to) {
            QTest::newRow(name) << clean << edited(clean, from, to);
        };
        record("numbers for moves", Golf, R"("0", "4")", "0, 4.0");
        record("text for numbers", Golf, ": 1,", R"(: " 1",)");
        record("capitals", Golf, "golf", " Golf");
        record("unknown and null fields", Golf, "}", R"(, "note": [{}], "rules": null})");
        record("tile turned round", Dominoes, "5-6", "6-5");
        record("other joints", Dominoes, "1-5", "1 | 5");
        record("case and spaces", Dominoes, " A down", "  a DOWN ");
        record("number for a switch", Dominoes, "false", "0");
        record("lower-case compass", Jacks, "0 E", "0 e");
        record("number for a name", edited(Dominoes, "Zoë O’Hara", "7"), R"("7")", "7");
        const QString marked =
            edited(Golf, "}", R"(, "id": "12", "helped": true, "practice": true})");
        record("number for an id", marked, R"("12")", "12");
        record("text for a mark", marked, "true", R"("True")");
    }

    void howItWasTypedMakesNoDifference()
    {
        QFETCH(QString, clean);
        QFETCH(QString, typed);
        QVERIFY2(read(clean).startsWith('{'), qPrintable(read(clean)));
        QCOMPARE(read(typed), read(clean));
    }

    void aBadRecordIsRefusedWithPlaceAndCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        addRefusal("empty", " \n", "there is nothing in it");
        addRefusal("prose", "Dear Sir,\n", "this is neither a record nor a board");
        addRefusal("list", "[{}]", "a record starts with {, not with “[{}]”");
        addRefusal("damaged", "{\r\n\"é\" 1}",
                   "line 2, column 5: damaged JSON (missing name separator)");
        addRefusal("rubbish after", "{\n}\n x",
                   "line 3, column 2: there is more after the record's end");
        addRefusal("two", Golf + Golf,
                   "there is more after the first record; a game is one record");
        addRefusal("no format", "{}", "“format” is missing");
        addRefusal("other format", edited(Golf, "pixel-parlour", "pysol"),
                   "the format is “pysol”, not “pixel-parlour”");
        addRefusal("too new", R"({"format": "pixel-parlour", "version": 2, "game": "chess"})",
                   "version 2 is too new; this program reads up to version 1");
        addRefusal("version 0", edited(Golf, "n\": 1", "n\": 0"), "“0” is not a version");
        addRefusal("game", edited(Golf, "golf", "chess"),
                   "there is no game “chess”; choose from golf, dominoes, jacks");
        addRefusal("deal", edited(Golf, "l\": 1", "l\": 1.5"),
                   "a deal is a whole number from 1 to 999999999, not “1.5”");
        addRefusal("no deal", recordWith(R"("game": "golf")"),
                   "the record needs “deal” or “board”");
        addRefusal("moves", recordWith(R"("game": "golf", "moves": "040")"),
                   "“moves” must be a list");
        addRefusal("null move", edited(Golf, R"("4")", "null"),
                   "item 2 of “moves” must be text or a number");
        addRefusal("no such move", edited(Golf, "4", "8"),
                   "move 2: “8” is not a move in this game");
        addRefusal("illegal card", edited(Golf, "4", "1"),
                   "move 2: The four of hearts is not one rank from the eight of hearts");
        addRefusal("illegal redo", edited(Golf, "}", R"(, "undone": ["0", "9"]})"),
                   "move 5: “9” is not a move in this game");
        addRefusal("illegal tile", edited(Dominoes, "1-5 A down", "3-4 A"),
                   "move 3: 3-4 does not fit end A");
        addRefusal("illegal step", edited(Jacks, "10 W", "9 W"),
                   "move 4: Tick 9 is too soon after the last move");
        addRefusal("doubled tile", edited(Dominoes, "0-0", "1-0"), "hand 2: 0-1 is dealt twice");
        addRefusal("no such tile", edited(Dominoes, "0-0", "0-7"), "hand 2: “0-7” is not a tile");
        addRefusal("short hand", edited(Dominoes, R"("0-1", )", ""),
                   "hand 1: it should have 7 tiles, not 6");
        addRefusal("player", edited(Dominoes, "random", "oracle"),
                   "seat 2: there is no player “oracle”");
        addRefusal("partners", edited(Dominoes, "false", "true"),
                   "partners need four seats, not 2");
    }

    void aBadRecordIsRefusedWithPlaceAndCause() { checkRefusal(); }

    void aBadBoardNamesTheCardOrLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        addRefusal("missing", edited(DealOne, " KD", ""), "the board lacks KD");
        addRefusal("doubled", edited(DealOne, "4S", "4S KD"), "line 9: KD is already on line 4");
        addRefusal("mistyped", "Title\n" + edited(DealOne, "4S", "4H"),
                   "line 10: 4H is already on line 4; the board lacks 4S");
        addRefusal("no card", edited(DealOne, "2C", "1C"), "line 1: “1C” is not a card");
        addRefusal("uneven", edited(DealOne, " 4H\n", "\n4H "),
                   "line 3: it should have 5 card(s), not 4");
        addRefusal("no label", edited(DealOne, "Talon:", ""),
                   "a board needs one “Talon:” line and one “Foundations:” line");
        addRefusal("long", DealOne + QString(70'000, '\n'),
                   "too long: a board may have 65536 characters at most");
    }

    void aBadBoardNamesTheCardOrLine() { checkRefusal(); }

    void aRecordCutAnywhereIsSaidToBeCutShort_data() { addSamples(); }

    void aRecordCutAnywhereIsSaidToBeCutShort()
    {
        QFETCH(QString, text);
        const QByteArray whole = text.toUtf8().trimmed();
        for (qsizetype size = 1; size < whole.size(); ++size) {
            const QString reason = read(whole.left(size));
            QVERIFY2(reason.endsWith(": the record is cut short"),
                     qPrintable(whole.left(size) + " gives " + reason));
        }
    }

    void aBoardCutAnywhereIsRefused()
    {
        for (qsizetype size = 0; size < DealOne.trimmed().size(); ++size)
            QVERIFY(!read(DealOne.left(size)).startsWith('{'));
    }

    void theLimitIsFourMebibytes()
    {
        const QString largest = Golf.leftJustified(Record::LargestSize);
        QCOMPARE(read(largest), read(Golf));
        QCOMPARE(read(largest + ' '), "too large: a record may be 4 MiB at most");
    }

    void aHugeFileIsNotReadToItsEnd()
    {
        QByteArray bytes(5 * Record::LargestSize, '{');
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        RecordReader reader(buffer);
        QVERIFY_THROWS_EXCEPTION(BadRecord, reader.next());
        QVERIFY(reader.atEnd());
        QVERIFY(buffer.pos() < 3 * Record::LargestSize);
    }

    void theLimitIsForEachLineOfALongFile()
    {
        QByteArray bytes = (Golf.trimmed().leftJustified(100'000) + "\r\n").toUtf8().repeated(150);
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        int count = 0;
        for (RecordReader reader(buffer); !reader.atEnd();) {
            QVERIFY(std::holds_alternative<QJsonObject>(reader.next()));
            QCOMPARE(reader.line(), ++count);
        }
        QCOMPARE(count, 150);
    }

    void whatIsReadCanBeSavedAndReadAgain()
    {
        const QByteArray longName(Record::LargestSize * 3 / 4, '\xE9'); // twice this in UTF-8
        for (const QByteArray& name : {longName, QByteArray("\\ufeff\\ufeffAl")}) {
            const QString saved = read(Dominoes.toUtf8().replace("Zoë", name));
            QVERIFY(saved.startsWith('{'));
            QCOMPARE(read(saved), saved);
        }
        const QString saved = read(edited(Golf, "}", ", \"player\": \"\\ufeffrandom\"}"));
        QCOMPARE(read(saved), saved);
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "reading_test.moc"
