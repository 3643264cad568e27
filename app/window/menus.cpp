// SPDX-License-Identifier: MIT
#include "app/window/menus.h"

#include "app/screens/game_uis.h"
#include "app/screens/help_dialogs.h"
#include "app/window/dialogs.h"
#include "app/window/main_window.h"
#include "app/window/preferences_dialog.h"
#include "views/shell/screen_view.h"

#include <QKeyEvent>
#include <QMenuBar>
#include <QShortcut>

namespace parlour {

Menus::Menus(MainWindow& window) : QObject(&window), m_window(window)
{
    connect(&window, &MainWindow::changed, this, &Menus::update);
    window.view().installEventFilter(this);
    // The way in that needs no Latin letter.
    new QShortcut(Qt::Key_F10, &window,
                  [&bar = *window.menuBar()] { bar.setActiveAction(bar.actions().constFirst()); });
}

void Menus::build()
{
    QMenuBar& bar = *m_window.menuBar();
    m_updates.clear();
    qDeleteAll(bar.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    addGameMenu(*bar.addMenu(tr("&Game")));
    addEditMenu(*bar.addMenu(tr("&Edit")));
    addViewMenu(*bar.addMenu(tr("&View")));
    addTableMenu(*bar.addMenu(tr("&Table")));
    addHelpMenu(*bar.addMenu(tr("&Help")));
    for (QMenu* menu : bar.findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
        connect(menu, &QMenu::aboutToShow, this, &Menus::update);
}

/// A shortcut gets this far only if Qt could not match it, as with Ctrl+1 on AZERTY or Ctrl+Z on a
/// Cyrillic keyboard.
bool Menus::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* press =
        event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!press || !(press->modifiers() & Qt::ControlModifier) || press->isAutoRepeat())
        return false;
    const QKeySequence meant((press->modifiers() & ~Qt::KeypadModifier) |
                             Keyboard().read(*press).key);
    const QList<QAction*> items = m_window.menuBar()->findChildren<QAction*>();
    const auto item = std::ranges::find_if(items, [&](const QAction* each) {
        return each->isEnabled() && each->shortcuts().contains(meant);
    });
    if (item != items.end())
        (*item)->trigger();
    return item != items.end();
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
    QAction* setUp = add(menu, {}, tr("Ctrl+T"), request(Request::SetUp));
    m_updates.emplace_back([this, setUp, atTable] {
        setUp->setText(m_window.kind().setupTitle());
        setUp->setVisible(atTable() && !setUp->text().isEmpty());
    });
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
    for (const GameUi* kind : catalog::uis()) {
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
        [this] { return dynamic_cast<const BoardWriter*>(m_window.game()) != nullptr; });
    add(menu, tr("&Paste Board"), QKeySequence::Paste, [this] { m_window.files().paste(); });
    menu.addSeparator();
    add(menu, tr("Pre&ferences…"), tr("Ctrl+,"), [this] {
        dialogs::open(new PreferencesDialog(m_window));
    })->setMenuRole(QAction::PreferencesRole);
}

void Menus::addViewMenu(QMenu& menu)
{
    addSwitch(
        menu, tr("&Full Screen"), [this] { return m_window.isFullScreen(); },
        [this](bool on) {
            m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, on));
        })
        ->setShortcut(Qt::Key_F11);
    addSwitch(
        menu, tr("&Mute"), [this] { return m_window.sound().isMuted(); },
        [this](bool on) { m_window.sound().setMuted(on); })
        ->setShortcut(tr("Ctrl+M"));
    add(menu, tr("&Describe the Table"), Qt::Key_F2,
        [this] { m_window.view().presented()->describe(); });
}

void Menus::addTableMenu(QMenu& menu)
{
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] { fillTableMenu(menu); });
    m_updates.emplace_back([this, &menu] {
        menu.menuAction()->setVisible(m_window.table() && !m_window.table()->menu().isEmpty());
    });
}

void Menus::fillTableMenu(QMenu& menu)
{
    menu.clear();
    GameScreen* table = m_window.table();
    if (!table)
        return;
    for (const MenuItem& item : table->menu()) {
        QAction* action =
            menu.addAction(item.key ? item.text + u'\t' + keyName(*item.key) : item.text);
        action->setSeparator(item.text.isEmpty());
        action->setEnabled(item.isEnabled);
        action->setCheckable(item.isChecked.has_value());
        action->setChecked(item.isChecked.value_or(false));
        // By name, because the game may have moved on while the menu was open.
        connect(action, &QAction::triggered, table,
                [table, text = item.text] { table->chooseMenuItem(text); });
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
