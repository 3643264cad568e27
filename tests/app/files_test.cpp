// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "tests/support/parlour.h"

#include <QClipboard>
#include <QDropEvent>
#include <QMessageBox>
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

private slots:
    void aSavedFileOpensAsTheSameGame()
    {
        Parlour saver;
        saver.start("golf", 1);
        saver.type("002u");
        const QString path = m_folder.filePath("saved.parlour");
        saver.window.files().save(saver.session().recordToSave(), path);

        const Parlour opener({.file = path});
        QCOMPARE(opener.game().record(), saver.game().record());
        QVERIFY(opener.game().canRedo());
    }

    void openingAsksBeforeReplacingAGameInProgress()
    {
        Parlour parlour;
        parlour.start("golf", 9);
        parlour.type("0");
        const Record before = parlour.game().record();
        parlour.window.files().open(fileWith(golf("0, 0")));
        parlour.answer("Cancel");
        QCOMPARE(parlour.game().record(), before);
        parlour.window.files().open(fileWith(golf("0, 0")));
        parlour.answer("Replace");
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
        const auto* box = parlour.window.findChild<QMessageBox*>();
        QVERIFY2(box->text().contains(path + ": move 2: The four of hearts"),
                 qPrintable(box->text()));
        QCOMPARE(box->textFormat(), Qt::PlainText);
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
        parlour.choose("Paste Board");
        QTRY_COMPARE(parlour.stage().pieces(), dealt);
    }
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"
