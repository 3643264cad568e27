// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"

#include "app/catalog/catalog.h"
#include "model/core/game_kind.h"
#include "model/core/occasion/challenge.h"

#include <QBuffer>
#include <QFileInfo>

namespace parlour::load {
namespace {

struct LoadText {
    Q_DECLARE_TR_FUNCTIONS(LoadText)
};

Opened onlyGameIn(QIODevice& device)
{
    RecordReader reader(device);
    std::unique_ptr<Game> game;
    try {
        game = fromDocument(reader.next());
    } catch (const BadRecord& fault) {
        throw reader.explained(fault);
    }
    if (!reader.atEnd() && Occasion::of(game->header()).challenger)
        throw BadRecord{LoadText::tr("there are several challenges in it; copy only one")};
    if (!reader.atEnd())
        throw BadRecord{LoadText::tr("there is more after the first record; a game is one record")};
    return {std::move(game), reader.warning()};
}

} // namespace

std::unique_ptr<Game> fromRecord(const Record& record)
{
    return catalog::require(record.game).load(record);
}

std::unique_ptr<Game> fromDocument(const RecordReader::Document& document)
{
    if (const auto* json = std::get_if<QJsonObject>(&document))
        return fromRecord(Record::fromJson(*json));
    const auto& text = std::get<QString>(document);
    if (challenge_text::isFoundLine(text))
        return challenge::read(catalog::require(challenge::kindNamedIn(text)), text);
    for (const GameKind* kind : catalog::games()) {
        const auto* reader = dynamic_cast<const BoardReader*>(kind);
        if (const auto record = reader ? reader->readBoard(text) : std::nullopt)
            return kind->load(*record);
    }
    throw BadRecord{LoadText::tr("this is neither a record nor a board")};
}

std::unique_ptr<Game> fromBytes(const QByteArray& bytes)
{
    return openBytes(bytes).game;
}

Opened openBytes(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return onlyGameIn(buffer);
}

Opened openFile(const QString& path)
{
    if (isChallengeItself(path))
        return openBytes(path.toUtf8());
    QFile file(path);
    openForReading(file);
    return onlyGameIn(file);
}

bool isChallengeItself(const QString& path)
{
    return !challenge_text::find(path).isEmpty() && !QFileInfo::exists(path);
}

void openForReading(QFile& file)
{
    if (QFileInfo(file).isDir())
        throw BadRecord{LoadText::tr("this is a folder, not a file")};
    if (file.fileName().isEmpty() || !file.open(QIODevice::ReadOnly))
        throw BadRecord{LoadText::tr("cannot be read: %1").arg(file.errorString())};
}

} // namespace parlour::load
