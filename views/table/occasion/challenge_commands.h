// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/command.h"

#include <QCoreApplication>

namespace parlour {

class GameScreen;
class Screen;

/// Sending a challenge. One that arrives is opened like any record.
struct ChallengeCommands {
    Q_DECLARE_TR_FUNCTIONS(ChallengeCommands)

public:
    /// The menu item, with no action.
    static Command copy();
    /// That item, and the key that a result offers.
    static Commands forGame(GameScreen& screen);
    /// Asks for the name that challenges are signed with.
    static Command sign(Screen& screen);

private:
    static void copyFrom(GameScreen& screen);
};

} // namespace parlour
