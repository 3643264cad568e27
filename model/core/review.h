// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/analyst.h"

namespace parlour {

/// One seat's play in one passage. It is filled in a step at a time: the assessments in the order
/// of the decisions, and then the hindsight.
struct Review {
    Passage passage;
    int seat = 0;
    QList<Decision> decisions = {};
    QList<Assessment> assessments = {};
    std::optional<Hindsight> hindsight = {};

    /// With its decisions, and nothing assessed.
    static Review begun(const Analyst& analyst, const Game& game, const Passage& passage, int seat);
    /// All of it, thought out on this thread.
    static Review whole(const Analyst& analyst, const Game& game, const Passage& passage, int seat);

    bool isComplete() const { return hindsight.has_value(); }
    /// The indices of the decisions that are inaccuracies or worse.
    QList<int> faults() const;
};

/// What the tool's `review` prints for a game.
QJsonObject reviewAsJson(const Analyst& analyst, const Game& game);

} // namespace parlour
