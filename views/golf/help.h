// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/assistant.h"
#include "views/golf/hint.h"
#include "views/golf/narrator.h"

namespace parlour::golf {

/// What the player can ask for at the table: a hint, the light, the way back and the solution.
class GolfHelp : public QObject
{
    Q_OBJECT

public:
    /// `play` makes a move as if the player had.
    GolfHelp(TableLayer& table, GolfNarrator& narrator, std::function<void(const Move&)> play);

    const std::optional<GolfHint>& hint() const { return m_hint; }
    /// None while the light is off.
    std::optional<bool> isWinnable() const { return m_assistant.isWinnable(); }

    Command hintCommand(bool isEnabled);
    Commands peekingCommands();
    /// For a move that the tutor holds back. Its Hint must then show one rather than follow it.
    void dropHintUnlessFor(const Move& move);

private:
    /// Asks for a hint or, while one is shown, makes its next move.
    void takeHint();
    void showHint(const Advice& advice);
    void goBackToWinnable();

    TableLayer& m_table;
    GameScreen& m_screen;
    const GolfGame& m_game;
    GolfNarrator& m_narrator;
    std::function<void(const Move&)> m_play;
    Assistant m_assistant;
    std::optional<GolfHint> m_hint;
};

} // namespace parlour::golf
