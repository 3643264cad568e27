// SPDX-License-Identifier: MIT
#include "app/menus.h"

#include "app/catalog.h"
#include "app/dialogs.h"
#include "app/help_dialogs.h"
#include "app/main_window.h"

#include <QActionGroup>
#include <QMenuBar>

namespace parlour {

Menus::Menus(MainWindow& window) : QObject(&window), m_window(window)
{
    QMenuBar& bar = *window.menuBar();
    addGameMenu(*bar.addMenu(tr("&Game")));
    addEditMenu(*bar.addMenu(tr("&Edit")));
    addViewMenu(*bar.addMenu(tr("&View")));
    addSoundMenu(*bar.addMenu(tr("&Sound")));
    addHelpMenu(*bar.addMenu(tr("&Help")));

    connect(&window, &MainWindow::changed, this, &Menus::update);
    for (QMenu* menu : bar.findChildren<QMenu*>())
        connect(menu, &QMenu::aboutToShow, this, &Menus::update);
}

void Menus::update()
{
    for (const auto& each : m_updates)
        each();
}

QAction* Menus::add(QMenu& menu, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& action, const Condition& isEnabled)
{
    QAction* item = menu.addAction(text, shortcut, this, action);
    item->setAutoRepeat(false);
    if (isEnabled)
        m_updates.emplace_back([item, isEnabled] { item->setEnabled(isEnabled()); });
    return item;
}

QAction* Menus::addSwitch(QMenu& menu, const QString& text, const Condition& isOn,
                          const std::function<void(bool)>& turn)
{
    QAction* item = add(menu, text, {}, [isOn, turn] { turn(!isOn()); });
    item->setCheckable(true);
    m_updates.emplace_back([item, isOn] { item->setChecked(isOn()); });
    return item;
}

void Menus::addGameMenu(QMenu& menu)
{
    const Condition atTable = [this] {
        return m_window.table() && m_window.table()->mode() != Mode::Replay;
    };
    const auto request = [this](Request what) { return [this, what] { m_window.request(what); }; };

    add(menu, tr("&New Game"), QKeySequence::New, request(Request::NewGame), atTable);
    add(menu, tr("&Restart This Deal"), tr("Ctrl+R"), request(Request::Restart), atTable);
    add(menu, tr("&Choose a Deal…"), tr("Ctrl+D"), request(Request::ChooseDeal), atTable);
    add(menu, tr("&Players…"), tr("Ctrl+T"), request(Request::SetUp),
        [this, atTable] { return atTable() && m_window.kind().hasSetupDialog(); });
    add(menu, tr("&Watch a Demonstration"), {},
        [this] { m_window.open(m_window.kind(), Mode::Demonstration); });
    menu.addSeparator();
    add(menu, tr("&Open…"), QKeySequence::Open, [this] { m_window.files().chooseAndOpen(); });
    add(
        menu, tr("Save &As…"), QKeySequence::Save, [this] { m_window.files().chooseAndSave(); },
        [this] { return m_window.game() != nullptr; });
    add(menu, tr("&Statistics and Replays"), tr("Ctrl+I"), [this] { m_window.showStatistics(); });
    menu.addSeparator();
    add(menu, tr("&Home"), tr("Ctrl+H"), [this] { m_window.showHome(); });
    int number = 0;
    for (const TableKind* kind : catalog::tables()) {
        add(menu, kind->title(), Qt::CTRL | digitKey(++number),
            [this, kind] { m_window.open(*kind); });
    }
    menu.addSeparator();
    add(menu, tr("&Quit"), tr("Ctrl+Q"), [this] {
        m_window.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addEditMenu(QMenu& menu)
{
    const auto isPlaying = [this] {
        return m_window.table() && m_window.table()->mode() == Mode::Play;
    };
    add(
        menu, tr("&Undo"), QKeySequence::Undo, [this] { m_window.table()->undo(); },
        [this, isPlaying] { return isPlaying() && m_window.game()->canUndo(); });
    add(
        menu, tr("&Redo"), {}, [this] { m_window.table()->redo(); },
        [this, isPlaying] { return isPlaying() && m_window.game()->canRedo(); })
        ->setShortcuts({QKeySequence(tr("Ctrl+Shift+Z")), QKeySequence(tr("Ctrl+Y"))});
    menu.addSeparator();
    add(
        menu, tr("&Copy Board (Peeks at the Stock)"), QKeySequence::Copy,
        [this] { m_window.files().copyBoard(); },
        [this] { return m_window.game() && !m_window.game()->boardText().isEmpty(); });
    add(menu, tr("&Paste Board"), QKeySequence::Paste, [this] { m_window.files().paste(); });
}

void Menus::addViewMenu(QMenu& menu)
{
    Preferences& preferences = m_window.preferences();
    auto* themes = new QActionGroup(this);
    for (const QString& id : Theme::ids()) {
        themes->addAction(addSwitch(
            menu, tr("%1 Theme").arg(Theme::title(id)),
            [&preferences, id] { return preferences.get(settings::ThemeId) == id; },
            [&preferences, id](bool) { preferences.set(settings::ThemeId, id); }));
    }
    menu.addSeparator();

    QList<TableKind::Option> options;
    for (const TableKind* kind : catalog::tables())
        options += kind->options();
    options.append({settings::ReducedMotion, tr("&Reduced Motion")});
    for (const TableKind::Option& option : std::as_const(options)) {
        addSwitch(
            menu, option.label, [&preferences, option] { return preferences.get(option.setting); },
            [&preferences, option](bool on) { preferences.set(option.setting, on); });
    }
    menu.addSeparator();
    addSwitch(
        menu, tr("&Full Screen"), [this] { return m_window.isFullScreen(); },
        [this](bool on) {
            m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, on));
        })
        ->setShortcut(Qt::Key_F11);
}

void Menus::addSoundMenu(QMenu& menu)
{
    addSwitch(
        menu, tr("&Mute"), [this] { return m_window.sound().isMuted(); },
        [this](bool on) { m_window.sound().setMuted(on); })
        ->setShortcut(tr("Ctrl+M"));
    menu.addSeparator();

    constexpr int Step = 20;
    auto* volumes = new QActionGroup(this);
    for (int percent = 100; percent > 0; percent -= Step) {
        volumes->addAction(addSwitch(
            menu, tr("Volume %1%").arg(percent),
            [this, percent] { return m_window.preferences().get(settings::Volume) == percent; },
            [this, percent](bool) { m_window.sound().setVolume(percent); }));
    }
}

void Menus::addHelpMenu(QMenu& menu)
{
    add(menu, tr("&Rules and Keys"), Qt::Key_F1, [this] { m_window.showRules(); });
    add(menu, tr("&About Pixel Parlour"), {}, [this] {
        dialogs::open(createAboutDialog(&m_window));
    })->setMenuRole(QAction::AboutRole);
}

} // namespace parlour
