// SPDX-License-Identifier: MIT
#pragma once

#include "views/jacks/layout.h"
#include "views/jacks/scene/moment.h"
#include "views/stage/stage.h"

#include <QCoreApplication>

namespace parlour::jacks {

/// What is chalked or stands on the floor: the rings, the basket, the pen and the marks. It also
/// shows the time that is left.
class FloorMarks
{
    Q_DECLARE_TR_FUNCTIONS(FloorMarks)

public:
    FloorMarks(Stage& stage, const Layout& layout, const State& state, const Moment& moment);

    void compose();

private:
    void composeTimeBar();
    void composeRing(const QString& id, Cell cell, const QString& name, bool isNext);
    void composeClosingRing();
    void composeHolder(const QPixmap& look, Goal::Kind kind);
    void composeWayRound();

    bool isInFlight() const { return m_state.phase == Phase::InFlight; }
    /// Of the ball's present arc, from 1 to 0.
    double timeLeft() const;
    bool isTimeShort() const;
    void put(Cell cell, const QPixmap& look, QPoint aside = {});
    void describe(const QString& id, Cell cell, const QString& name);

    Stage& m_stage;
    const Theme& m_theme;
    const Layout& m_layout;
    const State& m_state;
    const Moment& m_moment;
};

} // namespace parlour::jacks
