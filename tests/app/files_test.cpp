// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "app/window/notice_bar.h"
#include "tests/formats/samples.h"
#include "tests/support/golf_lines.h"

#include <QClipboard>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>

using namespace parlour;
using test::Parlour;

/// Games in and out of the window.
class FilesTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileWith(const QByteArray& bytes) const
    {
        QString path = m_folder.filePath("<b>game.parlour");
        writeFile(path, bytes);
        return path;
    }

    static QByteArray golf(const char* moves)
    {
        return R"({"format": "pixel-parlour", "version": 1, "game": "golf", "deal": 1, "moves": [)" +
               QByteArray(moves) + "]}";
    }

    static void paste(const Parlour& parlour, const QString& text)
    {
        QGuiApplication::clipboard()->setText(text);
        parlour.choose("Paste a Challenge, Game or Deal Number");
    }

    static QLineEdit* askForDeal(const Parlour& parlour)
    {
        parlour.choose("Choose a Deal…");
        return parlour.field();
    }

private slots:
    void aSavedFileOpensAsTheSameGame()
    {
        Parlour saver;
        saver.start("golf", 1);
        saver.type("002u");
        const QString path = m_folder.filePath("saved.parlour");
        saver.window.files().save(saver.session().recordToSave(), path);
        saver.settle();
        QVERIFY(saver.shows("Saved"));

        const Parlour opener({.file = path});
        QCOMPARE(opener.game().record(), saver.game().record());
        QVERIFY(opener.game().canRedo());
    }

    void aSaveThatFailsSaysWhy()
    {
        Parlour parlour({.game = "golf"});
        const QString path = fileWith("in the way") + "/saved.parlour";
        parlour.window.files().save(parlour.session().recordToSave(), path);
        parlour.settle();
        QVERIFY(parlour.shows("cannot be saved there"));
    }

    void openingAsksBeforeReplacingAGameInProgress()
    {
        Parlour parlour;
        parlour.start("golf", 9);
        parlour.type("0");
        const Record before = parlour.game().record();
        parlour.window.files().open(fileWith(golf("0, 0")));
        parlour.answer("No");
        QCOMPARE(parlour.game().record(), before);
        parlour.window.files().open(fileWith(golf("0, 0")));
        QVERIFY(parlour.shows(GameScreen::costOfLeaving(parlour.game())));
        parlour.type("y");
        QCOMPARE(parlour.game().position(), 2);
    }

    void aBadFileIsRefusedAndChangesNothing()
    {
        Parlour parlour;
        parlour.start("golf", 9);
        parlour.type("0");
        const Record before = parlour.game().record();
        const QString path = fileWith(golf("0, 1"));
        parlour.window.files().open(path);
        QVERIFY2(parlour.readable().contains(path + ": move 2: The four of hearts"),
                 qPrintable(parlour.readable()));
        QCOMPARE(parlour.misfits(), QStringList());
        QCOMPARE(parlour.game().record(), before);
    }

    void aGameWithNoDealNumberRestarts()
    {
        const Parlour parlour(
            {.file = fileWith(R"({"format": "pixel-parlour", "version": 1, "game": "jacks",
            "moves": ["throw 1,1 2,2 3,3 4,4 5,5 6,6 7,7 ball 14,7 step 10 flight 200"]})")});
        parlour.choose("Restart This Deal");
        parlour.type("y");
        QCOMPARE(parlour.game().position(), 0);
    }

    void aDroppedFileOpens()
    {
        Parlour parlour;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(fileWith(golf("0")))});
        // Sent to the native window, so that the table is seen to let it through.
        const QPoint middle = parlour.window.rect().center();
        QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(parlour.window.windowHandle(), &enter);
        QVERIFY(enter.isAccepted());
        QCoreApplication::sendEvent(parlour.window.windowHandle(), &drop);
        QTRY_VERIFY(parlour.gameOnScreen());
        QCOMPARE(parlour.game().record().moves, QStringList{"0"});
    }

    void aBoardIsCopiedAndPasted()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        const QMap<QString, QRect> dealt = parlour.stage().pieces();
        parlour.choose("Copy Board (Peeks at the Stock)");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("Talon: 8H 2C"));
        QVERIFY(parlour.game().header().helped);
        parlour.start("golf", 2);
        parlour.choose("Paste a Challenge, Game or Deal Number");
        QTRY_COMPARE(parlour.stage().pieces(), dealt);
    }

    void aRecordIsPastedWithTheWordsAroundIt()
    {
        const Parlour parlour;
        paste(parlour, "Al wrote:\n> Try this: " + test::GolfText + "Good luck!");
        QTRY_VERIFY(parlour.gameOnScreen());
        QCOMPARE(parlour.game().record().moves, QStringList({"0", "4", "0"}));
    }

    void aFileThatIsNotUtf8OpensWithANotice()
    {
        Parlour parlour({.file = fileWith(test::DominoesText.toUtf8())});
        const auto* bar = parlour.window.findChild<NoticeBar*>();
        QCOMPARE(bar->notices(), QStringList());

        const Parlour other(
            {.file = fileWith(test::DominoesText.toUtf8().replace("Zoë", "\xC7\xEE\xFF"))});
        QCOMPARE(other.game().position(), 3);
        const QStringList notices = other.window.findChild<NoticeBar*>()->notices();
        QCOMPARE(notices.size(), 1);
        QVERIFY(notices[0].contains("game.parlour: The file is not UTF-8"));
    }

    void aDealsNumberIsPasted()
    {
        Parlour parlour;
        paste(parlour, "617\n");
        QTRY_VERIFY(parlour.shows("Deal 617"));
        QCOMPARE(parlour.game().header().game, "golf");
        for (const char* game : {"dominoes", "jacks"}) {
            parlour.start(game, 1);
            paste(parlour, "#617");
            QTRY_COMPARE(parlour.game().header().deal, DealNumber::from(617));
            QCOMPARE(parlour.game().header().game, game);
        }
        paste(parlour, " \n");
        QVERIFY(parlour.shows("There is nothing to paste"));
        parlour.press(Qt::Key_Return);
        paste(parlour, "ms40000");
        QTRY_VERIFY(parlour.shows("are not ours"));
        QCOMPARE(parlour.game().header().deal, DealNumber::from(617));
    }

    void aDealIsChosenByNumber()
    {
        for (const char* typed : {"617", "#617", "Deal 617"}) {
            const Parlour parlour({.game = "golf"});
            QLineEdit* number = askForDeal(parlour);
            QTest::keyClicks(number, typed);
            QTest::keyClick(number, Qt::Key_Return);
            QVERIFY2(parlour.shows("Deal 617"), typed);
        }
    }

    void aDealsNumberIsPastedIntoItsField()
    {
        const Parlour parlour({.game = "golf"});
        QGuiApplication::clipboard()->setText("#617");
        QLineEdit* number = askForDeal(parlour);
        QTest::keyClick(number, Qt::Key_V, Qt::ControlModifier);
        QTest::keyClick(number, Qt::Key_Return);
        QVERIFY(parlour.shows("Deal 617"));
        QCOMPARE(parlour.window.focusWidget(), &parlour.window.view());
    }

    void theArrowsStepThroughTheDeals()
    {
        const Parlour parlour({.game = "golf", .deal = DealNumber()});
        QLineEdit* number = askForDeal(parlour);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return})
            QTest::keyClick(number, key);
        QCOMPARE(parlour.game().header().deal, DealNumber::from(3));
    }

    void aNumberThatIsNotOursIsRefusedInWords()
    {
        const Parlour parlour({.game = "golf", .deal = DealNumber()});
        QLineEdit* number = askForDeal(parlour);
        for (const QString& typed : QStringList{"12345678901234567890", "ms40000"}) {
            QTest::keyClicks(number, typed);
            QTest::keyClick(number, Qt::Key_Return);
            QVERIFY(parlour.shows(typed));
            QVERIFY(parlour.shows("from 32000 on PySolFC's numbers are not ours"));
            QCOMPARE(parlour.field(), number);
            QCOMPARE(parlour.game().header().deal, DealNumber());
        }
    }

    void aBoardInMidGameIsPlayedHintedAtAndReviewed()
    {
        Parlour parlour({.file = fileWith(test::LateGame.toUtf8())});
        QVERIFY(parlour.shows("This game starts with 40 cards already played."));
        QVERIFY(parlour.spoken.join(u' ').contains("40 cards already played"));
        QCOMPARE(parlour.misfits(), QStringList());
        QCOMPARE(parlour.stage().pieces().size(), 6);
        QVERIFY(parlour.game().header().helped);

        parlour.type("4");
        QVERIFY(parlour.shows("Column 4 is empty"));
        parlour.type("h");
        parlour.clock.run(std::chrono::seconds(1));
        QVERIFY(parlour.shows("Chance to win"));
        parlour.type("h");
        QCOMPARE(parlour.game().position(), 1);
        QVERIFY(parlour.shows("40 cards already played"));
        test::playGolfPerfectly(parlour);
        QVERIFY(parlour.shows("You won!"));
        QVERIFY(parlour.offers("coach"));
        parlour.type("c");
        parlour.clock.run(std::chrono::seconds(1));
        QVERIFY(parlour.shows("Accuracy"));
        QCOMPARE(parlour.misfits(), QStringList());
    }

    void aBoardInMidGameComesBackAfterARestart()
    {
        const QTemporaryDir home;
        Record record;
        {
            const Parlour parlour({.file = fileWith(test::LateGame.toUtf8())}, home.path());
            parlour.type("10");
            record = parlour.game().record();
        }
        QCOMPARE(record.moves.size(), 2);
        QCOMPARE(Parlour({.game = "golf"}, home.path()).game().record(), record);
    }

    void aBoardWithNoMoveLeftShowsItsResult()
    {
        for (const auto& [column, result] :
             {std::pair("KH", "1 card left"), std::pair(":", "Cleared!")}) {
            Parlour parlour(
                {.file = fileWith("Foundations: 2D\n:\n:\n:\n:\n:\n:\n" + QByteArray(column))});
            QVERIFY2(parlour.shows(result), result);
            QVERIFY(!parlour.offers("coach"));
            parlour.type("cp");
            parlour.clock.run(std::chrono::seconds(5));
            QVERIFY2(parlour.shows(result), result);
        }
    }
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"
