// SPDX-License-Identifier: MIT
#pragma once

#include "views/common/preferences.h"

namespace parlour {

/// The preferences, read from the configuration folder and written back whenever one changes.
class SettingsFile : public QObject
{
public:
    SettingsFile();

    Preferences& preferences() { return m_preferences; }

private:
    void save() const;

    QString m_path;
    Preferences m_preferences;
};

} // namespace parlour
