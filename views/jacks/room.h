// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/game.h"
#include "views/common/stage.h"
#include "views/jacks/layout.h"

namespace parlour::jacks {

/// Boards with a dot in the middle of each cell.
void composeFloor(Stage& stage, const QRect& area, int cell);
/// The size of a sprite that suits cells of this size.
QPixmap spriteFor(const Theme& theme, const QString& name, Ink tint, int cell);
QPixmap jackSprite(const Theme& theme, int jack, int cell);

/// Describes the room as it is at one moment, which may lie between two ticks.
class Room
{
public:
    Room(Stage& stage, const Layout& layout, const JacksGame& game, double now);

    void compose();

private:
    void composePanels();
    void composeLanding();
    void composeJacks();
    void composeHand();
    void composeBall();
    void composeTimeBar();

    bool isInFlight() const { return m_state.phase == Phase::InFlight; }
    /// From 0 at the bounce to 1 at the landing.
    double progress() const;
    /// From 0 on the floor to 1 at the top of the flight.
    double height() const;
    QPoint landing() const { return m_layout.middleOf(m_state.thrown.landing); }
    void place(const QString& id, QPoint middle, const QPixmap& look, const Journey& journey);

    Stage& m_stage;
    const Layout& m_layout;
    const JacksGame& m_game;
    const State& m_state;
    double m_now;
};

} // namespace parlour::jacks
