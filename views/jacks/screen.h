// SPDX-License-Identifier: MIT
#pragma once

#include "views/jacks/announcer.h"
#include "views/jacks/flight.h"
#include "views/jacks/narration.h"
#include "views/jacks/room.h"

namespace parlour::jacks {

/// Input and time are in screen.cpp, and what the screen shows is in screen_compose.cpp.
class JacksScreen : public GameScreen
{
    Q_OBJECT

public:
    explicit JacksScreen(const Sitting& sitting);

    void begin() override;
    void retire() override;
    void pointAt(QPoint point) override;
    void interrupt() override;

private:
    /// What the player has asked to see between flights.
    enum class Aside { None, Review, Scores };

    void composeTable(Stage& stage, const QRect& table) override;
    QStringList facts() const override;
    QStringList description() const override;
    chrome::Commands commands() override;
    QList<MenuItem> menuItems() override;
    void pace() override;
    std::chrono::milliseconds thinkingTime() const override;

    bool pressKey(const KeyStroke& stroke) override;
    void releaseKey(const KeyStroke& stroke) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    Moment moment() const;
    void composePlan(Stage& stage, const Layout& layout);
    void composeStepTargets(Stage& stage, const Layout& layout);
    void composePrompt(Stage& stage, const Layout& layout);
    void composeScores(Stage& stage, const QRect& place);
    /// What the original's fire button would do now.
    chrome::Command fireCommand();
    chrome::Command reviewCommand();

    const State& state() const { return m_game.state(); }
    Narration shortNarration() const { return {m_game, theme().font(Face::Text)}; }
    bool isInFlight() const { return state().phase == Phase::InFlight; }
    bool isRunning() const { return isInFlight() && !isHeld() && !isRetired(); }
    bool canSteer() const { return !isWatching() && !isAsking() && !m_game.isOver(); }
    void fire();
    void review();
    void showScores();
    void practise(int level);
    void fetchScores();
    void react(Event event);
    void startEffect(Effect effect, Effects::Seconds length);
    /// Keeps frames coming for as long as anything moves.
    void animate();
    void frame();

    JacksGame& m_game;
    Flight m_flight;
    Announcer m_announcer;
    Effects m_effects;
    Alarm m_frames;
    /// None while no frames are coming.
    std::optional<std::chrono::milliseconds> m_lastFrame;
    bool m_wasRunning = false;
    Aside m_aside = Aside::None;
    Route m_par; ///< of the flight that is planned, under way or just missed
    QList<BestScore> m_bestScores;
    std::optional<Layout> m_layout;
    std::optional<Cell> m_pointer; ///< none while it is off the floor, or the keys are in use
};

} // namespace parlour::jacks
