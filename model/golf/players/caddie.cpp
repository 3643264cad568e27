// SPDX-License-Identifier: MIT
#include "model/golf/players/caddie.h"

namespace parlour::golf {

Aim aimIn(const State& state)
{
    return state.round ? Aim::Score : Aim::Win;
}

Advice advise(const Observation& seen, Aim aim, const std::stop_token& stop)
{
    const Plans toWin = Plans::of(seen, Aim::Win, stop);
    return {aim == Aim::Win ? toWin : Plans::of(seen, aim, stop), toWin.chanceOf(toWin.best())};
}

Move caddieMove(const Observation& seen, Aim aim, const std::stop_token& stop)
{
    if (seen.playableColumns().empty())
        return Move::turnStock();
    return Plans::of(seen, aim, stop).best().move();
}

} // namespace parlour::golf
