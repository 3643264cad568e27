// SPDX-License-Identifier: MIT
#pragma once

#include "app/library/game_library.h"
#include "app/progress/progress_screen.h"
#include "views/table/game_ui.h"

#include <variant>

namespace parlour {

class Chooser;
class ScreenView;

/// Decides which screen the view shows, and remembers the way back. Home lies under the whole back
/// stack, and a game that is played or demonstrated lies directly on it.
class Navigator : public QObject
{
    Q_OBJECT

public:
    Navigator(ScreenView& view, GameLibrary& library, Storage& storage, Clock& clock)
        : m_view(view), m_library(library), m_storage(storage), m_clock(clock),
          m_scribe(storage, clock)
    {
    }
    ~Navigator() override;

    /// There is one from the first goHome() or showGame() on.
    Screen& screen() const;
    /// Null unless a game is on the screen.
    GameScreen* gameScreen() const;
    /// The game on the screen, in Progress, or with the focus at home.
    const GameUi& currentGame() const;
    /// Empty at home.
    QString title() const;
    progress::Scribe& scribe() { return m_scribe; }

    void goHome();
    void goBack();
    /// Over the present screen.
    void showCalendar();
    /// Asks the history for those that the chooser shows.
    void fetchBestScores(Chooser* chooser);
    void showProgress(progress::Section section = progress::Section::Results);
    /// After the history has changed behind the screen's back.
    void reloadFigures();
    /// Going back from a replay or a review leads to the present screen. `date` is the day on which
    /// a replayed game ended.
    void showGame(const std::shared_ptr<Game>& game, Mode mode, QDate date = {});

signals:
    /// It comes before the new screen makes any sound or move.
    void screenChanged(parlour::Screen* screen);
    void openRequested(const parlour::GameUi& ui, parlour::Mode mode);
    void chooserRequested(const parlour::GameUi& ui);
    void dailyRequested(const parlour::GameUi& ui, QDate day);
    void rulesRequested();
    void preferencesRequested();
    void replayFailed(const QString& reason);

private:
    struct GamePlace {
        std::shared_ptr<Game> game;
        Mode mode = Mode::Play;
        QDate date = {};
    };
    using ProgressScreen = progress::ProgressScreen;
    using Place = std::variant<GamePlace, ProgressScreen::Place>;

    ProgressScreen* progressScreen() const;
    void pushPresentPlace();
    void goTo(const GamePlace& place);
    void goTo(const ProgressScreen::Place& place);
    void fetchBestScores(GameScreen* screen);
    void replayPastGame(const QString& id, QDate date);
    void present(Screen* screen);

    ScreenView& m_view;
    GameLibrary& m_library;
    Storage& m_storage;
    Clock& m_clock;
    progress::Scribe m_scribe;
    GamePlace m_shownGame; ///< means something only while there is a gameScreen()
    QList<Place> m_backStack;
};

} // namespace parlour
