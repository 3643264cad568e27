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
    const Plans plans = aim == Aim::Win ? toWin : Plans::of(seen, aim, stop);
    return {plans, toWin.chanceOf(toWin.after(plans.best().move()))};
}

Move caddieMove(const Observation& seen, Aim aim, const std::stop_token& stop)
{
    if (seen.playableColumns().empty())
        return Move::turnStock();
    return Plans::of(seen, aim, stop).best().move();
}

} // namespace parlour::golf
