// SPDX-License-Identifier: MIT
#pragma once

#include "views/jacks/table_layer.h"
#include "views/table/result_layer.h"

namespace parlour::jacks {

/// The box that shows while the ball is at rest or paused, and says what to do next.
class JacksPromptLayer : public GameLayer
{
    Q_OBJECT

public:
    explicit JacksPromptLayer(JacksTableLayer& table);

    bool isShown() const override;
    void compose(Stage& stage, const QRect& area) override;
    Commands commands() override;
    QStringList description() const override;
    bool keyPressed(const KeyStroke& stroke) override;
    bool pointerPressed(QPoint point, Qt::MouseButton button) override;

private:
    bool isPaused() const { return session().isPaused() && session().isHumansTurn(); }
    /// A press that comes before the box brings it up, so that no result goes unread.
    /// Returns whether the press is used up.
    bool stopWaiting();

    JacksTableLayer& m_table;
    const JacksGame& m_game;
    bool m_isWaiting = false; ///< in the latest picture, for the catch or the miss to be seen
};

/// How the game ended, with the best scores.
class JacksResultLayer : public ResultLayer
{
    Q_OBJECT

public:
    explicit JacksResultLayer(GameScreen& screen) : ResultLayer(screen) {}

    Commands commands() override;

private:
    bool hasResult() const override { return session().game().isOver(); }
    void composeResult(Stage& stage, const QRect& area) override;
    void announce() override;
    std::unique_ptr<Celebration> celebration(const QRect& area) const override;
};

/// The best scores, when the player asks for them.
class JacksScoresLayer : public GameLayer
{
    Q_OBJECT

public:
    explicit JacksScoresLayer(GameScreen& screen) : GameLayer(screen, Kind::Panel) {}

    void compose(Stage& stage, const QRect& area) override;
    Commands commands() override;
    QStringList description() const override;

private:
    chrome::Prompt prompt() const;
};

} // namespace parlour::jacks
