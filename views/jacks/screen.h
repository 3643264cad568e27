// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/game.h"
#include "views/common/game_screen.h"
#include "views/jacks/layout.h"
#include "views/jacks/steering.h"

namespace parlour::jacks {

/// Runs the clock while the ball is up, and feeds the model tick-stamped steps.
class JacksScreen : public GameScreen
{
    Q_OBJECT

public:
    explicit JacksScreen(const Sitting& sitting);

    void begin() override;
    void retire() override;
    void pointAt(QPoint point) override;

private:
    void composeTable(Stage& stage, const QRect& table) override;
    QStringList facts() const override;
    chrome::Commands commands() override;
    void pace() override;
    void interrupt() override { pause(); }
    std::chrono::milliseconds thinkingTime() const override;

    bool pressKey(const KeyStroke& stroke) override;
    void releaseKey(const KeyStroke& stroke) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    void composePrompt(Stage& stage, const Layout& layout);
    /// What the original's fire button would do now.
    chrome::Command fireCommand();
    void fire();
    void pause();

    bool isInFlight() const { return m_game.state().phase == Phase::InFlight; }
    void frame();
    void runTick(Tick tick);
    void noteTime();
    void narrate(Event event);

    JacksGame& m_game;
    Steering m_steering;
    std::optional<Layout> m_layout;
    std::optional<Cell> m_pointer;
    double m_now = 0;    ///< ticks since the bounce
    Tick m_nextTick = 0; ///< the first that has not been run
    /// None while the clock is stopped.
    std::optional<std::chrono::milliseconds> m_lastFrame;
};

} // namespace parlour::jacks
