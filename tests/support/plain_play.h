// SPDX-License-Identifier: MIT
#pragma once

#include "app/catalog/catalog.h"
#include "model/core/game_tool.h"

namespace parlour::test {

/// These two give what the tool would print.
inline QJsonObject resultOf(const Game& game)
{
    return catalog::tool(game.header().game).result(game);
}

inline QJsonObject hintFor(const Game& game, const QString& player = {})
{
    return catalog::tool(game.header().game).hint(game, player);
}

inline bool awaitsComputer(const Game& game)
{
    const std::optional<int> seat = game.seatToMoveAt(game.position());
    return !game.isOver() && !(seat && game.isHumanSeat(*seat));
}

/// By the game's plainest computer player, which is quick, and whose results do not change.
inline void playOneMove(Game& game)
{
    const QString player = catalog::tool(game.header().game).players().constFirst();
    if (game.playText(hintFor(game, player)["move"].toString()))
        qFatal("A hint was refused");
}

inline void playOut(Game& game)
{
    while (!game.isOver())
        playOneMove(game);
}

} // namespace parlour::test
