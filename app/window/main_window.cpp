// SPDX-License-Identifier: MIT
#include "app/window/main_window.h"

#include "app/catalog/load.h"
#include "app/launch/languages.h"
#include "app/screens/game_uis.h"
#include "app/screens/help_dialogs.h"
#include "app/screens/home_screen.h"
#include "app/screens/statistics_screen.h"
#include "app/window/dialogs.h"
#include "app/window/menus.h"
#include "app/window/notice_bar.h"
#include "views/shell/screen_view.h"

#include <QApplication>
#include <QVBoxLayout>

namespace parlour {
namespace {

const Setting<QString> Geometry{"window", {}};

} // namespace

MainWindow::MainWindow(Storage& storage, Clock& clock)
    : m_storage(storage), m_services{storage.preferences(), clock}, m_view(new ScreenView)
{
    QApplication::setApplicationDisplayName("Pixel Parlour");
    QApplication::setWindowIcon(Theme::named({}).sprite("icon", Ink::Text, 4));
    setContextMenuPolicy(Qt::NoContextMenu);
    m_menus = new Menus(*this);

    const auto followTheme = [this] {
        m_sound.setThemeSounds(Theme::named(preferences().get(settings::ThemeId)).soundSet());
    };
    connect(&preferences(), &Preferences::changed, this, followTheme);
    followTheme();

    auto* notices = new NoticeBar;
    connect(&storage.queue(), &DiskQueue::notice, notices, &NoticeBar::add);
    connect(&storage.queue(), &DiskQueue::notice, m_view, &ScreenView::speak);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(notices);
    column->addWidget(m_view, 1);

    connect(this, &MainWindow::screenChanged, this, &MainWindow::changed);
    if (!restoreGeometry(QByteArray::fromBase64(preferences().get(Geometry).toLatin1())))
        resize(960, 600);
}

MainWindow::~MainWindow()
{
    if (Screen* screen = m_view->presented())
        screen->retire(); // which lets a game against the clock note the time
    if (m_game)
        m_game->disconnect(this);
}

void MainWindow::launch(const LaunchOptions& options)
{
    useLanguage(options.language.isEmpty() ? preferences().get(settings::Language)
                                           : options.language);
    if (options.mute)
        m_sound.muteForThisRun();
    const Mode mode = options.demonstration ? Mode::Demonstration : Mode::Play;
    if (const GameUi* kind = catalog::ui(options.game); !kind) {
        showHome();
    } else if (options.deal || !options.rules.isEmpty()) {
        start(newSetup(*kind, {options.rules, options.deal}), mode);
    } else {
        open(*kind, mode);
    }
    show();
    m_view->setFocus();
    if (const QString fault = options.file.isEmpty() ? QString() : m_files.open(options.file);
        !fault.isEmpty())
        complain(fault);
}

void MainWindow::useLanguage(const QString& code)
{
    m_language = code;
    installTranslations(code);
    m_menus->build();
}

void MainWindow::chooseLanguage(const QString& code)
{
    preferences().set(settings::Language, code);
    useLanguage(code);
    m_view->presented()->retranslate();
    updateTitle();
    emit changed();
}

void MainWindow::updateTitle()
{
    const bool isStatistics = qobject_cast<StatisticsScreen*>(m_view->presented());
    setWindowTitle(m_game ? kind().title() : isStatistics ? tr("Statistics") : QString());
    m_view->setAccessibleName(windowTitle().isEmpty() ? tr("Home") : windowTitle());
    m_view->setAccessibleDescription(tr("F2 describes the table, and F1 lists the keys"));
}

void MainWindow::present(Screen* screen, const std::shared_ptr<Game>& game)
{
    connect(screen, &Screen::sounded, &m_sound, &SoundControl::play);
    m_view->present(screen);
    m_game = game; // only now, since the old screen may still make a move as it retires
    updateTitle();
    emit screenChanged();
}

void MainWindow::showHome()
{
    auto* home = new HomeScreen(m_services, m_storage, kind());
    connect(home, &HomeScreen::chosen, this, &MainWindow::open);
    connect(home, &HomeScreen::rulesRequested, this, &MainWindow::showRules);
    connect(home, &HomeScreen::statisticsRequested, this, &MainWindow::showStatistics);
    present(home);
}

void MainWindow::showStatistics()
{
    // Esc leads back to a game that was being played, even from a second look at the statistics.
    if (!qobject_cast<StatisticsScreen*>(m_view->presented()))
        m_gameBehindStatistics = table() && table()->mode() == Mode::Play ? m_game : nullptr;
    const GameKind& game = kind().game();
    presentStatistics({game.id(), m_game ? m_game->summary().categoryUnder(m_game->header().rules)
                                         : game.info().categories.constFirst()});
}

void MainWindow::presentStatistics(const Scope& scope)
{
    auto* screen = new StatisticsScreen(m_services, m_storage, scope);
    connect(screen, &StatisticsScreen::homeRequested, this, &MainWindow::showHome);
    connect(screen, &StatisticsScreen::closeRequested, this, [this] {
        if (const std::shared_ptr<Game> game = m_gameBehindStatistics.lock())
            presentGame(game, Mode::Play);
        else
            showHome();
    });
    connect(screen, &StatisticsScreen::replayRequested, this, [this, screen](const QString& id) {
        const auto query = [id](const History& history) { return history.recordOf(id); };
        m_storage.ask(query, screen, [this, from = screen->scope()](const QByteArray& bytes) {
            try {
                replay(load::fromBytes(bytes)->record(), [this, from] { presentStatistics(from); });
            } catch (const BadRecord& fault) {
                dialogs::complain(this, tr("That game cannot be replayed."), fault.reason);
            }
        });
    });
    present(screen);
}

void MainWindow::presentGame(const std::shared_ptr<Game>& game, Mode mode)
{
    const GameUi& kind = *catalog::ui(game->header().game);
    GameScreen* screen = kind.createScreen({m_services, kind, game, mode});
    connect(screen, &GameScreen::startRequested, this, &MainWindow::takeUp);
    connect(screen, &GameScreen::requested, this, &MainWindow::grant);
    const Scope scope{game->header().game, game->summary().categoryUnder(game->header().rules)};
    connect(screen, &GameScreen::bestScoresRequested, this,
            [this, screen, scope](const auto& then) {
                m_storage.ask([scope](const History& history) { return history.bestScores(scope); },
                              screen, then);
            });
    connect(game.get(), &Game::changed, this, &MainWindow::changed, Qt::UniqueConnection);
    present(screen, game);
    screen->begin();
}

GameScreen* MainWindow::table() const
{
    return qobject_cast<GameScreen*>(m_view->presented());
}

Record MainWindow::recordOnTable() const
{
    Record record = m_game->record();
    if (table()->mode() != Mode::Play) {
        record.moves += std::exchange(record.undone, {});
        record.practice |= table()->mode() == Mode::Demonstration;
    }
    return record;
}

const GameUi& MainWindow::kind() const
{
    if (m_game)
        return *catalog::ui(m_game->header().game);
    if (const auto* statistics = qobject_cast<StatisticsScreen*>(m_view->presented()))
        return statistics->kind();
    const auto* home = qobject_cast<HomeScreen*>(m_view->presented());
    return home ? home->focusedKind() : *catalog::uis().constFirst();
}

void MainWindow::showRules()
{
    dialogs::open(createRulesDialog(kind(), this));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    preferences().set(Geometry, QString::fromLatin1(saveGeometry().toBase64()));
    QMainWindow::closeEvent(event);
}

} // namespace parlour
