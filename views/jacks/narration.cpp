// SPDX-License-Identifier: MIT
#include "views/jacks/narration.h"

namespace parlour::jacks {

QString Narration::levelName(int level)
{
    return QStringList{tr("Ones"),  tr("Twos"),  tr("Threes"), tr("Fours"),
                       tr("Fives"), tr("Sixes"), tr("Sevens")}
        .value(level - 1);
}

QString Narration::headline(const JacksGame& game)
{
    const State& state = game.state();
    if (state.isOver())
        return tr("Sevens cleared!");
    if (!state.outcome)
        return levelName(state.level);
    switch (*state.outcome) {
    case Outcome::TooFew:
        return tr("Too few jacks");
    case Outcome::TooMany:
        return tr("Too many jacks");
    case Outcome::Dropped:
        return tr("Missed the ball");
    case Outcome::Caught:
        break;
    }
    return tr("Caught!");
}

QString Narration::explanation(const JacksGame& game)
{
    const State& state = game.state();
    if (state.isOver()) {
        return state.misses == 0 ? tr("The whole ladder, without a miss.")
                                 : tr("The whole ladder, with %n miss(es).", nullptr, state.misses);
    }
    if (!state.outcome)
        return tr("While the ball is up, steer with the arrows or the mouse to one jack, and back "
                  "to the ring.");
    if (state.outcome == Outcome::Caught)
        return tr("Now %1: pick up %n jack(s).", nullptr, state.level).arg(levelName(state.level));
    const QString why =
        state.outcome == Outcome::Dropped
            ? tr("The hand was not on the ring.")
            : tr("Needed %1 and held %2.").arg(game.thrownLevel()).arg(state.holding());
    const QString next = state.level == game.thrownLevel() ? tr("%1 again.") : tr("Back to %1.");
    return why + u' ' + next.arg(levelName(state.level));
}

} // namespace parlour::jacks
