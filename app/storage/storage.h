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
    Q_DECLARE_TR_FUNCTIONS(Storage)

public:
    explicit Storage(const Folders& folders);

    DiskQueue& queue() { return m_queue; }
    Preferences& preferences() { return m_settings.preferences(); }
    SavedGame& saved(const QString& kind);

    void resetHistory(const Scope& scope);
    void setStarred(const QString& id, bool isStarred);
    /// These two tell the player how it went with a notice of the queue's.
    void exportHistory(const QString& path);
    /// `then` is called afterwards, unless `context` has gone.
    void importHistory(const QString& path, QObject* context, const DiskQueue::Job& then);

    /// Runs `query` on the history off the window's thread, and hands its result to `then`, unless
    /// `context` has gone. If it fails, the player is told why, and `otherwise` is called instead.
    template <class Query, class Then>
    void ask(
        Query query, QObject* context, Then then, const DiskQueue::Job& otherwise = [] {})
    {
        attempt(query, context, then, [=, this](const DiskError& error) {
            m_queue.notifyOfUnreadHistory(error);
            otherwise();
        });
    }
    /// The same for work that the player has not asked for: `otherwise` is given the fault, and
    /// nobody is told.
    template <class Query, class Then, class Otherwise>
    void attempt(Query query, QObject* context, Then then, Otherwise otherwise)
    {
        const auto result = std::make_shared<std::invoke_result_t<Query, const History&>>();
        const auto answer = [=](const std::optional<DiskError>& error) {
            if (error)
                otherwise(*error);
            else
                then(*result);
        };
        m_queue.runOnce(
            DiskQueue::Lane::History, [=, history = m_history] { *result = query(history); },
            context, answer);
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
