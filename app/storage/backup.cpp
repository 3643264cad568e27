// SPDX-License-Identifier: MIT
#include "app/storage/backup.h"

#include "app/catalog/load.h"
#include "app/storage/files.h"

#include <QFile>

namespace parlour {
namespace {

HistoryEntry nextEntry(RecordReader& reader)
{
    const RecordReader::Document document = reader.next();
    const auto* json = std::get_if<QJsonObject>(&document);
    if (!json)
        throw BadRecord{Backup::tr("this is not an exported history")};
    // A garbled name would make it another game than the one in a clean copy.
    if (!reader.warning().isEmpty())
        throw BadRecord{Backup::tr("the text is not UTF-8")};
    return HistoryEntry::from(Record::fromJson(*json), QDateTime::currentDateTime());
}

} // namespace

QString Backup::write(const History& history, const QString& path)
{
    QByteArray bytes;
    int written = 0;
    int leftOut = 0;
    for (const QByteArray& line : history.lines()) {
        bytes += line;
        ++(line.isEmpty() ? leftOut : written);
    }
    writeFile(path, bytes);

    QString report = tr("Exported %Ln game(s) to %1.", nullptr, written).arg(path);
    if (leftOut > 0)
        report += u' ' + tr("Left out %Ln game(s) that cannot be read.", nullptr, leftOut);
    return report;
}

QString Backup::read(const History& history, const QString& path)
{
    QFile file(path);
    try {
        load::openForReading(file);
        if (file.peek(6) == "SQLite")
            throw BadRecord{
                tr("this is a database; import the file that Export History makes of it")};
    } catch (const BadRecord& fault) {
        throw DiskError{fault.at(path).reason};
    }

    // All are played through first, so that the history is locked no longer than need be.
    QList<HistoryEntry> entries;
    int faults = 0;
    QString firstFault;
    for (RecordReader reader(file); !reader.atEnd();) {
        try {
            entries.append(nextEntry(reader));
        } catch (const BadRecord& fault) {
            if (faults++ == 0)
                firstFault = fault.at(tr("line %1").arg(reader.line().value_or(1))).reason;
        }
    }
    if (file.error() != QFile::NoError)
        throw DiskError{path + ": " + file.errorString()};
    if (entries.isEmpty())
        throw DiskError{path + ": " + firstFault};

    const int added = history.merge(entries);
    QString report = tr("Added %Ln game(s) to your history.", nullptr, added);
    if (const int known = int(entries.size()) - added; known > 0)
        report += u' ' + tr("It already had %Ln game(s) from this file.", nullptr, known);
    if (faults > 0)
        report +=
            u' ' +
            tr("Skipped %Ln line(s) that cannot be used (%1).", nullptr, faults).arg(firstFault);
    return report;
}

} // namespace parlour
