// SPDX-License-Identifier: MIT
#include "app/storage/files.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <QThread>

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace parlour {
namespace {

constexpr int LockWaitMs = 5000;

DiskError errorOf(const QFileDevice& file)
{
    return {file.fileName() + ": " + file.errorString()};
}

int openFolderOf(const QString& path)
{
    return open(QFile::encodeName(QFileInfo(path).path()).constData(), O_RDONLY | O_CLOEXEC);
}

/// QSaveFile flushes the contents, but the new name is the folder's.
void flushFolderOf(const QString& path)
{
    const int folder = openFolderOf(path);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

} // namespace

Folders Folders::standard()
{
    const auto ours = [](QStandardPaths::StandardLocation location) {
        return QStandardPaths::writableLocation(location) + "/pixel-parlour";
    };
    return {ours(QStandardPaths::GenericDataLocation), ours(QStandardPaths::GenericConfigLocation)};
}

FolderLock::FolderLock(const QString& path)
{
    makeFolderFor(path);
    m_folder = openFolderOf(path);
    // On a file system without locks, saving unlocked is better than not saving.
    const QDeadlineTimer deadline(LockWaitMs);
    while (flock(m_folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (deadline.hasExpired()) {
            close(m_folder);
            throw DiskError{
                QCoreApplication::translate("Files", "%1: another program is using it").arg(path)};
        }
        QThread::msleep(1);
    }
}

FolderLock::~FolderLock()
{
    if (m_folder >= 0)
        close(m_folder);
}

QByteArray readFile(const QString& path, qsizetype limit)
{
    QFile file(path);
    if (!file.exists())
        return {};
    if (!file.open(QIODevice::ReadOnly))
        throw errorOf(file);
    QByteArray bytes = file.read(std::min<qint64>(file.size(), limit + 1));
    if (file.error() != QFile::NoError)
        throw errorOf(file);
    return bytes;
}

void makeFolderFor(const QString& path)
{
    const QString folder = QFileInfo(path).path();
    if (!QDir().mkpath(folder))
        throw DiskError{
            QCoreApplication::translate("Files", "%1: the folder cannot be made").arg(folder)};
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    makeFolderFor(path);
    QSaveFile file(path);
    // Without the flush, Qt 6.4 would commit a file that a full disk had cut short.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        throw errorOf(file);
    flushFolderOf(path);
}

QString keepAside(const QString& path)
{
    QString aside = path + ".damaged";
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = path + ".damaged-" + QString::number(number);
    QFile file(path);
    if (!file.rename(aside))
        throw errorOf(file);
    return aside;
}

} // namespace parlour
