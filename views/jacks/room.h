// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/game.h"
#include "views/jacks/effects.h"
#include "views/jacks/layout.h"
#include "views/stage/stage.h"

namespace parlour::jacks {

/// What the picture needs that the game does not hold.
struct Moment {
    double now = 0; ///< ticks since the bounce
    QPointF hand;   ///< in cells
    const Effects& effects;
    /// The par route, while it is being shown after a miss.
    std::optional<Route> review = {};
    /// Where a click would lead the hand.
    std::vector<Cell> preview = {};
};

/// From 0 on the floor to 1 at the top of a flight that is `progress` of the way through.
constexpr double heightAt(double progress)
{
    return 4 * progress * (1 - progress);
}

/// Describes the floor and all that moves over it, at a moment that may lie between two ticks.
class Room
{
public:
    Room(Stage& stage, const Layout& layout, const JacksGame& game, const Moment& moment);

    void composeBackground();
    void composePieces();

private:
    void composeTimeBar();
    void composeLanding();
    void composeTrail();
    void composeReview(const Route& par);
    void composeJack(int jack);
    void composeHand();
    void composeBall();
    void composeSparks();

    bool isInFlight() const { return m_state.phase == Phase::InFlight; }
    /// From 0 at the bounce to 1 at the landing.
    double progress() const;
    QPoint landing() const { return m_layout.middleOf(m_state.thrown.landing); }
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
