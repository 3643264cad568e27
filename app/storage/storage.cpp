// SPDX-License-Identifier: MIT
#include "app/storage/storage.h"

#include "app/storage/backup.h"

namespace parlour {

Storage::Storage(const Folders& folders)
    : m_savesFolder(folders.data + "/current"),
      m_settings(folders.config + "/settings.json", m_queue),
      m_history(folders.data + "/history.sqlite",
                [&queue = m_queue](const QString& text) { queue.notify(text); }),
      m_archive(m_history, folders.data + "/waiting", m_queue)
{
    m_archive.queueWaitingGames();
}

SavedGame& Storage::saved(const QString& kind)
{
    return m_saved.try_emplace(kind, m_savesFolder, kind, m_queue, m_archive).first->second;
}

void Storage::resetHistory(const Scope& scope)
{
    m_archive.reset(scope);
}

void Storage::setStarred(const QString& id, bool isStarred)
{
    m_queue.write([history = m_history, id, isStarred] { history.setStarred(id, isStarred); },
                  "star/" + id, DiskQueue::Lane::History);
}

void Storage::exportHistory(const QString& path)
{
    const auto job = [&queue = m_queue, archive = m_archive, history = m_history, path] {
        const int waiting = archive.admitWhatItCan().games;
        QString report = Backup::write(history, path);
        if (waiting > 0)
            report += u' ' + tr("Left out %Ln game(s) that cannot join the history just now.",
                                nullptr, waiting);
        queue.notify(report, NoticeTopic::Backup);
    };
    m_queue.runOnce(DiskQueue::Lane::History, job, &m_queue, [this](const auto& error) {
        if (error)
            m_queue.notify(tr("Your history could not be exported (%1).").arg(error->reason),
                           NoticeTopic::Backup);
    });
}

void Storage::importHistory(const QString& path, QObject* context, const DiskQueue::Job& then)
{
    const auto job = [&queue = m_queue, archive = m_archive, history = m_history, path] {
        if (archive.admitWhatItCan().resets > 0) // which would delete the import
            throw DiskError{tr("some games are still waiting to be deleted")};
        queue.notify(Backup::read(history, path), NoticeTopic::Backup);
    };
    m_queue.runOnce(DiskQueue::Lane::History, job, context, [this, then](const auto& error) {
        if (error)
            m_queue.notify(tr("Nothing was imported (%1).").arg(error->reason),
                           NoticeTopic::Backup);
        then();
    });
}

} // namespace parlour
