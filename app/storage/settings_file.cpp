// SPDX-License-Identifier: MIT
#include "app/storage/settings_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>
#include <QStandardPaths>

namespace parlour {
namespace {

QJsonObject read(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object()
                                          : QJsonObject();
}

} // namespace

SettingsFile::SettingsFile()
    : m_path(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
             "/pixel-parlour/settings.json"),
      m_preferences(read(m_path))
{
    connect(&m_preferences, &Preferences::changed, this, &SettingsFile::save);
}

void SettingsFile::save() const
{
    QJsonObject values = m_preferences.values();
    values["version"] = 1;
    QDir().mkpath(QFileInfo(m_path).path());
    QSaveFile file(m_path);
    if (file.open(QIODevice::WriteOnly)) {
        file.write(QJsonDocument(values).toJson());
        file.commit();
    }
}

} // namespace parlour
