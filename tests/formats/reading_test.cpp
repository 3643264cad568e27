// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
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
        QTest::newRow("golf") << GolfText;
        QTest::newRow("dominoes") << DominoesText;
        QTest::newRow("dominoes, indented") << indented(DominoesText);
        QTest::newRow("jacks") << JacksText;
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
            // Without a mark, only what is ASCII is read.
            const QString ascii = QString(text).replace("ë O’", "e O'").replace("♥", "H");
            QCOMPARE(read(encoded(ascii, encoding)), read(ascii));
        }
        QCOMPARE(read(encoded(marked, QStringConverter::Utf32LE)), clean);
        for (const char* lineEnd : {"\r\n", "\r", "\n\n", " \t\r\n \r\n"})
            QCOMPARE(read(lineEnd + edited(text, "\n", lineEnd)), clean);
        QCOMPARE(read(text.trimmed()), clean);
    }

    void aNameThatIsNotUtf8GetsAMessageAndNoGuess_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("name");
        const QByteArray zoe = edited(DominoesText, " O’Hara", "").toUtf8();
        QTest::newRow("Windows-1252") << QByteArray(zoe).replace("ë", "\xEB") << "Zo\uFFFD";
        QTest::newRow("Windows-1251")
            << QByteArray(zoe).replace("Zoë", "\xC7\xEE\xFF") << "\uFFFD\uFFFD\uFFFD";
        QTest::newRow("unmarked UTF-16") << encoded(zoe, QStringConverter::Utf16LE) << "Zo\uFFFD";
        QTest::newRow("a stray byte elsewhere")
            << QByteArray(zoe).replace("\"game\"", "\"note\": \"\xFF\", \"game\"") << "Zoë";
    }

    void aNameThatIsNotUtf8GetsAMessageAndNoGuess()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, name);
        const load::Opened opened = load::openBytes(bytes);
        QCOMPARE(opened.game->record().toFile(), read(edited(DominoesText, "Zoë O’Hara", name)));
        QCOMPARE(opened.warning, "The file is not UTF-8, so a name in it may be wrong. Save it as "
                                 "UTF-8 and open it again.");
        QCOMPARE(load::openBytes(opened.game->record().toFile()).warning, QString());
    }

    void aRefusalNamesUnmarkedUtf16()
    {
        const QString advice = "if the file is UTF-16, save it as UTF-8 and open it again";
        // The low byte of this Cyrillic letter is a quotation mark.
        for (const QString& text : {edited(DominoesText, "Zoë", "Том"), edited(DealOne, "H", "♥")})
            QCOMPARE(read(encoded(text, QStringConverter::Utf16LE)).right(advice.size()), advice);
        QVERIFY(!read(DominoesText.left(40)).contains("UTF"));
    }

    void aStrayByteOutsideTheRecordIsOfNoAccount()
    {
        const load::Opened opened = load::openBytes("Voil\xE0:\n" + DominoesText.toUtf8() + "\xFF");
        QCOMPARE(opened.game->record().toFile(), read(DominoesText));
        QCOMPARE(opened.warning, QString());
        QCOMPARE(read(DealOne.toUtf8().replace(' ', '\xA0')), read(DealOne));
    }

    void whatStandsAroundItMakesNoDifference_data() { howAFileWasSavedMakesNoDifference_data(); }

    void whatStandsAroundItMakesNoDifference()
    {
        QFETCH(QString, text);
        const QString bare = text.trimmed();
        const QString curly = QString(text).replace(QRegularExpression("\"([^\"]*)\""), "“\\1”");
        const QString quoted = "> > " + edited(text, "\n", "\n> > ");
        for (const QString& pasted : QStringList{
                 "Try this one: " + text, text + "Good luck!", "```json\n" + text + "```\n",
                 '`' + bare + '`', '"' + bare + '"', "\u200B" + bare + "\u200E", curly,
                 QString(curly).replace("“", "„").replace("”", "“"),
                 QString(text).replace(": ", ":\u00A0").replace(", ", ",\u202F"),
                 "On 3 May, \"Al\" <al@example.invalid> wrote:\n" + quoted + "\n-- \nAl :-}",
                 "[12:01] Al: dear {name}, I was stuck at the 4H\n\n" + text + "\nAs ever, Al"})
            QCOMPARE(read(pasted), read(text));
    }

    void aRecordMayBeWrappedAtAnySpace()
    {
        const QString board =
            recordWith("\"game\": \"golf\", \"board\": \"" + edited(LateGame, "\n", "\\n") + '"');
        for (const QString& text :
             {GolfText, edited(DominoesText, " O’Hara", ""), JacksText, board}) {
            for (const char* wrap : {"\n", " \r\n", "\n> "})
                QCOMPARE(read(edited(text, " ", wrap)), read(text));
        }
    }

    void aNameKeepsWhatIsTidiedAroundIt()
    {
        const QString name = "> “Al”,\u00A0{👩\u200D🌾} „x“: }";
        const QString saved = read("> " + edited(DominoesText, "Zoë O’Hara", name));
        QVERIFY2(saved.contains('"' + name + '"'), qPrintable(saved));
    }

    void aCharacterMaySpanTwoReads()
    {
        const QString text = edited(DominoesText, "Zoë", "🙂");
        const QString padding(32 * 1024 - 2 - text.indexOf("🙂"), ' ');
        QCOMPARE(
            read(encoded(QChar(QChar::ByteOrderMark) + padding + text, QStringConverter::Utf16LE)),
            read(text));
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
        board("on the lines of a record",
              recordWith("\"game\": \"golf\", \"board\": \"" + DealOne + '"'));
        board("as a list", recordWith("\"game\": \"golf\", \"board\": [\"" +
                                      edited(DealOne, "\n", R"(", ")") + "\"]"));

        const auto record = [](const char* name, const QString& clean, const char* from,
                               const char* to) {
            QTest::newRow(name) << clean << edited(clean, from, to);
        };
        record("numbers for moves", GolfText, R"("0", "4")", "0, 4.0");
        record("text for numbers", GolfText, ": 1,", R"(: " 1",)");
        record("a deal as it is shown", GolfText, R"("deal": 1)", "\"deal\": \"#1\"");
        record("capitals", GolfText, "golf", " Golf");
        record("unknown and null fields", GolfText, "}", R"(, "note": [{}], "rules": null})");
        record("tile turned round", DominoesText, "5-6", "6-5");
        record("other joints", DominoesText, "1-5", "1 | 5");
        record("brackets", DominoesText, "1-5", "[1|5]");
        record("case and spaces", DominoesText, " A down", "  a DOWN ");
        record("number for a switch", DominoesText, "false", "0");
        record("lower-case compass", JacksText, "0 E", "0 e");
        record("number for a name", edited(DominoesText, "Zoë O’Hara", "7"), R"("7")", "7");
        const QString marked =
            edited(GolfText, "}", R"(, "id": "12", "helped": true, "practice": true})");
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
        addRefusal("list", "[{}]", "this is neither a record nor a board");
        addRefusal("no start", GolfText.mid(30),
                   "line 1, column 64: the record's start is missing");
        addRefusal("damaged", "{\r\n\"é\" 1}",
                   "line 2, column 5: damaged JSON (missing name separator)");
        addRefusal("closed too early", edited(GolfText, R"(, "moves")", R"(}, "moves")"),
                   "there is more after the first record; a game is one record");
        addRefusal("damaged, after words", "Hello,\n> Try {\"deal\" 1}",
                   "line 2, column 15: damaged JSON (missing name separator)");
        addRefusal("two", GolfText + GolfText,
                   "there is more after the first record; a game is one record");
        addRefusal("no format", "{}", "“format” is missing");
        addRefusal("other format", edited(GolfText, "pixel-parlour", "pysol"),
                   "the format is “pysol”, not “pixel-parlour”");
        addRefusal("too new", R"({"format": "pixel-parlour", "version": 3, "game": "chess"})",
                   "version 3 is too new; this program reads up to version 2");
        addRefusal("version 1.5", edited(GolfText, "n\": 1", "n\": 1.5"), "“1.5” is not a version");
        addRefusal("version 0", edited(GolfText, "n\": 1", "n\": 0"), "“0” is not a version");
        addRefusal("game", edited(GolfText, "golf", "chess"),
                   "there is no game “chess”; choose from " + catalog::ids().join(", "));
        addRefusal("deal", edited(GolfText, "l\": 1", "l\": 1.5"),
                   "a deal is a whole number from 1 to 999999999, not “1.5”");
        addRefusal("no deal", recordWith(R"("game": "golf")"),
                   "the record needs “deal” or “board”");
        addRefusal("moves", recordWith(R"("game": "golf", "moves": "040")"),
                   "“moves” must be a list");
        addRefusal("null move", edited(GolfText, R"("4")", "null"),
                   "item 2 of “moves” must be text or a number");
        addRefusal("no such move", edited(GolfText, "4", "8"),
                   "move 2: “8” is not a move in this game");
        addRefusal(
            "illegal card", edited(GolfText, "4", "1"),
            "move 2: The four of hearts is not one higher or lower than the eight of hearts");
        addRefusal("illegal redo", edited(GolfText, "}", R"(, "undone": ["0", "9"]})"),
                   "move 5: “9” is not a move in this game");
        addRefusal("illegal tile", edited(DominoesText, "1-5 A down", "3-4 A"),
                   "move 3: 3-4 does not fit end A");
        addRefusal("illegal step", edited(JacksText, "10 W", "9 W"),
                   "move 4: Tick 9 is too soon after the last move");
        addRefusal("doubled tile", edited(DominoesText, "0-0", "1-0"),
                   "hand 2: 0-1 is dealt twice");
        addRefusal("no such tile", edited(DominoesText, "0-0", "0-7"),
                   "hand 2: “0-7” is not a tile");
        addRefusal("short hand", edited(DominoesText, R"("0-1", )", ""),
                   "hand 1: it should have 7 tiles, not 6");
        addRefusal("player", edited(DominoesText, "random", "oracle"),
                   "seat 2: there is no player “oracle”");
        addRefusal("partners", edited(DominoesText, "false", "true"),
                   "partners need four seats, not 2");
    }

    void aBadRecordIsRefusedWithPlaceAndCause() { checkRefusal(); }

    void aBadBoardNamesTheCardOrLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        addRefusal("doubled", edited(DealOne, "4S", "4S KD"), "line 9: KD is already on line 4");
        addRefusal("mistyped", "Title\n" + edited(DealOne, "4S", "4H"),
                   "line 10: 4H is already on line 4; the board lacks 4S");
        addRefusal("no card", edited(DealOne, "2C", "1C"), "line 1: “1C” is not a card");
        addRefusal("uneven", edited(DealOne, " 4H\n", "\n4H "),
                   "line 4: it may have 5 card(s) at most, not 6");
        addRefusal(
            "no label", edited(DealOne, "Foundations:", ""),
            "a board needs one “Foundations:” line with one card, and one “Talon:” line at most");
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

    void aDealsNumberIsReadAsPeopleWriteIt()
    {
        for (const char* text : {"617", " #617\n", "Deal 617", "Game #617", "ms617", "0617"})
            QCOMPARE(DealNumber::fromText(text), DealNumber::from(617));
        QCOMPARE(DealNumber::fromText("ms31999"), DealNumber::from(31'999));
        for (const char* text : {"", "#", "0", "-617", "6 17", "6.17", "6,170", "617th"}) {
            QVERIFY2(!DealNumber::fromText(text), text);
            QVERIFY(DealNumber::complaintAbout(text).startsWith("a deal is a whole number"));
        }
        for (const char* text : {"ms32000", "1000000000", "12345678901234567890"}) {
            QVERIFY2(!DealNumber::fromText(text), text);
            QVERIFY(DealNumber::complaintAbout(text).endsWith("PySolFC's numbers are not ours"));
        }
    }

    void theLimitIsFourMebibytes()
    {
        const QString largest = GolfText.leftJustified(Record::LargestSize);
        QCOMPARE(read(largest), read(GolfText));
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
        QByteArray bytes =
            (GolfText.trimmed().leftJustified(100'000) + "\r\n").toUtf8().repeated(150);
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
            const QString saved = read(DominoesText.toUtf8().replace("Zoë", name));
            QVERIFY(saved.startsWith('{'));
            QCOMPARE(read(saved), saved);
        }
        const QString saved = read(edited(GolfText, "}", ", \"player\": \"\\ufeffrandom\"}"));
        QCOMPARE(read(saved), saved);
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "reading_test.moc"
