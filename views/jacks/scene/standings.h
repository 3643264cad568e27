// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/game.h"
#include "views/jacks/layout.h"
#include "views/jacks/scene/effects.h"
#include "views/stage/stage.h"

#include <QCoreApplication>

namespace parlour::jacks {

/// What stands in the sky: the score, the balls left, and how far each player has come.
class Standings
{
    Q_DECLARE_TR_FUNCTIONS(Standings)

public:
    Standings(Stage& stage, const Layout& layout, const JacksGame& game, const Effects& effects);

    /// `best` is the score to beat, if there is one.
    void compose(std::optional<int> best) const;

private:
    /// Returns its width.
    int composeScore(std::optional<int> best) const;
    void composeBalls(QPoint topLeft) const;
    void composeRun() const;
    void composeSeat(int seat) const;
    void composeLadder(const QRect& area, int seat) const;
    /// It counts up while the points float.
    int shownScore(int seat) const;
    QRect plate(Qt::Edge side, QSize size) const;

    Stage& m_stage;
    const Layout& m_layout;
    const JacksGame& m_game;
    const State& m_state;
    const Effects& m_effects;
};

} // namespace parlour::jacks
