// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/disk_queue.h"
#include "app/storage/files.h"
#include "app/storage/saved_game.h"
#include "app/storage/settings_file.h"

#include <map>

namespace parlour {

/// Everything that a player has stored: settings, a current game of each kind, and the history.
class Storage
{
public:
    explicit Storage(const Folders& folders);

    DiskQueue& queue() { return m_queue; }
    Preferences& preferences() { return m_settings.preferences(); }
    SavedGame& saved(const QString& kind);

    void resetHistory(const Scope& scope);
    /// Runs `query` on the history off the window's thread, and hands its result to `then`, unless
    /// `context` has gone. A query that fails gives an empty result.
    template <class Query, class Then>
    void ask(Query query, QObject* context, Then then)
    {
        const auto result = std::make_shared<std::invoke_result_t<Query, const History&>>();
        m_queue.read([=, history = m_history] { *result = query(history); }, context,
                     [=] { then(*result); });
    }

private:
    DiskQueue m_queue;
    QString m_savesFolder;
    SettingsFile m_settings;
    History m_history;
    Archive m_archive;
    std::map<QString, SavedGame> m_saved;
};

} // namespace parlour
