// SPDX-License-Identifier: MIT
#include "app/window/game_launcher.h"

#include "app/screens/deal_prompt.h"
#include "app/screens/game_uis.h"
#include "views/shell/question_layer.h"
#include "views/table/chooser.h"

namespace parlour {

using Request = GameScreen::Request;

GameLauncher::GameLauncher(GameLibrary& library, Navigator& navigator, PageOpener& pages)
    : m_library(library), m_navigator(navigator), m_pages(pages)
{
    connect(&navigator, &Navigator::openRequested, this, &GameLauncher::visit);
    connect(&navigator, &Navigator::chooserRequested, this, &GameLauncher::showChooser);
    connect(&navigator, &Navigator::screenChanged, this, [this](Screen* screen) {
        if (auto* game = qobject_cast<GameScreen*>(screen)) {
            connect(game, &GameScreen::requested, this, &GameLauncher::grant);
            connect(game, &GameScreen::startRequested, this, &GameLauncher::startAfterAsking);
            connect(game, &GameScreen::reviewRequested, this, [this, game](int position) {
                m_navigator.showGame(m_library.reviewOf(game->session(), position), Mode::Review);
            });
        }
    });
}

void GameLauncher::visit(const GameUi& ui, Mode mode)
{
    const bool isFirstGame = mode == Mode::Play && m_library.lastRules(ui.kind().id()).isEmpty();
    if (isFirstGame && ui.asksFirst(m_navigator.screen().preferences()))
        showChooser(ui);
    else
        open(ui, mode);
}

void GameLauncher::open(const GameUi& ui, Mode mode)
{
    const GameScreen* screen = m_navigator.gameScreen();
    if (mode == Mode::Play)
        m_navigator.showGame(m_library.resume(ui.kind().id()), mode);
    else if (screen && &screen->ui() == &ui)
        start(m_library.nextGame(screen->session()), mode);
    else
        start(m_library.newGame(ui.kind().id()), mode);
}

void GameLauncher::start(const Record& record, Mode mode)
{
    m_navigator.showGame(m_library.start(record, mode), mode);
}

void GameLauncher::startAfterAsking(const Record& record, Mode mode)
{
    askToReplace(record, mode, [this, record, mode] { start(record, mode); });
}

void GameLauncher::askToReplace(const Record& record, Mode mode, const std::function<void()>& onYes)
{
    const Game* atStake = mode == Mode::Play ? m_library.gameAtStake(record) : nullptr;
    if (!atStake) {
        onYes();
        return;
    }
    Screen& screen = m_navigator.screen();
    const QString question = tr("Replace your game of %1?").arg(catalog::ui(record.game)->title());
    screen.layers().open(new QuestionLayer(
        screen, {question, GameScreen::costOfLeaving(*atStake), tr("Back")}, onYes));
}

void GameLauncher::startDealAfterAsking(DealNumber deal)
{
    if (const auto* chooser = m_navigator.screen().layers().find<Chooser>()) {
        startChosen(*chooser, chooser->recordOf(deal));
    } else if (const GameScreen* screen = m_navigator.gameScreen()) {
        const Session& session = screen->session();
        startAfterAsking(m_library.nextGame(session, deal),
                         session.mode() == Mode::Demonstration ? Mode::Demonstration : Mode::Play);
    } else {
        startAfterAsking(m_library.newGame(m_navigator.currentGame().kind().id(), {{}, deal}));
    }
}

void GameLauncher::replay(const Record& record)
{
    m_navigator.showGame(GameLibrary::replayOf(record), Mode::Replay);
}

void GameLauncher::grant(Request request)
{
    const GameScreen& screen = *m_navigator.gameScreen();
    const Session& session = screen.session();
    switch (request) {
    case Request::Home:
        return m_navigator.goHome();
    case Request::Back:
        return m_navigator.goBack();
    case Request::Rules:
        return m_pages.showRules();
    case Request::NewGame:
        return start(m_library.nextGame(session), session.mode());
    case Request::Restart:
        return start(session.game().header().restarted(), session.mode());
    case Request::ChooseDeal:
        return askForDeal();
    case Request::SetUp:
        return showChooser(screen.ui());
    case Request::Play:
        return visit(screen.ui());
    case Request::Replay:
        return replay(session.game().record());
    case Request::Review:
        return m_navigator.showGame(m_library.reviewOf(session), Mode::Review);
    case Request::TakeOver:
        return startAfterAsking(m_library.takenOver(session));
    }
}

void GameLauncher::showChooser(const GameUi& ui)
{
    Screen& screen = m_navigator.screen();
    screen.layers().closeAll(Layer::Kind::Page);
    const GameScreen* table = m_navigator.gameScreen();
    const QString rules = table && &table->ui() == &ui ? table->session().game().header().rules
                                                       : m_library.lastRules(ui.kind().id());
    Chooser* chooser = &screen.layers().open(ui.createChooser(screen, rules));
    m_navigator.fetchBestScores(chooser);
    connect(chooser, &Chooser::accepted, this,
            [this, chooser] { startChosen(*chooser, chooser->record()); });
    connect(chooser, &Chooser::numberRequested, this, &GameLauncher::askForDeal);
    connect(chooser, &Chooser::rulesRequested, &m_pages, &PageOpener::showRules);
    connect(chooser, &Chooser::preferencesRequested, &m_pages, &PageOpener::showPreferences);
}

void GameLauncher::startChosen(const Chooser& chooser, const Record& record)
{
    // The chooser stays open under the question.
    askToReplace(record, chooser.mode(), [this, &chooser, record] {
        chooser.remember(m_navigator.screen().preferences());
        start(record, chooser.mode());
    });
}

void GameLauncher::askForDeal()
{
    const GameScreen* table = m_navigator.gameScreen();
    const auto present = table ? table->session().game().header().deal : std::nullopt;
    Screen& screen = m_navigator.screen();
    connect(&screen.layers().open(new DealPrompt(screen, present.value_or(DealNumber()))),
            &DealPrompt::chosen, this, &GameLauncher::startDealAfterAsking);
}

} // namespace parlour
