// SPDX-License-Identifier: MIT
#include "app/storage/history_file.h"

#include "app/storage/database.h"
#include "app/storage/files.h"
#include "app/storage/tables/figures.h"
#include "app/storage/tables/history_rows.h"
#include "app/storage/tables/salvage.h"
#include "app/storage/tables/schema.h"

#include <QFileInfo>
#include <QThread>

namespace parlour {
namespace {

constexpr int Tries = 3;
constexpr int PauseBetweenTriesMs = 50;

/// Thrown when a reader finds an earlier version.
struct OutOfDate {
};

/// Returns how many games were whole.
int addSalvagedGames(Database& database, const QByteArray& damagedFile)
{
    int count = 0;
    for (const QVariantList& columns : salvageRows(damagedFile)) {
        try {
            const HistoryEntry entry =
                HistoryEntry::from(history_rows::recordOf(columns), QDateTime::currentDateTime());
            count += history_rows::add(database, entry, history_rows::Source::Import) ? 1 : 0;
        } catch (const BadRecord&) {
            continue; // it stays in the old file
        }
    }
    return count;
}

} // namespace

bool HistoryFile::exists() const
{
    return QFile::exists(m_path) || QFile::exists(mendedPath());
}

void HistoryFile::readAnyVersion(const Job& job) const
{
    if (exists())
        persevere(Access::ReadAnyVersion, job);
}

void HistoryFile::read(const Job& job) const
{
    if (!exists())
        return;
    try {
        persevere(Access::Read, job);
    } catch (const OutOfDate&) {
        write(job); // which migrates it first
    }
}

void HistoryFile::write(const Job& job) const
{
    persevere(Access::Write, job);
}

void HistoryFile::transact(const QString& path, Access access, const Job& job)
{
    Database database(path);
    database.run(access == Access::Write ? "BEGIN EXCLUSIVE" : "BEGIN");
    const int version = history_schema::versionOf(database);
    if (version > history_schema::LatestVersion)
        throw DiskError{
            tr("%1: version %2 is too new for this program").arg(path, QString::number(version)),
            DiskError::Cause::LaterVersion};
    if (access == Access::Write)
        history_schema::upgrade(database, version);
    else if (version == 0)
        return;
    else if (access == Access::Read && version < history_schema::LatestVersion)
        throw OutOfDate();
    job(database);
    if (access == Access::Write)
        history_figures::keepStreaks(database);
    database.run("COMMIT");
}

void HistoryFile::persevere(Access access, const Job& job) const
{
    // The lock keeps a second copy from writing to a file that is being mended. A plain reading
    // does without it.
    std::optional<FileLock> lock;
    for (int tries = 1; tries <= Tries + 1; ++tries) {
        if (!lock && (access == Access::Write || tries > 1 || !QFile::exists(m_path))) {
            lock.emplace(m_path);
            adoptMendedFile();
        }
        try {
            return transact(m_path, access, job);
        } catch (const IoFault&) {
            if (tries >= Tries)
                throw;
        } catch (const DamagedDatabase&) {
            if (tries == Tries)
                mend();
        }
        QThread::msleep(PauseBetweenTriesMs);
    }
    throw DiskError{tr("%1: a new history cannot be made").arg(m_path)};
}

void HistoryFile::mend() const
{
    // If it is the disk that is failing, this throws, and the file stays where it is.
    const QByteArray damaged = readFile(m_path, QFileInfo(m_path).size());
    int kept = 0;
    try {
        QFile::remove(mendedPath());
        transact(mendedPath(), Access::Write,
                 [&](Database& database) { kept = addSalvagedGames(database, damaged); });
    } catch (const DamagedDatabase&) {
        throw DiskError{tr("%1: a new history cannot be made").arg(m_path)};
    }
    const QString aside = keepAside(m_path);
    QFile::rename(m_path + "-journal", aside + "-journal");
    adoptMendedFile();
    m_notify(tr("Your history was damaged. %Ln game(s) were rescued. The old file is "
                "kept as %1.",
                nullptr, kept)
                 .arg(aside));
}

/// This also finishes a mending that was killed between its two renames.
void HistoryFile::adoptMendedFile() const
{
    QFile mended(mendedPath());
    if (!QFile::exists(m_path) && mended.exists() && !mended.rename(m_path))
        throw DiskError{m_path + ": " + mended.errorString()};
}

} // namespace parlour
