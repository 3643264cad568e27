// SPDX-License-Identifier: MIT
#pragma once

#include "app/launch/language_control.h"
#include "app/launch/launch_options.h"
#include "app/window/menus.h"
#include "app/window/window_commands.h"

#include <QMainWindow>

namespace parlour {

class NoticeBar;

/// The one window. It owns the parts and connects them, and none of them knows of it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Storage& storage, Clock& clock);

    /// Shows the window, on the screen that the options ask for.
    void launch(const LaunchOptions& options);

    ScreenView& view() const { return *m_view; }
    Navigator& navigator() { return m_navigator; }
    GameLauncher& launcher() { return m_launcher; }
    FileActions& files() { return m_files; }
    LanguageControl& language() { return m_language; }
    SoundControl& sound() { return m_sound; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void followScreen(Screen* screen);
    void followTheme();
    void updateWords();
    void takeFirstSize();

    Preferences& m_preferences;
    ScreenView* m_view;
    NoticeBar* m_notices;
    LanguageControl m_language{m_preferences};
    SoundControl m_sound{m_preferences};
    GameLibrary m_library;
    Navigator m_navigator;
    PageOpener m_pages{m_library, m_navigator, m_language, m_sound};
    GameLauncher m_launcher{m_library, m_navigator, m_pages};
    FileActions m_files;
    WindowCommands m_commands{*m_view, m_navigator, m_launcher, m_files, m_pages, m_sound};
    Menus m_menus;
};

} // namespace parlour
