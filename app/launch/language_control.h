// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/preferences.h"

namespace parlour {

/// Keeps the installed translations in step with the player's choice of language.
class LanguageControl : public QObject
{
    Q_OBJECT

public:
    explicit LanguageControl(Preferences& preferences) : m_preferences(preferences) {}

    /// A code, or empty for the system's.
    QString language() const { return m_language; }
    /// For this run only. An empty code stands for the stored choice.
    void use(const QString& code);
    /// Stores the choice too. An empty code stands for the system's language.
    void choose(const QString& code);

signals:
    void changed();

private:
    Preferences& m_preferences;
    QString m_language;
};

} // namespace parlour
