// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/command.h"

#include <QCoreApplication>

namespace parlour {

/// The commands that several screens share. Each comes with no action, for a screen to give it one;
/// a menu shows it disabled until then.
struct StandardCommands {
    Q_DECLARE_TR_FUNCTIONS(StandardCommands)

public:
    static Command newGame();
    static Command restart();
    static Command chooseDeal();
    /// Opens a game's chooser.
    static Command setUp();
    static Command preferences();
    static Command undo();
    static Command redo();
    static Command home();
    static Command rules();
    static Command demonstration();
    static Command progress();
    /// Esc, for a panel.
    static Command close();
    /// The left and right arrows, for going through a game's moves.
    static Command stepBack();
    static Command stepForward();
    /// Home and End, for the same.
    static Command toFirstMove();
    static Command toLastMove();
};

} // namespace parlour
