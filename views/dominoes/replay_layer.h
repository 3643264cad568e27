// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/table_layer.h"

namespace parlour::dominoes {

/// What a replay of Dominoes adds: open hands, and playing the deal again.
class DominoesReplayLayer : public GameLayer
{
    Q_OBJECT

public:
    explicit DominoesReplayLayer(DominoesTableLayer& table)
        : GameLayer(table.screen(), Kind::Overlay), m_table(table), m_view(table.view())
    {
    }

    bool isShown() const override { return session().mode() == Mode::Replay; }
    void compose(Stage& stage, const QRect& area) override;
    Commands commands() override;

    /// As buttons, for the result at the end of the game.
    static Commands playAgainCommands(GameScreen& screen, const Viewpoint& view);

private:
    Command openHandsCommand();

    DominoesTableLayer& m_table;
    Viewpoint& m_view;
};

} // namespace parlour::dominoes
