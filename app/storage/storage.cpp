// SPDX-License-Identifier: MIT
#include "app/storage/storage.h"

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
    m_queue.write([archive = m_archive, scope] { archive.reset(scope); });
}

} // namespace parlour
