// SPDX-License-Identifier: MIT
#include "app/storage/saved_game.h"

#include "app/catalog/load.h"
#include "app/storage/disk_queue.h"
#include "app/storage/files.h"
#include "model/session/help_ledger.h"

#include <QFileInfo>
#include <QUuid>

namespace parlour {
namespace {

/// Whether `record` is the same playing as `earlier`, and has all of its moves.
bool continues(const Record& record, const Record& earlier)
{
    const QStringList moves = earlier.moves + earlier.undone;
    return record.id == earlier.id && (record.moves + record.undone).mid(0, moves.size()) == moves;
}

/// Moves that a game is about to lose to another line of play, as a record that no later result
/// of that game will overwrite, and that is not counted a second time.
Record sideLine(Record record)
{
    record.id = QUuid::createUuidV5({}, record.id).toString(QUuid::WithoutBraces);
    return HelpLedger::asPractice(record);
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
        const FolderLock lock(m_path);
        const std::unique_ptr<Game> other = readNews();
        if (other && other->isInProgress() && !continues(record, other->record())) {
            m_known.reset(); // so that it is found again, should the history fail
            const bool isOurs = other->header().id == record.id;
            m_archive.add(isOurs ? sideLine(other->record()) : other->record(), other->summary(),
                          QDateTime::currentDateTime());
        }
        const QByteArray bytes = record.toFile();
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

std::shared_ptr<Game> SavedGame::current()
{
    try {
        if (!std::exchange(m_wasRead, true))
            watch(m_file->readNews());
    } catch (const DiskError& error) {
        m_queue.notify(tr("A saved game cannot be read (%1).").arg(error.reason));
    }
    return m_game;
}

std::shared_ptr<Game> SavedGame::replace(const Record& record)
{
    std::shared_ptr<Game> game = load::fromRecord(HelpLedger::identified(record));
    m_queue.catchUp(); // as before a move
    if (current() && m_game->isInProgress() && !continues(game->record(), m_game->record())) {
        const bool isSameGame = m_game->header().id == game->header().id;
        archive(isSameGame ? sideLine(m_game->record()) : m_game->record());
    }
    watch(game);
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
    connect(m_game.get(), &Game::changed, this, [this] {
        // The picture may run one move ahead of the disk, and never two.
        m_queue.catchUp();
        // The history first: if we are killed between the two, the last move is merely replayed.
        if (!std::exchange(m_wasOver, m_game->isOver()) && m_wasOver && m_game->hasHuman())
            archive(m_game->record());
        save();
    });
}

void SavedGame::archive(const Record& record)
{
    m_queue.write([archive = m_archive, record, summary = m_game->summary(),
                   now = QDateTime::currentDateTime()] { archive.add(record, summary, now); });
    m_archive.queueWaitingGames();
    emit archived();
}

void SavedGame::save()
{
    m_queue.write([file = m_file, record = m_game->record()] { file->write(record); },
                  m_game->header().game);
}

} // namespace parlour
