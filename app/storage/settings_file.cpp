// SPDX-License-Identifier: MIT
#include "app/storage/settings_file.h"

#include "app/storage/disk_queue.h"
#include "app/storage/files.h"
#include "model/core/format/record_reader.h"

#include <QBuffer>
#include <QFileInfo>
#include <QJsonDocument>

namespace parlour {
namespace {

std::optional<QJsonObject> objectIn(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    try {
        const RecordReader::Document document = RecordReader(buffer).next();
        const auto* object = std::get_if<QJsonObject>(&document);
        return object ? std::optional(*object) : std::nullopt;
    } catch (const BadRecord&) {
        return std::nullopt;
    }
}

} // namespace

SettingsFile::SettingsFile(QString path, DiskQueue& queue)
    : m_path(std::move(path)), m_queue(queue), m_preferences(readAtStart())
{
    connect(&m_preferences, &Preferences::changed, this, &SettingsFile::save);
}

QJsonObject SettingsFile::read(const QString& path, DiskQueue& queue)
{
    if (!QFileInfo::exists(path))
        return {};
    if (const std::optional<QJsonObject> values = objectIn(readFile(path, Record::LargestSize)))
        return *values;
    queue.notify(
        tr("Your settings were damaged, so the usual ones are back. The old file is kept as %1.")
            .arg(keepAside(path)));
    return {};
}

QJsonObject SettingsFile::readAtStart() const
{
    try {
        return read(m_path, m_queue);
    } catch (const DiskError& error) {
        m_queue.notify(tr("Your settings cannot be read (%1).").arg(error.reason));
        return {};
    }
}

// Only the one key is written, so that a second copy's changes and a later version's keys stay.
void SettingsFile::save(const QString& key)
{
    const auto job = [path = m_path, &queue = m_queue, key,
                      value = m_preferences.values().value(key)] {
        const FileLock lock(path);
        QJsonObject values = read(path, queue);
        values["version"] = std::max(Version, values.value("version").toInt());
        values[key] = value;
        writeFile(path, QJsonDocument(values).toJson());
    };
    m_queue.write(job, m_path + u'#' + key);
}

} // namespace parlour
