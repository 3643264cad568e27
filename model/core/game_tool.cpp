// SPDX-License-Identifier: MIT
#include "model/core/game_tool.h"

namespace parlour {

void GameTool::checkPlayer(const QString& name) const
{
    if (!m_players.contains(name)) {
        throw BadRecord{tr("%1 has no player %2; choose from %3")
                            .arg(m_game, field::quoted(name), m_players.join(", "))};
    }
}

QJsonObject GameTool::detailsFor(const Lineup& lineup) const
{
    for (const QString& name : lineup.players)
        checkPlayer(name);
    if (!lineup.course)
        return seatDetails(lineup);
    checkCourse(lineup);
    return merged(seatDetails(lineup), {{"course", *lineup.course}});
}

void GameTool::checkCourse(const Lineup& lineup) const
{
    QStringList ids;
    for (const QJsonObject& course : courses())
        ids << course["course"].toString();
    if (ids.isEmpty())
        throw BadRecord{tr("%1 has no courses").arg(m_game)};
    if (!ids.contains(*lineup.course)) {
        throw BadRecord{tr("there is no course %1; choose from %2")
                            .arg(field::quoted(*lineup.course), ids.join(", "))};
    }
    if (!lineup.rules.isEmpty())
        throw BadRecord{tr("each hole of a course has its own rules, so leave out --rules")};
}

QJsonObject GameTool::seatDetails(const Lineup& lineup) const
{
    if (lineup.players.size() > 1 || lineup.partners)
        throw BadRecord{tr("%1 is for one player").arg(m_game)};
    if (lineup.target)
        throw BadRecord{tr("%1 is not played to a target").arg(m_game)};
    if (lineup.house)
        throw BadRecord{tr("%1 has no house rules").arg(m_game)};
    return {{"player", lineup.players.value(0, m_players.constFirst())}};
}

QJsonObject GameTool::result(const Game& game) const
{
    return merged(resultFields(game), {{"game", m_game}, {"over", game.isOver()}});
}

QJsonObject GameTool::resultFields(const Game& game) const
{
    const Summary summary = game.summary();
    return {{"won", summary.outcome == Summary::Outcome::Won}, {"score", summary.score}};
}

QJsonObject GameTool::hint(const Game& game, const QString& /*player*/) const
{
    return {{"move", game.thoughtAsText()({})}};
}

} // namespace parlour
