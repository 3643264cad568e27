// SPDX-License-Identifier: MIT
#include "app/window/game_launcher.h"

#include "app/screens/game_uis.h"
#include "app/screens/help_dialogs.h"
#include "app/window/deal_dialog.h"
#include "app/window/dialogs.h"

namespace parlour {

using Request = GameScreen::Request;

GameLauncher::GameLauncher(GameLibrary& library, Navigator& navigator, QWidget* dialogParent)
    : m_library(library), m_navigator(navigator), m_dialogParent(dialogParent)
{
    connect(&navigator, &Navigator::openRequested, this, &GameLauncher::open);
    connect(&navigator, &Navigator::rulesRequested, this, &GameLauncher::showRules);
    connect(&navigator, &Navigator::replayFailed, this, [this](const QString& reason) {
        dialogs::complain(m_dialogParent, tr("That game cannot be replayed."), reason);
    });
    connect(&navigator, &Navigator::screenChanged, this, [this](Screen* screen) {
        if (auto* game = qobject_cast<GameScreen*>(screen)) {
            connect(game, &GameScreen::requested, this, &GameLauncher::grant);
            connect(game, &GameScreen::startRequested, this, &GameLauncher::startAfterAsking);
        }
    });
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
    const Game* atStake = mode == Mode::Play ? m_library.gameAtStake(record) : nullptr;
    if (!atStake) {
        start(record, mode);
        return;
    }
    dialogs::confirm(
        m_dialogParent, tr("Replace your game of %1?").arg(catalog::ui(record.game)->title()),
        GameScreen::costOfLeaving(*atStake), tr("&Replace"), [this, record] { start(record); });
}

void GameLauncher::startDealAfterAsking(DealNumber deal)
{
    if (const GameScreen* screen = m_navigator.gameScreen()) {
        const Session& session = screen->session();
        startAfterAsking(m_library.nextGame(session, deal),
                         session.mode() == Mode::Replay ? Mode::Play : session.mode());
    } else {
        startAfterAsking(m_library.newGame(m_navigator.currentGame().kind().id(), {{}, deal}));
    }
}

void GameLauncher::replay(const Record& record)
{
    m_navigator.showGame(GameLibrary::replayOf(record), Mode::Replay);
}

void GameLauncher::showRules()
{
    // The keys are those of a sample game, which is never begun.
    const GameUi& ui = m_navigator.currentGame();
    const Record record{.game = ui.kind().id(), .deal = DealNumber()};
    GameScreen sample(ui, m_library.createSession(ui.kind().load(record), Mode::Play));
    dialogs::open(createRulesDialog(ui, sample.commandList().forHelp(), m_dialogParent));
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
        return showRules();
    case Request::NewGame:
        return start(m_library.nextGame(session), session.mode());
    case Request::Restart:
        return start(session.game().header().restarted(), session.mode());
    case Request::ChooseDeal:
        return chooseDeal(screen);
    case Request::SetUp:
        return setUp(screen);
    case Request::Play:
        return open(screen.ui());
    case Request::Replay:
        return replay(session.game().record());
    case Request::TakeOver:
        return startAfterAsking(m_library.takenOver(session));
    }
}

void GameLauncher::setUp(const GameScreen& screen)
{
    Preferences& preferences = screen.preferences();
    SetupDialog* dialog = screen.ui().createSetupDialog(
        preferences, screen.session().game().header().rules, m_dialogParent);
    connect(dialog, &QDialog::accepted, this, [this, dialog, &preferences] {
        dialog->remember(preferences);
        startAfterAsking(dialog->record(), dialog->mode());
    });
    dialogs::open(dialog);
}

void GameLauncher::chooseDeal(const GameScreen& screen)
{
    const DealNumber present = screen.session().game().header().deal.value_or(DealNumber());
    auto* dialog = new DealDialog(present, m_dialogParent);
    connect(dialog, &DealDialog::chosen, this, &GameLauncher::startDealAfterAsking);
    dialogs::open(dialog);
}

} // namespace parlour
