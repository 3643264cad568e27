// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/archive.h"

#include <memory>

namespace parlour {

class DiskQueue;

/// The current game of one kind. It is saved after every change that is not in mid-action, and
/// goes to the history when it ends or is replaced. Saving never waits for the disk.
class SavedGame : public QObject
{
    Q_OBJECT

public:
    SavedGame(const QString& folder, QString kind, DiskQueue& queue, const Archive& archive);
    ~SavedGame() override;

    /// Read from the disk when first asked for. Null if there is none; it may be over.
    std::shared_ptr<Game> current();
    bool canContinue() { return current() && !m_game->isOver(); }
    /// Makes the record's game the current one. Throws BadRecord, and then nothing has changed.
    std::shared_ptr<Game> replace(const Record& record);

signals:
    /// A game has been sent to the history, where any query from now on will find it.
    void archived();

private:
    class File;

    void watch(std::shared_ptr<Game> game);
    void noteChange();
    void archive(const Record& record, Archive::Line line = Archive::Line::Main);
    /// Moves the start of a very long game to the history, and returns whether there was one.
    bool shorten();
    void save();

    DiskQueue& m_queue;
    const Archive& m_archive;
    std::shared_ptr<File> m_file; ///< after the first reading, only the queue's thread uses it
    std::shared_ptr<Game> m_game;
    bool m_wasRead = false;
    bool m_wasOver = false;
    bool m_isSaved = true;
};

} // namespace parlour
