// SPDX-License-Identifier: MIT
#pragma once

#include "views/table/game_screen.h"

namespace parlour {

/// The controls of a demonstration or a replay.
class Playback
{
    Q_DECLARE_TR_FUNCTIONS(Playback)

public:
    explicit Playback(GameScreen& screen) : m_screen(screen), m_session(screen.session()) {}

    /// None while the player plays.
    Commands commands() const;
    /// A replay's slider, in the room that the title bar has left.
    void composeScrubber(Stage& stage, QRect room) const;

private:
    Commands replayCommands() const;
    std::function<void()> requesting(GameScreen::Request request) const;

    GameScreen& m_screen;
    Session& m_session;
};

} // namespace parlour
