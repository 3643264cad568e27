// SPDX-License-Identifier: MIT
#include "app/main_window.h"

#include "app/catalog.h"
#include "app/help_dialogs.h"
#include "app/home_screen.h"
#include "app/menus.h"
#include "views/common/table_view.h"

#include <QApplication>
#include <QInputDialog>

namespace parlour {
namespace {

const Setting<QString> Geometry{"window", {}};

Setting<QJsonObject> setupSetting(const QString& game)
{
    return {game + ".setup", {}};
}

void openAndForget(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace

MainWindow::MainWindow(const Services& services) : m_services(services), m_view(new TableView)
{
    QApplication::setApplicationDisplayName("Pixel Parlour");
    QApplication::setWindowIcon(Theme::named({}).sprite("icon", Ink::Text, 4));
    setCentralWidget(m_view);
    setContextMenuPolicy(Qt::NoContextMenu);
    new Menus(*this);
    connect(&preferences(), &Preferences::changed, this, &MainWindow::applySound);
    if (!restoreGeometry(QByteArray::fromBase64(preferences().get(Geometry).toLatin1())))
        resize(960, 600);
}

void MainWindow::launch(const LaunchOptions& options)
{
    m_mutedForThisRun = options.mute;
    applySound();
    const Mode mode = options.demonstration ? Mode::Demonstration : Mode::Play;
    if (const TableKind* kind = catalog::table(options.game); !kind) {
        showHome();
    } else if (options.deal || !options.rules.isEmpty()) {
        Record setup = lastSetup(*kind);
        setup.deal = options.deal;
        setup.rules = options.rules.isEmpty() ? setup.rules : options.rules;
        start(setup, mode);
    } else {
        open(*kind, mode);
    }
    show();
    m_view->setFocus();
}

void MainWindow::showHome()
{
    QList<HomeScreen::Entry> entries;
    for (const TableKind* each : catalog::tables())
        entries.append({each, canContinue(*each)});
    auto* home = new HomeScreen(m_services, entries, m_game ? &kind() : nullptr);
    connect(home, &HomeScreen::chosen, this, &MainWindow::open);
    connect(home, &HomeScreen::rulesRequested, this, &MainWindow::showRules);
    m_game.reset();
    m_view->present(home);
    setWindowTitle({});
    emit screenChanged();
}

bool MainWindow::canContinue(const TableKind& kind) const
{
    const std::shared_ptr<Game> kept = m_games.value(kind.game().id());
    return kept && !kept->isOver();
}

void MainWindow::open(const TableKind& kind, Mode mode)
{
    if (mode == Mode::Play && canContinue(kind))
        present(m_games[kind.game().id()], mode);
    else
        start(lastSetup(kind), mode);
}

void MainWindow::start(Record setup, Mode mode)
{
    if (!setup.deal)
        setup.deal = DealNumber::random();
    const std::shared_ptr<Game> game = catalog::game(setup.game)->load(setup);
    if (mode == Mode::Play)
        m_games[setup.game] = game;
    present(game, mode);
}

void MainWindow::present(const std::shared_ptr<Game>& game, Mode mode)
{
    m_game = game;
    GameScreen* table = kind().createScreen({m_services, game, mode});
    connect(table, &GameScreen::requested, this, &MainWindow::grant);
    connect(table, &Screen::sounded, &m_speaker, &Speaker::play);
    m_view->present(table);
    setWindowTitle(kind().title());
    table->begin();
    emit screenChanged();
}

const TableKind& MainWindow::kind() const
{
    if (m_game)
        return *catalog::table(m_game->setup().game);
    const auto* home = qobject_cast<HomeScreen*>(m_view->presented());
    return home ? home->focusedKind() : *catalog::tables().constFirst();
}

Mode MainWindow::mode() const
{
    const auto* table = qobject_cast<GameScreen*>(m_view->presented());
    return table ? table->mode() : Mode::Play;
}

Record MainWindow::lastSetup(const TableKind& kind) const
{
    const QString id = kind.game().id();
    return {.game = id, .details = preferences().get(setupSetting(id))};
}

void MainWindow::request(Request request)
{
    if (auto* table = qobject_cast<GameScreen*>(m_view->presented()))
        table->request(request);
}

void MainWindow::grant(Request request)
{
    switch (request) {
    case Request::Home:
        return showHome();
    case Request::NewGame:
        return start(lastSetup(kind()), mode());
    case Request::Restart:
        return start(m_game->setup(), mode());
    case Request::ChooseDeal:
        return chooseDeal();
    case Request::SetUp:
        return setUp();
    case Request::Play:
        return open(kind());
    case Request::Rules:
        return showRules();
    }
}

void MainWindow::setUp()
{
    SetupDialog* dialog = kind().createSetupDialog(lastSetup(kind()), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Record setup = dialog->setup();
        preferences().set(setupSetting(setup.game), setup.details);
        start(setup, dialog->mode());
    });
    openAndForget(dialog);
}

void MainWindow::chooseDeal()
{
    auto* dialog = new QInputDialog(this);
    dialog->setWindowTitle(tr("Choose a Deal"));
    dialog->setLabelText(tr("Deal &number, from 1 to %L1:").arg(DealNumber::Last));
    dialog->setIntRange(DealNumber::First, DealNumber::Last);
    dialog->setIntValue(m_game->setup().deal.value_or(DealNumber()).value());
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int number) {
        Record setup = lastSetup(kind());
        setup.deal = DealNumber::from(number);
        start(setup, mode());
    });
    openAndForget(dialog);
}

void MainWindow::showRules()
{
    openAndForget(createRulesDialog(kind(), this));
}

void MainWindow::showAbout()
{
    openAndForget(createAboutDialog(this));
}

bool MainWindow::isMuted() const
{
    return m_mutedForThisRun || preferences().get(settings::Muted);
}

void MainWindow::setMuted(bool muted)
{
    m_mutedForThisRun = false;
    preferences().set(settings::Muted, muted);
    applySound();
}

void MainWindow::setVolume(int percent)
{
    preferences().set(settings::Volume, percent);
    setMuted(false);
    m_speaker.play({Cue::Kind::Play}); // so that the player hears what they chose
}

void MainWindow::applySound()
{
    m_speaker.setSoundSet(Theme::named(preferences().get(settings::ThemeId)).soundSet());
    m_speaker.setVolume(isMuted() ? 0 : std::clamp(preferences().get(settings::Volume), 0, 100));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    preferences().set(Geometry, QString::fromLatin1(saveGeometry().toBase64()));
    QMainWindow::closeEvent(event);
}

} // namespace parlour
