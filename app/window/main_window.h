// SPDX-License-Identifier: MIT
#pragma once

#include "app/launch/launch_options.h"
#include "app/sound/sound_control.h"
#include "app/storage/storage.h"
#include "app/window/file_actions.h"
#include "views/table/game_ui.h"

#include <QMainWindow>

namespace parlour {

class Menus;
class ScreenView;

/// The one window. It decides which screen is on the table, and with which game.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Storage& storage, Clock& clock);
    ~MainWindow() override;

    /// Shows the window, on the screen that the options ask for.
    void launch(const LaunchOptions& options);

    void showHome();
    void showStatistics();
    /// Goes on with the game of that kind, or starts one.
    void open(const GameUi& kind, Mode mode = Mode::Play);
    /// Makes a valid record the current game of its kind, or demonstrates it.
    void start(const Record& record, Mode mode = Mode::Play);
    /// Like start(), but asks first if that would replace a game in progress.
    void takeUp(const Record& record, Mode mode = Mode::Play);
    /// Closing the viewer calls `onLeaving`, or goes home.
    void replay(Record record, std::function<void()> onLeaving = {});
    /// Goes through the table, which may ask the player first.
    void request(Request request);
    void showRules();

    /// A code, or empty for the system's. It may come from the command line.
    QString language() const { return m_language; }
    /// Stores the choice, and rewords everything.
    void chooseLanguage(const QString& code);

    Preferences& preferences() const { return m_services.preferences; }
    FileActions& files() { return m_files; }
    SoundControl& sound() { return m_sound; }

    ScreenView& view() const { return *m_view; }
    /// These two are null unless a game is on the table.
    Game* game() const { return m_game.get(); }
    GameScreen* table() const;
    /// In a replay, the whole game rather than the part shown so far.
    Record recordOnTable() const;
    /// The kind on the table, in the statistics, or with the focus at home.
    const GameUi& kind() const;

signals:
    /// Another screen is on the table, or its game has changed.
    void changed();
    void screenChanged();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void useLanguage(const QString& code);
    void updateTitle();
    void present(Screen* screen, const std::shared_ptr<Game>& game = {});
    void presentGame(const std::shared_ptr<Game>& game, Mode mode);
    void presentStatistics(const Scope& scope);
    void grant(Request request);
    void takeOver();
    void setUp();
    void chooseDeal();

    QString lastRules(const GameUi& kind) const;
    Record newSetup(const GameUi& kind, NewGameOptions options = {}) const;

    Storage& m_storage;
    Services m_services;
    ScreenView* m_view;
    FileActions m_files{*this};
    SoundControl m_sound{m_services.preferences};
    Menus* m_menus = nullptr;
    QString m_language;
    std::shared_ptr<Game> m_game;
    std::weak_ptr<Game> m_gameBehindStatistics;
    std::function<void()> m_leaveReplay;
};

} // namespace parlour
