// SPDX-License-Identifier: MIT
#include "app/window/menus.h"

#include "views/input/keyboard.h"

#include <QKeyEvent>
#include <QMenuBar>
#include <QShortcut>

namespace parlour {
namespace {

/// Each is named by its command's id.
QList<QAction*> itemsOf(const QMenu& menu)
{
    QList<QAction*> items = menu.actions();
    items.removeIf([](const QAction* item) { return item->isSeparator(); });
    return items;
}

void updateItem(QAction& action, const Command& command)
{
    const Command::MenuItem& item = command.menuItem;
    // A key without modifiers belongs to the screen, so the menu only mentions it.
    const bool mentionsKey = item.menu == Command::Menu::Table && !command.keys.isEmpty();
    action.setText(mentionsKey ? item.text + u'\t' + command.keyCap() : item.text);
    action.setVisible(!item.text.isEmpty());
    action.setEnabled(command.canRun());
    action.setShortcuts(item.shortcuts);
    action.setCheckable(item.isChecked.has_value());
    action.setChecked(item.isChecked.value_or(false));
    action.setAutoRepeat(command.repeats);
    action.setMenuRole(item.role);
}

} // namespace

Menus::Menus(QMenuBar& bar, QWidget& keyReceiver, std::function<Commands()> source)
    : m_bar(bar), m_source(std::move(source))
{
    using enum Command::Menu;
    for (const Command::Menu menu : {Game, Edit, View, Table, Help}) {
        m_menus[menu] = bar.addMenu(QString());
        connect(m_menus[menu], &QMenu::aboutToShow, this, [this] { update(); });
    }
    keyReceiver.installEventFilter(this);
    // The way in that needs no Latin letter.
    new QShortcut(Qt::Key_F10, bar.window(),
                  [&bar] { bar.setActiveAction(bar.actions().constFirst()); });
}

QString Menus::titleOf(Command::Menu menu)
{
    const QStringList titles = {tr("&Game"), tr("&Edit"), tr("&View"), tr("&Table"), tr("&Help")};
    return titles[int(menu)];
}

void Menus::update()
{
    QMap<Command::Menu, Commands> sorted;
    for (const Command& command : m_source())
        sorted[command.menuItem.menu] << command;
    for (const auto& [which, menu] : m_menus.asKeyValueRange()) {
        Commands& commands = sorted[which];
        std::ranges::stable_sort(commands, {},
                                 [](const Command& each) { return each.menuItem.group; });
        menu->setTitle(titleOf(which));
        menu->menuAction()->setVisible(!commands.isEmpty());
        update(*menu, commands);
    }
}

void Menus::update(QMenu& menu, const Commands& commands)
{
    if (!std::ranges::equal(itemsOf(menu), commands, {}, &QAction::objectName, &Command::id))
        rebuild(menu, commands);
    const QList<QAction*> items = itemsOf(menu);
    for (qsizetype index = 0; index < items.size(); ++index)
        updateItem(*items[index], commands[index]);
}

void Menus::rebuild(QMenu& menu, const Commands& commands)
{
    // Not clear(), because one of the items may be what has led here.
    for (QAction* item : menu.actions()) {
        menu.removeAction(item);
        item->setParent(this);
        item->deleteLater();
    }
    for (qsizetype index = 0; index < commands.size(); ++index) {
        if (index > 0 && commands[index].menuItem.group != commands[index - 1].menuItem.group)
            menu.addSeparator();
        // By id, because the game may move on while the menu is open.
        QAction* item =
            menu.addAction(QString(), this, [this, id = commands[index].id] { run(id); });
        item->setObjectName(commands[index].id);
    }
}

void Menus::run(const QString& id) const
{
    const Commands commands = m_source();
    if (const Command* command = findCommand(commands, id); command && command->canRun())
        command->action();
}

/// A shortcut gets this far only if Qt could not match it, as with Ctrl+1 on AZERTY or Ctrl+Z on a
/// Cyrillic keyboard.
bool Menus::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* press =
        event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!press || !(press->modifiers() & Qt::ControlModifier))
        return false;
    const QKeySequence meant((press->modifiers() & ~Qt::KeypadModifier) |
                             Keyboard().read(*press).key);
    const QList<QAction*> items = m_bar.findChildren<QAction*>();
    const auto item = std::ranges::find_if(items, [&](const QAction* each) {
        return each->isEnabled() && each->shortcuts().contains(meant) &&
               (each->autoRepeat() || !press->isAutoRepeat());
    });
    if (item != items.end())
        (*item)->trigger();
    return item != items.end();
}

} // namespace parlour
