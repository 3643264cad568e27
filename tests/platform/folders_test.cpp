// SPDX-License-Identifier: MIT
#include "app/storage/files.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <atomic>
#include <future>
#include <sys/stat.h>

using namespace parlour;

namespace {

QString modeOf(const QString& path)
{
    struct stat status = {};
    stat(QFile::encodeName(path).constData(), &status);
    return QString::number(status.st_mode & 0777, 8);
}

} // namespace

class FoldersTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { umask(022); }

    void everyNewFolderIsThePlayersAlone()
    {
        const QTemporaryDir home;
        QVERIFY(QDir(home.path()).mkdir(".local"));
        writeFile(home.filePath(".local/share/pixel-parlour/current/golf.parlour"), "{}");
        const FileLock lock(home.filePath(".config/pixel-parlour/settings.json"));

        QCOMPARE(modeOf(home.filePath(".local")), "755");
        for (const char* folder :
             {".local/share", ".local/share/pixel-parlour", ".local/share/pixel-parlour/current",
              ".config", ".config/pixel-parlour"})
            QCOMPARE(modeOf(home.filePath(folder)), "700");
    }

    void aLockLeftByAKilledProcessIsTakenOver_data()
    {
        QTest::addColumn<QByteArray>("signature");
        QTest::addColumn<bool>("wasBeingRemoved");
        const QByteArray ofNoProcess = "2000000000\npixel-parlour\n\n";
        QTest::newRow("signed") << ofNoProcess << false;
        QTest::newRow("not yet signed") << QByteArray() << false;
        QTest::newRow("its remover was killed too") << ofNoProcess << true;
    }

    void aLockLeftByAKilledProcessIsTakenOver()
    {
        QFETCH(const QByteArray, signature);
        QFETCH(const bool, wasBeingRemoved);
        const QTemporaryDir folder;
        writeFile(folder.filePath("golf.parlour.lock"), signature);
        if (wasBeingRemoved)
            writeFile(folder.filePath("golf.parlour.lock.rmlock"), {});

        const FileLock lock(folder.filePath("golf.parlour"));
        qint64 holder = 0;
        QVERIFY(
            QLockFile(folder.filePath("golf.parlour.lock")).getLockInfo(&holder, nullptr, nullptr));
        QCOMPARE(holder, QCoreApplication::applicationPid());
    }

    void aSlowHolderKeepsItsLock()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("golf.parlour");
        std::atomic<bool> isHeld = true;
        std::future<bool> hasIntruded;
        {
            const FileLock slow(path);
            hasIntruded = std::async(std::launch::async, [&] {
                const FileLock second(path);
                return isHeld.load();
            });
            QThread::msleep(500);
            isHeld = false;
        }
        QVERIFY(!hasIntruded.get());
        QVERIFY(QDir(folder.path()).isEmpty(QDir::Files | QDir::Hidden));
    }
};

QTEST_GUILESS_MAIN(FoldersTest)
#include "folders_test.moc"
