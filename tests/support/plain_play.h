// SPDX-License-Identifier: MIT
#pragma once

#include "app/catalog/catalog.h"

namespace parlour::test {

/// By the game's plainest computer player, which is quick, and whose results do not change.
inline void playOneMove(Game& game)
{
    const QString player = catalog::game(game.header().game)->players().constFirst();
    if (game.playText(game.hint(player)["move"].toString()))
        qFatal("A hint was refused");
}

inline void playOut(Game& game)
{
    while (!game.isOver())
        playOneMove(game);
}

} // namespace parlour::test
