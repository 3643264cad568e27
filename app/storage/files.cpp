// SPDX-License-Identifier: MIT
#include "app/storage/files.h"

#include "app/platform/system.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace parlour {
namespace {

using namespace std::chrono_literals;

constexpr auto LockWait = 5s;
constexpr auto LockRetry = 20ms;
constexpr auto LockSuspectAge = 100ms;

DiskError errorOf(const QFileDevice& file)
{
    return {file.fileName() + ": " + file.errorString()};
}

std::chrono::milliseconds ageOf(const QString& path)
{
    const QDateTime written = QFileInfo(path).lastModified();
    return std::chrono::milliseconds(qAbs(written.msecsTo(QDateTime::currentDateTimeUtc())));
}

/// As QDir::mkpath(), which in Qt 6.4 takes no permissions.
bool makePrivateFolder(const QString& folder)
{
    if (QFileInfo(folder).isDir())
        return true;
    const QString parent = QFileInfo(folder).path();
    if (parent == folder || !makePrivateFolder(parent))
        return false;
    // A second copy of the program may be quicker.
    return QDir().mkdir(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner) ||
           QFileInfo(folder).isDir();
}

} // namespace

Folders Folders::standard()
{
    const auto ours = [](QStandardPaths::StandardLocation location) {
        return QStandardPaths::writableLocation(location) + "/pixel-parlour";
    };
    return {ours(QStandardPaths::GenericDataLocation), ours(QStandardPaths::GenericConfigLocation)};
}

FileLock::FileLock(const QString& path) : m_file(path + ".lock")
{
    makeFolderFor(path);
    const QDeadlineTimer deadline(LockWait);
    while (!m_file.tryLock(LockRetry) && m_file.error() == QLockFile::LockFailedError) {
        if (deadline.hasExpired()) {
            throw DiskError{
                QCoreApplication::translate("Files", "%1: another program is using it").arg(path)};
        }
        // Qt waits half a minute for a process that was killed before it had signed its lock.
        // The system refuses this removal for as long as the lock's holder lives.
        if (ageOf(m_file.fileName()) > LockSuspectAge)
            m_file.removeStaleLockFile();
    }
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
    if (!makePrivateFolder(folder))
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
    // QSaveFile flushes the contents, but the new name is the folder's.
    platform::flushFolder(QFileInfo(path).path());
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
