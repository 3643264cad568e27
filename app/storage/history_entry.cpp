// SPDX-License-Identifier: MIT
#include "app/storage/history_entry.h"

#include "app/catalog/load.h"
#include "app/storage/files.h"

namespace parlour {

HistoryEntry HistoryEntry::from(const Record& record, const QDateTime& undated)
{
    const std::unique_ptr<Game> game = load::fromRecord(record);
    if (record.id.isEmpty())
        throw BadRecord{Record::tr("“%1” is missing").arg("id")};
    const QDateTime ended = QDateTime::fromString(record.details["ended"].toString(), Qt::ISODate);
    const int accuracy = record.details["accuracy"].toInt(-1);
    return {game->record(),
            game->summary(),
            ended.isValid() ? ended : undated,
            field::isYes(record.details["side_line"]),
            field::isYes(record.details["second_go"]),
            field::isYes(record.details["starred"]),
            accuracy >= 0 && accuracy <= 100 ? std::optional(accuracy) : std::nullopt};
}

Record withEntryFields(Record record, const QDateTime& ended, bool isSideLine)
{
    record.details["ended"] = ended.toUTC().toString(Qt::ISODate);
    if (isSideLine)
        record.details["side_line"] = true;
    return record;
}

QByteArray storedLine(const Record& record)
{
    QByteArray line = record.toFile();
    if (line.size() > Record::LargestSize)
        throw DiskError{Record::tr("the game is too long for a record")};
    return line;
}

} // namespace parlour
