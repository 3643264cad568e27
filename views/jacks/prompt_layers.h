// SPDX-License-Identifier: MIT
#pragma once

#include "views/jacks/table_layer.h"
#include "views/table/result_layer.h"

namespace parlour::jacks {

/// What the blackboard says between throws and in a pause. It covers nothing of the floor.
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
    void composePause(Stage& stage, const Layout& layout);
    void composeNews(Stage& stage, const Layout& layout);

    JacksTableLayer& m_table;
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
    bool isWon() const;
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
