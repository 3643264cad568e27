// SPDX-License-Identifier: MIT
#include "model/core/game_kind.h"

namespace parlour {

std::unique_ptr<Game> GameKind::load(Record record) const
{
    record.game = id();
    if (record.rules.isEmpty())
        record.rules = ruleSets().constFirst();
    checkRules(record.rules);

    std::unique_ptr<Game> game = create(record);
    for (const QString& move : record.moves + record.undone) {
        if (const std::optional<Refusal> refusal = game->playText(move))
            throw BadRecord{refusal->reason}.at(tr("move %1").arg(game->position() + 1));
    }
    game->seek(int(record.moves.size()));
    return game;
}

void GameKind::checkRules(const QString& rules) const
{
    if (!ruleSets().contains(rules)) {
        throw BadRecord{tr("%1 has no rules %2; choose from %3")
                            .arg(id(), field::quoted(rules), ruleSets().join(", "))};
    }
}

void GameKind::checkPlayer(const QString& name) const
{
    if (!players().contains(name)) {
        throw BadRecord{tr("%1 has no player %2; choose from %3")
                            .arg(id(), field::quoted(name), players().join(", "))};
    }
}

QJsonObject GameKind::detailsFor(const QStringList& names, bool partners) const
{
    for (const QString& name : names)
        checkPlayer(name);
    return seat(names, partners);
}

QJsonObject GameKind::detailsForMatch(const QJsonObject& /*details*/,
                                      const QString& /*target*/) const
{
    throw BadRecord{tr("%1 is not played to a target").arg(id())};
}

QJsonObject GameKind::seat(const QStringList& names, bool partners) const
{
    if (names.size() > 1 || partners)
        throw BadRecord{tr("%1 is for one player").arg(id())};
    return {{"player", names.value(0, players().constFirst())}};
}

} // namespace parlour
