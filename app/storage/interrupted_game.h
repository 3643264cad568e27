// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game.h"
#include "model/core/preferences.h"

#include <memory>

namespace parlour {

class Storage;

/// The player's own game of one kind, while a daily game or a challenge has its place. The history
/// has it too; this is how "Continue" finds it again without waiting for the database.
class InterruptedGame
{
public:
    InterruptedGame(Preferences& preferences, const QString& kind)
        : m_preferences(preferences), m_setting{kind + ".interrupted", {}}
    {
    }

    /// Null if there is none.
    std::shared_ptr<Game> game() const;
    void keep(const Record& record) { m_preferences.set(m_setting, record.toJson()); }
    void forget() { m_preferences.set(m_setting, {}); }

private:
    Preferences& m_preferences;
    Setting<QJsonObject> m_setting;
};

/// What "Continue" leads to: the saved game if it is unfinished, or else the one that it
/// interrupted. Null if there is neither.
std::shared_ptr<Game> gameToContinue(Storage& storage, const QString& kind);

} // namespace parlour
