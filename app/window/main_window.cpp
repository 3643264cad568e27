// SPDX-License-Identifier: MIT
#include "app/window/main_window.h"

#include "app/screens/game_uis.h"
#include "app/window/notice_bar.h"
#include "app/window/theme_palette.h"
#include "views/shell/screen_view.h"

#include <QApplication>
#include <QMenuBar>
#include <QScreen>
#include <QVBoxLayout>

namespace parlour {
namespace {

const Setting<QString> Geometry{"window", {}};

} // namespace

MainWindow::MainWindow(Storage& storage, Clock& clock)
    : m_preferences(storage.preferences()), m_view(new ScreenView), m_notices(new NoticeBar),
      m_library(storage, clock), m_navigator(*m_view, m_library, storage, clock),
      m_files(m_launcher, m_navigator, m_pages, storage, this),
      m_menus(*menuBar(), *m_view, [this] { return m_commands.all(); })
{
    QApplication::setApplicationDisplayName("Pixel Parlour");
    QApplication::setWindowIcon(Theme::named({}).sprite("icon", Ink::Text, 4));
    setContextMenuPolicy(Qt::NoContextMenu);

    connect(&storage.queue(), &DiskQueue::notice, m_notices, &NoticeBar::add);
    connect(&storage.queue(), &DiskQueue::notice, m_view, &ScreenView::speak);
    connect(&storage.queue(), &DiskQueue::recovered, m_notices, &NoticeBar::withdraw);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_notices);
    column->addWidget(m_view, 1);

    connect(&m_navigator, &Navigator::screenChanged, this, &MainWindow::followScreen);
    connect(&m_files, &FileActions::historyImported, &m_navigator, &Navigator::reloadFigures);
    connect(&m_language, &LanguageControl::changed, this, [this] {
        if (Screen* screen = m_view->presented()) {
            screen->retranslate();
            updateWords();
        }
    });
    connect(&m_preferences, &Preferences::changed, this, [this](const QString& key) {
        if (key == settings::ThemeId.key)
            followTheme();
    });
    followTheme();

    if (!restoreGeometry(QByteArray::fromBase64(m_preferences.get(Geometry).toLatin1())))
        takeFirstSize();
}

void MainWindow::takeFirstSize()
{
    constexpr QSize Wanted(1280, 720);
    constexpr QSize TitleBar(0, 40); // whose true size is known only once the window is shown
    resize(Wanted.boundedTo(screen()->availableSize() - TitleBar));
    if (size() != Wanted)
        setWindowState(Qt::WindowMaximized);
}

void MainWindow::launch(const LaunchOptions& options)
{
    m_language.use(options.language);
    if (options.mute)
        m_sound.muteForThisRun();

    const Mode mode = options.demonstration ? Mode::Demonstration : Mode::Play;
    if (const GameUi* ui = catalog::ui(options.game); !ui)
        m_navigator.goHome();
    else if (options.deal || !options.rules.isEmpty())
        m_launcher.start(m_library.newGame(options.game, {options.rules, options.deal}), mode);
    else
        m_launcher.open(*ui, mode);

    show();
    m_view->setFocus();
    if (const QString fault = options.file.isEmpty() ? QString() : m_files.open(options.file);
        !fault.isEmpty())
        complain(fault);
}

void MainWindow::followScreen(Screen* screen)
{
    m_sound.setMaterial(m_navigator.currentGame().material());
    connect(screen, &Screen::sounded, &m_sound, &SoundControl::play);
    connect(screen, &Screen::commandsChanged, &m_menus, [this] { m_menus.update(); });
    updateWords();
}

void MainWindow::followTheme()
{
    const Theme& theme = Theme::named(m_preferences.get(settings::ThemeId));
    m_sound.setThemeSounds(theme.soundSet());
    const QPalette colours = paletteOf(theme);
    menuBar()->setPalette(colours);
    for (QMenu* menu : menuBar()->findChildren<QMenu*>())
        menu->setPalette(colours); // a window of its own inherits none
    m_notices->setPalette(colours);
}

void MainWindow::updateWords()
{
    setWindowTitle(m_navigator.title());
    m_view->setAccessibleName(windowTitle().isEmpty() ? tr("Home") : windowTitle());
    // On the view, this would be read out each time that a button leaves the focus to the table.
    setAccessibleDescription(tr("F2 describes the table, and F1 lists the keys"));
    m_menus.update();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_preferences.set(Geometry, QString::fromLatin1(saveGeometry().toBase64()));
    QMainWindow::closeEvent(event);
}

} // namespace parlour
