// SPDX-License-Identifier: MIT
#pragma once

#include "app/sound/sound_control.h"
#include "app/window/file_actions.h"
#include "app/window/game_launcher.h"

namespace parlour {

class ScreenView;

/// The commands of the menu bar: those that work on any screen, and the present screen's own.
struct WindowCommands {
    Q_DECLARE_TR_FUNCTIONS(WindowCommands)

public:
    ScreenView& view;
    Navigator& navigator;
    GameLauncher& launcher;
    FileActions& files;
    PageOpener& pages;
    SoundControl& sound;

    /// Their actions are good for as long as this object is.
    Commands all() const;

private:
    Commands gameMenu() const;
    Commands editMenu() const;
    /// The first part of the View menu, which leads to the other screens.
    Commands places() const;
    Commands viewAndHelpMenus() const;
};

} // namespace parlour
