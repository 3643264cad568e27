// SPDX-License-Identifier: MIT
#pragma once

#include <QLockFile>
#include <QString>

namespace parlour {

/// Thrown when something cannot be read or written, though it may be later.
struct DiskError {
    enum class Cause { Disk, LaterVersion };

    QString reason;
    Cause cause = Cause::Disk;
};

/// The folders that hold what a player has stored.
struct Folders {
    QString data;
    QString config;

    static Folders standard();
};

/// Keeps other copies of the program away from `path`, and makes its folder if need be.
/// Where no lock file can be made, as on a full disk, it lets the caller go ahead without one.
class FileLock
{
public:
    explicit FileLock(const QString& path);

private:
    QLockFile m_file;
};

/// Empty if there is no such file. It stops a little past `limit`, so a huge file can be refused.
QByteArray readFile(const QString& path, qsizetype limit);
/// Leaves the old file or the whole new one, even through a power cut. Makes the folder if need be.
void writeFile(const QString& path, const QByteArray& bytes);
/// Folders that it makes are for the player alone. Those that exist are left as they are.
void makeFolderFor(const QString& path);
/// Renames a damaged file without replacing any other, and returns the new path.
QString keepAside(const QString& path);

} // namespace parlour
