// SPDX-License-Identifier: MIT
#include "views/shell/standard_commands.h"

namespace parlour {

using Menu = Command::Menu;

Command StandardCommands::newGame()
{
    return {.id = "new",
            .label = tr("New"),
            .keys = {Qt::Key_N},
            .help = {tr("Start a new game")},
            .menuItem = {tr("&New Game"), Menu::Game, 0, {QKeySequence::New}}};
}

Command StandardCommands::restart()
{
    return {.id = "restart",
            .label = tr("Restart"),
            .keys = {Qt::Key_R},
            .menuItem = {tr("&Restart This Deal"), Menu::Game, 0, {tr("Ctrl+R")}}};
}

Command StandardCommands::chooseDeal()
{
    return {.id = "choose-deal",
            .menuItem = {tr("&Choose a Deal…"), Menu::Game, 0, {tr("Ctrl+D")}}};
}

Command StandardCommands::setUp()
{
    return {.id = "set-up",
            .label = tr("Ways to play"),
            .keys = {Qt::Key_T},
            .menuItem = {tr("&More Ways to Play"), Menu::Game, 0, {tr("Ctrl+T")}}};
}

Command StandardCommands::preferences()
{
    return {.id = "preferences",
            .label = tr("Preferences"),
            .keys = {Qt::Key_O},
            .menuItem = {
                tr("Pre&ferences"), Menu::Edit, 2, {tr("Ctrl+,")}, {}, QAction::PreferencesRole}};
}

Command StandardCommands::undo()
{
    return {.id = "undo",
            .label = tr("Undo"),
            .keys = {Qt::Key_U},
            .help = {tr("Take back your last move")},
            .menuItem = {tr("&Undo"), Menu::Edit, 0, {QKeySequence::Undo}},
            .repeats = true};
}

Command StandardCommands::redo()
{
    return {.id = "redo",
            .label = tr("Redo"),
            .keys = {Qt::Key_Y},
            .help = {tr("Play the move that you took back")},
            .menuItem = {tr("&Redo"), Menu::Edit, 0, {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}},
            .repeats = true};
}

Command StandardCommands::home()
{
    return {.id = "home",
            .label = tr("Home"),
            .keys = {Qt::Key_Escape},
            .help = {tr("Go to the home screen. Your game is kept.")},
            .menuItem = {tr("&Home"), Menu::View, 0, {tr("Ctrl+H")}}};
}

Command StandardCommands::rules()
{
    return {.id = "rules",
            .label = tr("Rules"),
            .keys = {Qt::Key_F1},
            .menuItem = {tr("&Rules and Keys"), Menu::Help, 0, {Qt::Key_F1}}};
}

Command StandardCommands::demonstration()
{
    return {.id = "demonstration",
            .label = tr("Watch"),
            .keys = {Qt::Key_D},
            .menuItem = {tr("&Watch a Demonstration"), Menu::Game}};
}

Command StandardCommands::progress()
{
    return {.id = "progress",
            .label = tr("Progress"),
            .keys = {Qt::Key_P, Qt::Key_S}, // S is the key that release 1.0.0 had
            .menuItem = {tr("Progre&ss"), Menu::View, 1, {tr("Ctrl+I")}}};
}

Command StandardCommands::close()
{
    return {"close", tr("Close"), {Qt::Key_Escape}};
}

Command StandardCommands::stepBack()
{
    return {.id = "step-back",
            .label = tr("Earlier"),
            .keys = {Qt::Key_Left},
            .cap = "←",
            .repeats = true};
}

Command StandardCommands::stepForward()
{
    return {
        .id = "step", .label = tr("Later"), .keys = {Qt::Key_Right}, .cap = "→", .repeats = true};
}

Command StandardCommands::toFirstMove()
{
    return {.id = "first", .keys = {Qt::Key_Home}};
}

Command StandardCommands::toLastMove()
{
    return {.id = "last", .keys = {Qt::Key_End}};
}

} // namespace parlour
