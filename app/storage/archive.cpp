// SPDX-License-Identifier: MIT
#include "app/storage/archive.h"

#include "app/catalog/load.h"
#include "app/storage/disk_queue.h"
#include "app/storage/files.h"

#include <QDir>

namespace parlour {

void Archive::add(const Record& record, const Summary& summary, const QDateTime& ended) const
{
    try {
        admitWaitingGames();
        m_history.add(record, summary, ended);
    } catch (const DiskError&) {
        // The name is the time at which the game ended, and so also its place in the line.
        const auto pathAt = [&](qint64 time) {
            return m_folder + u'/' + QString::number(time) + ".parlour";
        };
        qint64 time = ended.toMSecsSinceEpoch();
        const FolderLock lock(pathAt(time));
        while (QFileInfo::exists(pathAt(time)))
            ++time;
        writeFile(pathAt(time), record.toFile());
    }
}

void Archive::reset(const Scope& scope) const
{
    admitWaitingGames();
    m_history.reset(scope);
}

void Archive::queueWaitingGames() const
{
    m_queue.write([archive = *this] { archive.admitWaitingGames(); }, m_folder);
}

void Archive::admitWaitingGames() const
{
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({"*.parlour"}, QDir::Files, QDir::Name)) {
        const QString path = file.filePath();
        const FolderLock lock(path);
        if (!QFileInfo::exists(path))
            continue; // a second copy of the program was quicker
        try {
            const std::unique_ptr<Game> game = load::fromBytes(readFile(path, Record::LargestSize));
            if (game->header().id.isEmpty())
                throw BadRecord{Record::tr("“%1” is missing").arg("id")};
            m_history.add(game->record(), game->summary(),
                          QDateTime::fromMSecsSinceEpoch(file.baseName().toLongLong()));
            QFile::remove(path);
        } catch (const BadRecord& fault) {
            m_queue.notify(tr("A past game cannot be used (%1). It is kept as %2.")
                               .arg(fault.reason, keepAside(path)));
        }
    }
}

} // namespace parlour
