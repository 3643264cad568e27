// SPDX-License-Identifier: MIT
#pragma once

#include "views/jacks/effects.h"
#include "views/jacks/hand_input.h"
#include "views/jacks/narrator.h"
#include "views/table/table_layer.h"

namespace parlour::jacks {

/// The room, the counters on its wall, and all that the player can do there.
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

    bool showsParRoute() const { return m_showsParRoute; }
    /// Whether a catch or a miss has only just happened, and should not be covered yet.
    bool isBallLanding() const;
    /// What the original's fire button would do now.
    Command fireCommand();
    Command parRouteCommand();

private:
    void composeTable(Stage& stage, const QRect& area) override;
    void composeNotices(Stage& stage, const Layout& layout) const;
    void composeStepTargets(Stage& stage, const Layout& layout);
    const State& state() const { return m_game.state(); }
    bool isInFlight() const { return state().phase == Phase::InFlight; }
    int parSteps() const { return int(m_par.size()); }

    Commands flightCommands();
    Command scoresCommand();
    void follow(Event event);
    void fire();
    void showParRoute();
    void practise(int level);

    const JacksGame& m_game;
    Flight m_flight;
    HandInput m_input{m_flight};
    Effects m_effects;
    JacksNarrator m_narrator;
    Route m_par; ///< of the flight that is planned, under way or just missed
    bool m_showsParRoute = false;
    std::optional<Layout> m_layout;
};

} // namespace parlour::jacks
