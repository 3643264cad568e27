// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/preferences.h"

namespace parlour {

class DiskQueue;

/// The preferences, read from a JSON file and written back whenever one changes.
class SettingsFile : public QObject
{
    Q_OBJECT

public:
    static constexpr int Version = 1;

    SettingsFile(QString path, DiskQueue& queue);

    Preferences& preferences() { return m_preferences; }

private:
    /// Keeps a damaged file aside. Throws DiskError.
    static QJsonObject read(const QString& path, DiskQueue& queue);
    QJsonObject readAtStart() const;
    void save(const QString& key);

    QString m_path;
    DiskQueue& m_queue;
    Preferences m_preferences;
};

} // namespace parlour
