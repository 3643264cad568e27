// SPDX-License-Identifier: MIT
// Which game comes to the table next.
#include "app/catalog/load.h"
#include "app/screens/game_uis.h"
#include "app/storage/known_deals.h"
#include "app/window/dialogs.h"
#include "app/window/main_window.h"

#include <QInputDialog>

namespace parlour {
void MainWindow::open(const GameUi& kind, Mode mode)
{
    SavedGame& saved = m_storage.saved(kind.game().id());
    if (mode == Mode::Play && saved.canContinue())
        presentGame(saved.current(), mode);
    else
        start(newSetup(kind), mode);
}

void MainWindow::start(const Record& record, Mode mode)
{
    if (mode != Mode::Play) {
        presentGame(load::fromRecord(record), mode);
        return;
    }
    SavedGame& saved = m_storage.saved(record.game);
    if (saved.current())
        known_deals::note(preferences(), *saved.current());
    Record next = record;
    next.helped |= record.id.isEmpty() && known_deals::includes(preferences(), record);
    presentGame(saved.replace(next), mode);
}

void MainWindow::takeUp(const Record& record, Mode mode)
{
    const std::shared_ptr<Game> kept =
        mode == Mode::Play ? m_storage.saved(record.game).current() : nullptr;
    if (mode == Mode::Replay) {
        // It starts where the record stands, and leads back to the game on the table.
        m_leaveReplay = [this, game = m_game] { presentGame(game, Mode::Play); };
        start(record, mode);
    } else if (kept && kept->record() == record) {
        presentGame(kept, Mode::Play);
    } else if (kept && kept->isInProgress()) {
        dialogs::confirm(
            this, tr("Replace your game of %1?").arg(catalog::ui(record.game)->title()),
            GameScreen::costOfLeaving(*kept), tr("&Replace"), [this, record] { start(record); });
    } else {
        start(record, mode);
    }
}

void MainWindow::replay(Record record, std::function<void()> onLeaving)
{
    record.undone.clear();
    const std::shared_ptr<Game> game = load::fromRecord(record);
    if (game->isOver())
        game->seek(0); // an unfinished one waits at its end, to be taken up
    m_leaveReplay = std::move(onLeaving);
    presentGame(game, Mode::Replay);
}

void MainWindow::takeOver()
{
    SavedGame& saved = m_storage.saved(m_game->header().game);
    if (m_game->hasNextMove())
        takeUp(m_game->takenOver());
    else if (saved.canContinue() && saved.current()->header().id == m_game->header().id)
        open(kind()); // taken up before, and further on by now
    else
        takeUp(m_game->record());
}

QString MainWindow::lastRules(const GameUi& kind) const
{
    const QString id = kind.game().id();
    const std::shared_ptr<Game> last =
        m_game && m_game->header().game == id ? m_game : m_storage.saved(id).current();
    return last ? last->header().rules : QString();
}

Record MainWindow::newSetup(const GameUi& kind, NewGameOptions options) const
{
    if (options.rules.isEmpty())
        options.rules = lastRules(kind);
    return kind.game().newGame(preferences(), options);
}

void MainWindow::request(Request request)
{
    if (table())
        table()->request(request);
}

void MainWindow::grant(Request request)
{
    const Mode mode = table()->mode();
    switch (request) {
    case Request::Home:
        return showHome();
    case Request::NewGame: {
        Record setup = newSetup(kind());
        if (mode == Mode::Demonstration && !m_game->hasHuman())
            setup.details = m_game->header().details; // a table to play at would seat a human
        return start(setup, mode);
    }
    case Request::Restart:
        return start(m_game->header().restarted(), mode);
    case Request::ChooseDeal:
        return chooseDeal();
    case Request::SetUp:
        return setUp();
    case Request::Play:
        return open(kind());
    case Request::Replay:
        return replay(m_game->record(), [this, game = m_game] { presentGame(game, Mode::Play); });
    case Request::LeaveReplay:
        return m_leaveReplay ? std::exchange(m_leaveReplay, {})() : showHome();
    case Request::TakeOver:
        return takeOver();
    case Request::Rules:
        return showRules();
    }
}

void MainWindow::setUp()
{
    SetupDialog* dialog = kind().createSetupDialog(preferences(), lastRules(kind()), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        dialog->remember(preferences());
        takeUp(dialog->record(), dialog->mode());
    });
    dialogs::open(dialog);
}

void MainWindow::chooseDeal()
{
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(tr("Choose a Deal"));
    dialog->setLabelText(tr("Deal &number, from 1 to %L1:").arg(DealNumber::Last));
    dialog->setIntRange(DealNumber::First, DealNumber::Last);
    dialog->setIntValue(m_game->header().deal.value_or(DealNumber()).value());
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int number) {
        Record setup = newSetup(kind());
        setup.deal = DealNumber::from(number);
        takeUp(setup, table()->mode());
    });
    dialogs::open(dialog);
}

} // namespace parlour
