// SPDX-License-Identifier: MIT
#pragma once

#include "views/jacks/hand_input.h"
#include "views/jacks/narrator.h"
#include "views/jacks/scene/moment.h"
#include "views/table/table_layer.h"

namespace parlour::jacks {

/// The playground, and all that the player can do there.
class JacksTableLayer : public TableLayer
{
    Q_OBJECT

public:
    explicit JacksTableLayer(GameScreen& screen);

    Commands commands() override;
    QStringList description() const override;
    QStringList facts() const override;
    QList<Tip> tips(const QRect& area) const override;

    bool keyPressed(const KeyStroke& stroke) override;
    void keyReleased(const KeyStroke& stroke) override { m_input.release(stroke); }
    bool pointerPressed(QPoint point, Qt::MouseButton button) override;
    void pointerMoved(QPoint point) override;
    void focusLost() override { m_flight.forgetInput(); }
    void interrupt() override { m_flight.interrupt(); }

    const JacksGame& game() const { return m_game; }
    const Flight& flight() const { return m_flight; }
    bool showsParRoute() const { return m_showsParRoute; }
    /// Whether a person has paused their own turn.
    bool isPaused() const;
    /// Whether the blackboard tells how the last flight ended, and what comes next.
    bool isBetweenThrows() const;
    /// Whether a catch or a miss has only just happened, so that a press was meant for the flight.
    bool isBallLanding() const;

    /// What the original's fire button would do now.
    void fire();
    void showParRoute();

private:
    void composeTable(Stage& stage, const QRect& area) override;
    void composeBoard(Stage& stage, const Layout& layout, const Moment& moment);
    void composeStepTargets(Stage& stage, const Layout& layout);
    Moment moment() const;
    bool hidesJacks() const;
    const State& state() const { return m_game.state(); }
    int parSteps() const { return int(m_par.size()); }
    std::optional<int> scoreToBeat() const;

    void follow(Event event);
    void followJump();
    void judgeRoute();

    const JacksGame& m_game;
    Flight m_flight;
    HandInput m_input{m_flight};
    Effects m_effects;
    JacksNarrator m_narrator;
    Route m_par; ///< of the flight that is planned, under way or just missed
    bool m_showsParRoute = false;
    bool m_canStillCatch = true; ///< asked only at the Puzzle pace, since it takes a search
    std::chrono::milliseconds m_landingUntil{0};
    std::optional<Layout> m_layout;
};

} // namespace parlour::jacks
