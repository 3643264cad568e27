// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/game.h"
#include "views/jacks/layout.h"
#include "views/jacks/scene/moment.h"
#include "views/stage/stage.h"

#include <QCoreApplication>

namespace parlour::jacks {

/// What is chalked on the blackboard while there are jacks to take.
class Board
{
    Q_DECLARE_TR_FUNCTIONS(Board)

public:
    Board(Stage& stage, const Layout& layout, const JacksGame& game, const Moment& moment);

    /// The name of the level or stage, and its picture.
    void composeTask() const;
    void composeHolding() const;
    /// `isOwnTurn` if the player can act on it.
    void composeAdvice(bool isOwnTurn) const;
    /// Which line is the better route, and which the player's. It takes the task's place.
    void composeLegend(const Comparison& comparison) const;

private:
    bool isOneLine() const { return m_layout.advice.isEmpty(); }
    bool isCountingSteps() const;
    /// The part of the trick's picture that comes next.
    std::optional<int> partDue() const;
    /// What to click after the stops that have been chosen.
    QString planningAdvice() const;
    QString advice(bool isOwnTurn) const;
    QString footnote() const;

    Stage& m_stage;
    const Layout& m_layout;
    const JacksGame& m_game;
    const State& m_state;
    const Moment& m_moment;
};

} // namespace parlour::jacks
