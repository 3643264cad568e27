// SPDX-License-Identifier: MIT
#include "app/storage/interrupted_game.h"

#include "app/catalog/load.h"
#include "app/storage/storage.h"

namespace parlour {

std::shared_ptr<Game> InterruptedGame::game() const
{
    const QJsonObject json = m_preferences.get(m_setting);
    try {
        return json.isEmpty() ? nullptr : load::fromRecord(Record::fromJson(json));
    } catch (const BadRecord&) {
        return nullptr; // it can still be taken up from the history
    }
}

std::shared_ptr<Game> gameToContinue(Storage& storage, const QString& kind)
{
    SavedGame& saved = storage.saved(kind);
    return saved.canContinue() ? saved.current()
                               : InterruptedGame(storage.preferences(), kind).game();
}

} // namespace parlour
