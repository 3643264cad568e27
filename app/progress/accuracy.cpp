// SPDX-License-Identifier: MIT
#include "app/progress/accuracy.h"

#include "app/catalog/catalog.h"
#include "app/catalog/load.h"
#include "model/core/game_kind.h"
#include "model/core/review.h"

namespace parlour::progress {

QList<Decision> humanDecisionsIn(const Game& game)
{
    const Analyst* analyst = catalog::require(game.header().game).analyst();
    if (!analyst)
        return {};
    QList<Decision> decisions;
    for (const Passage& passage : analyst->passages(game)) {
        for (int seat = 0; seat < game.seatCount() && passage.isFinished; ++seat) {
            if (game.isHumanSeat(seat))
                decisions += Review::begun(*analyst, game, passage, seat).decisions;
        }
    }
    return decisions;
}

QList<Thought<Assessment>> assessmentsOf(const QByteArray& record)
{
    try {
        Record played = load::fromBytes(record)->record();
        played.undone.clear(); // an analyst would take them for part of the game
        const std::unique_ptr<Game> game = load::fromRecord(played);
        QList<Thought<Assessment>> thoughts;
        for (const Decision& decision : humanDecisionsIn(*game))
            thoughts.append(catalog::require(played.game).analyst()->assess(*game, decision));
        return thoughts;
    } catch (const BadRecord&) {
        return {};
    }
}

} // namespace parlour::progress
