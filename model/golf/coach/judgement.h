// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/players/plans.h"

namespace parlour::golf {

/// One move beside the caddie's, on what the player could see.
struct Judgement {
    /// On the scale of the grades, so that three cards are a blunder.
    static constexpr double CardWorth = 0.05;

    Aim stake = Aim::Win; ///< what `loss` is counted in
    Line best;
    Line played; ///< with the best cards to follow it
    /// What `best` is to be explained against: `played`, or temptation() if they are the same.
    Line rival;
    double chance = 0;
    double chanceAfter = 0;
    double loss = 0;
    double noise = 0;

    /// The move must be legal, and not the only one.
    static Judgement of(const Observation& seen, const Move& move, Aim aim,
                        const std::stop_token& stop, int effort = Plans::UsualEffort);

    double cardsLost() const { return loss / CardWorth; }
};

/// The run that a player might choose in place of the best: another card's, if one fits. There must
/// be more than one plan.
const Line& temptation(const Plans& plans);

/// Whether a card fits, and it can matter what the player does.
bool isRealChoice(const Observation& seen);

} // namespace parlour::golf
