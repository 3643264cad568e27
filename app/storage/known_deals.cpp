// SPDX-License-Identifier: MIT
#include "app/storage/known_deals.h"

#include "app/catalog/catalog.h"
#include "model/core/game_kind.h"
#include "model/core/preferences.h"

namespace parlour::known_deals {
namespace {

constexpr qsizetype Remembered = 50;

/// Deal numbers with spaces between, the newest first.
Setting<QString> settingFor(const Record& record)
{
    return {record.game + ".knownDeals", {}};
}

QStringList dealsLike(const Preferences& preferences, const Record& record)
{
    return preferences.get(settingFor(record)).split(u' ', Qt::SkipEmptyParts);
}

} // namespace

void note(Preferences& preferences, const Game& game)
{
    const Record& setup = game.header();
    const bool wasPlayed = game.isInProgress() || game.isOver();
    const bool isKnown = setup.helped || (wasPlayed && !dynamic_cast<const BoardWriter*>(&game));
    if (!isKnown || !setup.deal || includes(preferences, setup))
        return;
    const QStringList deals = QStringList(setup.deal->toText()) + dealsLike(preferences, setup);
    preferences.set(settingFor(setup), deals.mid(0, Remembered).join(u' '));
}

bool includes(const Preferences& preferences, const Record& record)
{
    return record.deal && dealsLike(preferences, record).contains(record.deal->toText());
}

} // namespace parlour::known_deals
