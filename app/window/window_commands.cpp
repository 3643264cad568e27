// SPDX-License-Identifier: MIT
#include "app/window/window_commands.h"

#include "app/screens/about_dialog.h"
#include "app/screens/game_uis.h"
#include "app/screens/today/calendar_page.h"
#include "model/core/occasion/daily.h"
#include "views/shell/screen_view.h"
#include "views/shell/standard_commands.h"
#include "views/table/occasion/challenge_commands.h"

#include <QDialog>

namespace parlour {

using Menu = Command::Menu;

Commands WindowCommands::all() const
{
    Screen* screen = view.presented();
    if (!screen)
        return {};
    Commands commands = gameMenu() + editMenu() + places();
    // A question stays until it is answered, so nothing may lead away from it.
    for (Command& command : commands) {
        command.isEnabled &= !screen->layers().shows(Layer::Kind::Question) ||
                             command.menuItem.role == QAction::QuitRole;
    }
    commands << viewAndHelpMenus();
    // One of ours with no action only keeps a place for the screen's command of the same id.
    for (const Command& own : screen->commandList().forMenus()) {
        const Command item =
            own.withAction([screen, id = own.id] { screen->runCommand(id); }, own.canRun());
        const auto place = std::ranges::find(commands, own.id, &Command::id);
        if (place == commands.end())
            commands << item;
        else if (!place->action)
            *place = item;
    }
    return commands;
}

Commands WindowCommands::gameMenu() const
{
    return {
        StandardCommands::newGame(),
        StandardCommands::restart(),
        StandardCommands::chooseDeal(),
        StandardCommands::setUp(),
        StandardCommands::demonstration().withAction(
            [this] { launcher.open(navigator.currentGame(), Mode::Demonstration); }),
        {.id = "daily",
         .action =
             [this] { launcher.startDaily(navigator.currentGame(), navigator.screen().today()); },
         .isEnabled = daily::isOfferedBy(navigator.currentGame().kind()),
         .menuItem = {tr("&Daily Game"), Menu::Game}},
        {.id = "open",
         .action = [this] { files.chooseAndOpen(); },
         .menuItem = {tr("&Open…"), Menu::Game, 1, {QKeySequence::Open}}},
        {.id = "save",
         .action = [this] { files.chooseAndSave(); },
         .isEnabled = navigator.gameScreen() != nullptr,
         .menuItem = {tr("Save &As…"), Menu::Game, 1, {QKeySequence::Save}}},
        {.id = "export-history",
         .action = [this] { files.chooseAndExportHistory(); },
         .menuItem = {tr("E&xport History…"), Menu::Game, 2}},
        {.id = "import-history",
         .action = [this] { files.chooseAndImportHistory(); },
         .menuItem = {tr("&Import History…"), Menu::Game, 2}},
        {.id = "quit",
         .action = [this] { view.window()->close(); },
         .menuItem = {tr("&Quit"), Menu::Game, 3, {tr("Ctrl+Q")}, {}, QAction::QuitRole}}};
}

Commands WindowCommands::places() const
{
    Commands all = {StandardCommands::home().withAction([this] { navigator.goHome(); }),
                    CalendarPage::command().withAction([this] { navigator.showCalendar(); }),
                    StandardCommands::progress().withAction([this] { navigator.showProgress(); })};
    int number = 0;
    for (const GameUi* ui : catalog::uis()) {
        all.append({.id = "open-" + ui->kind().id(),
                    .action = [this, ui] { launcher.visit(*ui); },
                    .menuItem = {ui->title(), Menu::View, 0, {Qt::CTRL | digitKey(++number)}}});
    }
    return all;
}

Commands WindowCommands::editMenu() const
{
    Commands all = {
        StandardCommands::undo(),
        StandardCommands::redo(),
        ChallengeCommands::copy(),
        {.id = "paste",
         .action = [this] { files.paste(); },
         .menuItem =
             {tr("&Paste a Challenge, Game or Deal Number"), Menu::Edit, 1, {QKeySequence::Paste}}},
        ChallengeCommands::sign(navigator.screen()),
        StandardCommands::preferences().withAction([this] { pages.showPreferences(); })};
    const GameScreen* screen = navigator.gameScreen();
    if (screen && dynamic_cast<const BoardWriter*>(&screen->session().game())) {
        all.append(
            {.id = "copy-board",
             .action = [this] { files.copyBoard(); },
             .isEnabled = !screen->layers().blocksScreen(),
             .menuItem = {
                 tr("&Copy Board (Peeks at the Stock)"), Menu::Edit, 1, {QKeySequence::Copy}}});
    }
    return all;
}

Commands WindowCommands::viewAndHelpMenus() const
{
    QWidget* window = view.window();
    return {
        {.id = "full-screen",
         .action =
             [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); },
         .menuItem = {tr("&Full Screen"), Menu::View, 2, {Qt::Key_F11}, window->isFullScreen()}},
        {.id = "mute",
         .action = [this] { sound.setMuted(!sound.isMuted()); },
         .menuItem = {tr("&Mute"), Menu::View, 2, {tr("Ctrl+M")}, sound.isMuted()}},
        {.id = "describe",
         .action = [this] { view.presented()->describe(); },
         .menuItem = {tr("&Describe the Table"), Menu::View, 2, {Qt::Key_F2}}},
        StandardCommands::rules().withAction(
            [this] { pages.showRules(); },
            !view.presented()->layers().shows(Layer::Kind::Question)),
        {.id = "about",
         .action = [window] { createAboutDialog(window)->open(); },
         .menuItem = {tr("&About Pixel Parlour"), Menu::Help, 0, {}, {}, QAction::AboutRole}}};
}

} // namespace parlour
