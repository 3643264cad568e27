// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/history.h"

namespace parlour {

class DiskQueue;

/// The way into the history. While the database cannot be written, games wait in a folder, so that
/// they outlast the program. Its calls belong on the DiskQueue, and may throw DiskError.
class Archive
{
    Q_DECLARE_TR_FUNCTIONS(Archive)

public:
    Archive(History history, QString waitingFolder, DiskQueue& queue)
        : m_history(std::move(history)), m_folder(std::move(waitingFolder)), m_queue(queue)
    {
    }

    /// Throws only if the game cannot even be left to wait.
    void add(const Record& record, const Summary& summary, const QDateTime& ended) const;
    void reset(const Scope& scope) const;
    /// For the window's thread: has the queue move the waiting games in, or warn and keep trying.
    void queueWaitingGames() const;

private:
    void admitWaitingGames() const;

    History m_history;
    QString m_folder;
    DiskQueue& m_queue;
};

} // namespace parlour
