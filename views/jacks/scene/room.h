// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/game.h"
#include "views/jacks/layout.h"
#include "views/jacks/scene/ball.h"
#include "views/jacks/scene/moment.h"
#include "views/stage/stage.h"

#include <QCoreApplication>

namespace parlour::jacks {

/// Describes all that moves over the floor, at a moment that may lie between two ticks.
class Room
{
    Q_DECLARE_TR_FUNCTIONS(Room)

public:
    Room(Stage& stage, const Layout& layout, const JacksGame& game, const Moment& moment);

    void compose();

private:
    void composeRoutes();
    void composeComparison(const Comparison& comparison);
    void composeShadows(const BallPose& ball);
    void composeJack(int jack);
    void composeTakenJack(const QString& id, int jack);
    void composeHand();
    void composeBall(const BallPose& ball);
    void composeSparks();
    void composePoints();

    bool isInFlight() const { return m_state.phase == Phase::InFlight; }
    /// After a miss, the jacks are put back to show the shortest route among them.
    bool isLookingBack() const { return m_moment.comparison && !m_moment.comparison->isCoached; }
    /// The position in which the hand took this jack, if it did so in the latest flight.
    const State* takingOf(int jack) const;
    bool isShownTaken(int jack) const;
    /// How far this jack has tumbled since the throw, from 0 to 1.
    double tumbleOf(int jack) const;
    QPointF groundOf(int jack) const;
    std::optional<int> gloveSeat() const;
    /// Between flights the hand glides to its place.
    Journey handJourney() const;
    void place(const QString& id, QPoint middle, const QPixmap& look,
               const Journey& journey = Journey::instant());

    Stage& m_stage;
    const Theme& m_theme;
    const Layout& m_layout;
    const State& m_state;
    std::span<const State> m_flight;
    const Moment& m_moment;
};

} // namespace parlour::jacks
