// SPDX-License-Identifier: MIT
#include "app/storage/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

#include <fcntl.h>
#include <unistd.h>

namespace parlour {
namespace {

DiskError errorOf(const QFileDevice& file)
{
    return {file.fileName() + ": " + file.errorString()};
}

/// QSaveFile flushes the contents, but the new name is the folder's.
void flushFolderOf(const QString& path)
{
    const int folder =
        open(QFile::encodeName(QFileInfo(path).path()).constData(), O_RDONLY | O_CLOEXEC);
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

QByteArray readFile(const QString& path, qsizetype limit)
{
    QFile file(path);
    if (!file.exists())
        return {};
    if (!file.open(QIODevice::ReadOnly))
        throw errorOf(file);
    return file.read(std::min<qint64>(file.size(), limit + 1));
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
