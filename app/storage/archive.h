// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/files.h"
#include "app/storage/history.h"

namespace parlour {

class DiskQueue;

/// The way into the history. Games and resets are first left in a folder, where they outlast the
/// program, and are moved into the database from there as soon as it can be written.
class Archive
{
    Q_DECLARE_TR_FUNCTIONS(Archive)

public:
    /// A side line's game goes on another way, so that these moves are not its result.
    enum class Line : std::uint8_t { Main, Side };

    struct Waiting {
        int games = 0;
        int resets = 0;
    };

    Archive(History history, QString waitingFolder, DiskQueue& queue)
        : m_history(std::move(history)), m_folder(std::move(waitingFolder)), m_queue(queue)
    {
    }

    // These return at once.
    void add(const Record& record, Line line = Line::Main) const;
    void reset(const Scope& scope) const;
    /// Has the queue move in what is waiting, or warn and keep trying.
    void queueWaitingGames() const;

    // These belong in a job of the DiskQueue, and may throw DiskError.
    /// When it returns, the game is on the disk.
    void addNow(const Record& record, Line line) const;
    /// Moves in what is waiting, as far as that is possible now, and returns what is left.
    Waiting admitWhatItCan() const;

private:
    /// A file that fails holds back no other; its fault is thrown at the end.
    void admitWaitingGames() const;
    void store(const Record& record, Line line, const QDateTime& ended) const;
    void leaveWaiting(const QByteArray& bytes, const QDateTime& time, const QString& suffix) const;
    void admit(const QString& path) const;

    History m_history;
    QString m_folder;
    DiskQueue& m_queue;
};

} // namespace parlour
