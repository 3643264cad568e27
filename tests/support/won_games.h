// SPDX-License-Identifier: MIT
#pragma once

#include "app/catalog/load.h"
#include "tests/support/golf_lines.h"
#include "tests/support/plain_play.h"

#include <QJsonArray>

namespace parlour::test {

/// Plays to the end as well as is quick. In Dominoes the human moves as the computers here do.
inline void playToWin(Game& game)
{
    if (const auto* golf = qobject_cast<golf::GolfGame*>(&game)) {
        for (const QChar key : bestKeys(golf->state()))
            game.playText(key);
    }
    const QString player = game.header().game == "dominoes" ? "heaviest" : "";
    while (!game.isOver())
        game.playText(hintFor(game, player)["move"].toString());
}

/// A whole game that the human wins, on the first deal from `deal` on that allows it.
inline Record wonGame(const QString& id, int deal = 1)
{
    Record start{.game = id};
    if (id == "dominoes") {
        const QJsonObject computer{{"player", "heaviest"}};
        start.rules = "fives"; // which scores, and so counts up, in mid-hand
        start.details["seats"] =
            QJsonArray{QJsonObject{{"player", "human"}}, computer, computer, computer};
    }
    for (;; ++deal) {
        start.deal = DealNumber::from(deal);
        const auto game = load::fromRecord(start);
        playToWin(*game);
        if (game->summary().outcome == Summary::Outcome::Won) {
            start.moves = game->record().moves;
            return start;
        }
    }
}

} // namespace parlour::test
