// SPDX-License-Identifier: MIT
#pragma once

#include "app/launch_options.h"
#include "app/sound/speaker.h"
#include "views/common/table_kind.h"

#include <QMainWindow>

namespace parlour {

class TableView;

/// The one window. It keeps a game of each kind, and puts one screen at a time on the table.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Services& services);

    /// Shows the window, on the screen that the options ask for.
    void launch(const LaunchOptions& options);

    void showHome();
    /// Goes on with the game of that kind, or starts one.
    void open(const TableKind& kind, Mode mode = Mode::Play);
    /// A set-up with no deal gets a fresh one.
    void start(Record setup, Mode mode = Mode::Play);
    /// Goes through the table, which may ask the player first.
    void request(Request request);

    void showRules();
    void showAbout();

    Preferences& preferences() const { return m_services.preferences; }
    bool isMuted() const;
    void setMuted(bool muted);
    void setVolume(int percent);

    TableView& view() const { return *m_view; }
    /// The game on the table; null on the home screen.
    Game* game() const { return m_game.get(); }
    /// The kind on the table or, at home, the one with the focus.
    const TableKind& kind() const;

signals:
    void screenChanged();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void present(const std::shared_ptr<Game>& game, Mode mode);
    void grant(Request request);
    void setUp();
    void chooseDeal();
    bool canContinue(const TableKind& kind) const;
    Record lastSetup(const TableKind& kind) const;
    Mode mode() const;
    void applySound();

    Services m_services;
    TableView* m_view;
    Speaker m_speaker;
    QHash<QString, std::shared_ptr<Game>> m_games;
    std::shared_ptr<Game> m_game;
    bool m_mutedForThisRun = false;
};

} // namespace parlour
