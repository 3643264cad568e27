// SPDX-License-Identifier: MIT
#include "app/storage/saved_game.h"

#include "app/catalog/load.h"
#include "app/storage/disk_queue.h"
#include "app/storage/files.h"
#include "model/core/line_of_play.h"
#include "model/session/help_ledger.h"

#include <QFileInfo>

namespace parlour {
namespace {

/// Whether `record` is the same game as `earlier` and has all of its moves, if only to redo.
bool hasAllMovesOf(Record record, Record earlier)
{
    record.moves += record.undone;
    earlier.moves += earlier.undone;
    return line_of_play::continues(record, earlier);
}

/// What another copy's moves are to the history when this copy's take their place.
Archive::Line lineOf(const Record& leaving, const Record& coming)
{
    return line_of_play::isSameGame(leaving, coming) ? Archive::Line::Side : Archive::Line::Main;
}

} // namespace

/// The autosave itself. It never overwrites a game or a damaged file that it did not put there.
class SavedGame::File
{
public:
    File(QString path, QString kind, DiskQueue& queue, Archive archive)
        : m_path(std::move(path)), m_kind(std::move(kind)), m_queue(queue),
          m_archive(std::move(archive))
    {
    }

    /// Null unless the file holds a game that this copy has not seen there before.
    std::unique_ptr<Game> readNews()
    {
        if (!QFileInfo::exists(m_path))
            return nullptr;
        const QByteArray bytes = readFile(m_path, Record::LargestSize);
        if (bytes == m_known)
            return nullptr;
        try {
            std::unique_ptr<Game> game = load::fromBytes(bytes);
            if (game->header().game != m_kind)
                throw BadRecord{tr("it holds another kind of game")};
            m_known = bytes;
            return game->header().id.isEmpty()
                       ? load::fromRecord(HelpLedger::identified(game->record()))
                       : std::move(game);
        } catch (const BadRecord& fault) {
            m_queue.notify(tr("A saved game cannot be used (%1). It is kept as %2.")
                               .arg(fault.reason, keepAside(m_path)));
            return nullptr;
        }
    }

    void write(const Record& record)
    {
        // A second copy of the program may have saved its own game here, or other moves in ours.
        const FileLock lock(m_path);
        const std::unique_ptr<Game> other = readNews();
        if (other && other->isInProgress() && !hasAllMovesOf(record, other->record())) {
            m_known.reset(); // so that it is found again, should the history fail
            m_archive.addNow(other->record(), lineOf(other->header(), record));
        }
        const QByteArray bytes = storedLine(record);
        writeFile(m_path, bytes);
        m_known = bytes;
    }

private:
    QString m_path;
    QString m_kind;
    DiskQueue& m_queue;
    Archive m_archive;
    std::optional<QByteArray> m_known;
};

SavedGame::SavedGame(const QString& folder, QString kind, DiskQueue& queue, const Archive& archive)
    : m_queue(queue), m_archive(archive)
{
    const QString path = folder + u'/' + kind + ".parlour";
    m_file = std::make_shared<File>(path, std::move(kind), queue, archive);
}

SavedGame::~SavedGame()
{
    if (!m_isSaved)
        save();
}

std::shared_ptr<Game> SavedGame::current()
{
    try {
        if (!std::exchange(m_wasRead, true)) {
            watch(m_file->readNews());
            if (m_game && shorten())
                save();
        }
    } catch (const DiskError& error) {
        m_queue.notify(tr("A saved game cannot be read (%1).").arg(error.reason));
    }
    return m_game;
}

std::shared_ptr<Game> SavedGame::replace(const Record& record)
{
    std::shared_ptr<Game> game = load::fromRecord(HelpLedger::identified(record));
    if (current() && m_game->isInProgress() && !hasAllMovesOf(game->record(), m_game->record()))
        archive(m_game->record());
    watch(game);
    shorten();
    save();
    return game;
}

void SavedGame::watch(std::shared_ptr<Game> game)
{
    if (m_game)
        m_game->disconnect(this);
    m_game = std::move(game);
    if (!m_game)
        return;
    m_wasOver = m_game->isOver();
    connect(m_game.get(), &Game::changed, this, &SavedGame::noteChange);
}

void SavedGame::noteChange()
{
    m_isSaved = false;
    if (m_game->isInMidAction())
        return;
    // The history first: if we are killed between the two, the last move is merely replayed.
    shorten();
    if (!std::exchange(m_wasOver, m_game->isOver()) && m_wasOver && m_game->hasHuman())
        archive(m_game->record());
    save();
}

void SavedGame::archive(const Record& record, Archive::Line line)
{
    m_archive.add(record, line);
    emit archived();
}

bool SavedGame::shorten()
{
    const QList<Record> parts = m_game->takeEarlierParts();
    for (const Record& part : parts)
        archive(part, Archive::Line::Side);
    return !parts.isEmpty();
}

void SavedGame::save()
{
    m_isSaved = true;
    m_queue.write([file = m_file, record = m_game->record()] { file->write(record); },
                  m_game->header().game);
}

} // namespace parlour
