// SPDX-License-Identifier: MIT
#include "app/storage/archive.h"

#include "app/storage/disk_queue.h"

#include <QDir>
#include <QJsonDocument>

namespace parlour {
namespace {

/// Never the same millisecond twice, because a waiting file's time is its place in the line.
QDateTime nextMoment()
{
    static QMutex mutex;
    static qint64 last = 0;
    const QMutexLocker lock(&mutex);
    last = std::max(last + 1, QDateTime::currentMSecsSinceEpoch());
    return QDateTime::fromMSecsSinceEpoch(last).toUTC();
}

} // namespace

void Archive::add(const Record& record, Line line) const
{
    m_queue.write(
        [archive = *this, record, line, now = nextMoment()] { archive.store(record, line, now); });
}

void Archive::addNow(const Record& record, Line line) const
{
    store(record, line, nextMoment());
}

void Archive::reset(const Scope& scope) const
{
    const QByteArray bytes =
        QJsonDocument(QJsonObject{{"game", scope.game}, {"rules", scope.category}}).toJson();
    m_queue.write([archive = *this, bytes, now = nextMoment()] {
        archive.leaveWaiting(bytes, now, "reset");
    });
}

void Archive::store(const Record& record, Line line, const QDateTime& ended) const
{
    const Record entry = withEntryFields(record, ended, line == Line::Side);
    const QByteArray bytes = storedLine(entry);
    try {
        leaveWaiting(bytes, ended, "parlour");
    } catch (const DiskError& error) {
        try { // the trouble may be with the folder alone
            m_history.add(HistoryEntry::from(entry, ended));
        } catch (const DiskError&) {
            throw DiskError(error);
        }
    }
}

void Archive::leaveWaiting(const QByteArray& bytes, const QDateTime& time,
                           const QString& suffix) const
{
    // The random part keeps two copies of the program apart without a lock.
    const QString name =
        QString("%1.%2.%3").arg(time.toMSecsSinceEpoch()).arg(Record::newId().left(8), suffix);
    writeFile(m_folder + u'/' + name, bytes);
    queueWaitingGames();
}

void Archive::queueWaitingGames() const
{
    m_queue.write([archive = *this] { archive.admitWaitingGames(); }, m_folder,
                  DiskQueue::Lane::History);
}

Archive::Waiting Archive::admitWhatItCan() const
{
    try {
        admitWaitingGames();
        return {};
    } catch (const DiskError&) { // the queue's own attempts tell the player
        const QDir folder(m_folder);
        return {int(folder.entryList({"*.parlour"}).size()),
                int(folder.entryList({"*.reset"}).size())};
    }
}

void Archive::admitWaitingGames() const
{
    std::optional<DiskError> fault;
    for (const QFileInfo& file :
         QDir(m_folder).entryInfoList({"*.parlour", "*.reset"}, QDir::Files, QDir::Name)) {
        m_history.checkWritable();
        try {
            admit(file.filePath());
        } catch (const DiskError& error) {
            fault = error;
        }
    }
    if (fault)
        throw DiskError(*fault);
}

void Archive::admit(const QString& path) const
{
    const QByteArray bytes = readFile(path, Record::LargestSize);
    const QFileInfo file(path);
    if (!file.exists())
        return; // a second copy of the program was quicker
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(file.baseName().toLongLong());
    try {
        if (json.isEmpty())
            throw BadRecord{tr("the file is damaged")};
        if (file.suffix() == u"reset")
            m_history.reset({json["game"].toString(), json["rules"].toString()}, time);
        else
            m_history.add(HistoryEntry::from(Record::fromJson(json), time));
        QFile::remove(path); // if it stays, admitting it again changes nothing
    } catch (const BadRecord& fault) {
        m_queue.notify(tr("A past game cannot be used (%1). It is kept as %2.")
                           .arg(fault.reason, keepAside(path)));
    }
}

} // namespace parlour
