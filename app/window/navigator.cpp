// SPDX-License-Identifier: MIT
#include "app/window/navigator.h"

#include "app/catalog/load.h"
#include "app/progress/result_news.h"
#include "app/screens/game_uis.h"
#include "app/screens/home_screen.h"
#include "app/screens/today/calendar_page.h"
#include "app/screens/today/occasion_news.h"
#include "model/core/occasion/occasion.h"
#include "views/shell/screen_view.h"
#include "views/table/chooser.h"

namespace parlour {

Navigator::~Navigator()
{
    m_view.clear(); // while the library that its sessions borrow from is still there
}

Screen& Navigator::screen() const
{
    return *m_view.presented();
}

GameScreen* Navigator::gameScreen() const
{
    return qobject_cast<GameScreen*>(m_view.presented());
}

progress::ProgressScreen* Navigator::progressScreen() const
{
    return qobject_cast<ProgressScreen*>(m_view.presented());
}

const GameUi& Navigator::currentGame() const
{
    if (gameScreen())
        return gameScreen()->ui();
    if (progressScreen())
        return progressScreen()->ui();
    const auto* home = qobject_cast<HomeScreen*>(m_view.presented());
    return home ? home->focusedGame() : *catalog::uis().constFirst();
}

QString Navigator::title() const
{
    return gameScreen() ? currentGame().title() : progressScreen() ? tr("Progress") : QString();
}

void Navigator::goHome()
{
    m_backStack.clear();
    auto* home = new HomeScreen(m_storage, m_clock, currentGame());
    connect(home, &HomeScreen::chosen, this, &Navigator::openRequested);
    connect(home, &HomeScreen::chooserRequested, this, &Navigator::chooserRequested);
    connect(home, &HomeScreen::dailyRequested, this, &Navigator::dailyRequested);
    connect(home, &HomeScreen::calendarRequested, this, &Navigator::showCalendar);
    connect(home, &HomeScreen::preferencesRequested, this, &Navigator::preferencesRequested);
    connect(home, &HomeScreen::rulesRequested, this, &Navigator::rulesRequested);
    connect(home, &HomeScreen::progressRequested, this, [this] { showProgress(); });
    connect(home, &HomeScreen::medalsRequested, this,
            [this] { showProgress(progress::Section::Medals); });
    connect(&m_scribe, &progress::Scribe::earned, home, &HomeScreen::reload);
    present(home);
    m_scribe.catchUp();
}

void Navigator::showCalendar()
{
    screen().layers().closeAll(Layer::Kind::Page);
    connect(&screen().layers().open(new CalendarPage(screen(), m_storage, m_clock)),
            &CalendarPage::gameRequested, this, &Navigator::dailyRequested);
}

void Navigator::goBack()
{
    if (m_backStack.isEmpty())
        goHome();
    else
        std::visit([this](const auto& place) { goTo(place); }, m_backStack.takeLast());
}

void Navigator::showProgress(progress::Section section)
{
    if (progressScreen()) {
        screen().layers().closeAll(Layer::Kind::Page);
        return;
    }
    const Scope scope = gameScreen() ? GameLibrary::scopeOf(gameScreen()->session().game())
                                     : m_library.lastScope(currentGame().kind().id());
    pushPresentPlace();
    goTo(ProgressScreen::Place{scope, section});
}

void Navigator::reloadFigures()
{
    m_scribe.catchUp();
    if (progressScreen())
        progressScreen()->reload();
    else if (!gameScreen())
        goHome();
    else if (gameScreen()->ui().showsBestScores())
        fetchBestScores(gameScreen());
}

void Navigator::showGame(const std::shared_ptr<Game>& game, Mode mode, QDate date)
{
    if (mode == Mode::Replay || mode == Mode::Review)
        pushPresentPlace();
    else
        m_backStack.clear();
    goTo(GamePlace{game, mode, date});
}

void Navigator::pushPresentPlace()
{
    // The coach has changed the moves of a review's game, so the way back leads past it.
    if (gameScreen() && m_shownGame.mode != Mode::Review)
        m_backStack.append(m_shownGame);
    else if (progressScreen())
        m_backStack.append(progressScreen()->place());
}

void Navigator::goTo(const GamePlace& place)
{
    // First, since a session may make a last move as it stops, and the game may be the same.
    if (Screen* last = m_view.presented())
        last->retire();
    m_shownGame = place;
    const GameUi& ui = *catalog::ui(place.game->header().game);
    auto* screen = new GameScreen(ui, m_library.createSession(place.game, place.mode));
    screen->setDate(place.date);
    if (place.mode == Mode::Play)
        new progress::ResultNews(*screen, m_storage, m_scribe);
    if (ui.showsBestScores()) {
        fetchBestScores(screen);
        connect(&m_storage.saved(ui.kind().id()), &SavedGame::archived, screen,
                [this, screen] { fetchBestScores(screen); });
    }
    if (place.mode == Mode::Play && Occasion::of(place.game->header()).isSpecial())
        new OccasionNews(*screen, m_storage);
    present(screen);
    screen->begin();
}

void Navigator::fetchBestScores(Chooser* chooser)
{
    const QStringList categories = chooser->scoredCategories();
    if (categories.isEmpty())
        return;
    const auto query = [categories, game = chooser->ui().kind().info()](const History& history) {
        QMap<QString, int> scores;
        for (const QString& category : categories) {
            if (const auto best =
                    history.statistics({game.id, category}, game.isLowScoreBest).bestScore)
                scores[category] = *best;
        }
        return scores;
    };
    m_storage.ask(query, chooser,
                  [chooser](const QMap<QString, int>& scores) { chooser->setBestScores(scores); });
}

void Navigator::fetchBestScores(GameScreen* screen)
{
    const Scope scope = GameLibrary::scopeOf(screen->session().game());
    m_storage.ask([scope](const History& history) { return history.bestScores(scope); }, screen,
                  [screen](const QList<BestScore>& scores) { screen->setBestScores(scores); });
}

void Navigator::goTo(const ProgressScreen::Place& place)
{
    auto* screen = new ProgressScreen(m_storage, m_scribe, m_clock, place);
    connect(screen, &ProgressScreen::backRequested, this, &Navigator::goBack);
    connect(screen, &ProgressScreen::replayRequested, this, &Navigator::replayPastGame);
    present(screen);
}

void Navigator::replayPastGame(const QString& id, QDate date)
{
    const auto query = [id](const History& history) { return history.recordOf(id); };
    const auto replay = [this, date, asker = m_view.presented()](const QByteArray& bytes) {
        if (asker != m_view.presented())
            return; // the player has gone on, perhaps by a second click on the same row
        try {
            const Record record = load::fromBytes(bytes)->record();
            const bool namesDay = Occasion::of(record).day == date; // in its title already
            showGame(GameLibrary::replayOf(record), Mode::Replay, namesDay ? QDate() : date);
        } catch (const BadRecord& fault) {
            emit replayFailed(fault.reason);
        }
    };
    m_storage.ask(query, m_view.presented(), replay,
                  [this] { emit replayFailed(tr("Your history cannot be read just now.")); });
}

void Navigator::present(Screen* screen)
{
    m_view.present(screen);
    emit screenChanged(screen);
}

} // namespace parlour
