// SPDX-License-Identifier: MIT
#include "model/dominoes/players/review.h"

#include "model/dominoes/game.h"
#include "model/dominoes/players/expert.h"

namespace parlour::dominoes {
namespace {

std::optional<Remark> remarkOnNextMove(const DominoesGame& game, const std::stop_token& stop)
{
    const State& state = game.state();
    if (state.isOpeningDue())
        return std::nullopt;
    const Move played = *game.nextMove();
    const std::vector<Choice> choices = weighChoices(game.observation(), stop);
    const auto isAsGood = [&](const Choice& choice) {
        return state.line.isSameChoice(choice.move, played) && choice.worth >= choices[0].worth;
    };
    if (std::ranges::any_of(choices, isAsGood))
        return std::nullopt;
    return Remark{state.turn, played, choices[0].move};
}

} // namespace

Thought<Remarks> review(const Record& record, int start)
{
    return [record, start](const std::stop_token& stop) {
        const std::unique_ptr<Game> copy = gameKind().load(record);
        auto& game = static_cast<DominoesGame&>(*copy);
        Remarks remarks;
        for (game.seek(start);
             game.hasNextMove() && !game.state().isHandOver() && !stop.stop_requested();
             game.stepForward()) {
            if (const std::optional<Remark> remark = remarkOnNextMove(game, stop))
                remarks[game.position()] = *remark;
        }
        return remarks;
    };
}

} // namespace parlour::dominoes
