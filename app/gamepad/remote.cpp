// SPDX-License-Identifier: MIT
#include "app/gamepad/remote.h"

#include "views/shell/screen.h"
#include "views/shell/screen_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>

namespace parlour::gamepad {
namespace {

/// Null while another program has the focus.
QWidget* listener()
{
    QWidget* popup = QApplication::activePopupWidget();
    return popup ? popup : QApplication::focusWidget();
}

void send(QWidget* widget, QEvent::Type type, Qt::Key key, bool isRepeat = false)
{
    QKeyEvent event(type, key, Qt::NoModifier, {}, isRepeat);
    if (widget)
        QApplication::sendEvent(widget, &event);
}

Qt::Key keyFor(Control control)
{
    // In a dialog, left and right go from field to field, since a joystick has no Tab.
    const bool isInDialog = QApplication::activeModalWidget() && !QApplication::activePopupWidget();
    switch (control) {
    case Control::Left:
        return isInDialog ? Qt::Key_Backtab : Qt::Key_Left;
    case Control::Right:
        return isInDialog ? Qt::Key_Tab : Qt::Key_Right;
    case Control::Up:
        return Qt::Key_Up;
    case Control::Down:
        return Qt::Key_Down;
    case Control::Fire:
        return qobject_cast<QAbstractButton*>(listener()) ? Qt::Key_Space : Qt::Key_Return;
    case Control::Previous:
        return Qt::Key_Backtab;
    case Control::Next:
        return Qt::Key_Tab;
    case Control::Back:
    case Control::Menu:
        break;
    }
    return Qt::Key_Escape;
}

} // namespace

Remote::Remote(ScreenView& view, const QMenuBar& menuBar, const Watcher& watcher)
    : m_view(view), m_menuBar(menuBar)
{
    connect(&watcher, &Watcher::pressed, this, &Remote::press);
    connect(&watcher, &Watcher::repeated, this, &Remote::repeat);
    connect(&watcher, &Watcher::released, this, &Remote::release);
    connect(&watcher, &Watcher::unplugged, this, &Remote::pause);
}

void Remote::press(Control control)
{
    if (control == Control::Menu && listener() == &m_view) {
        showMenu();
        return;
    }
    m_keys[control] = keyFor(control);
    send(listener(), QEvent::KeyPress, m_keys[control]);
}

void Remote::repeat(Control control)
{
    send(listener(), QEvent::KeyPress, m_keys.value(control), true);
}

void Remote::release(Control control)
{
    if (m_keys.contains(control))
        send(listener(), QEvent::KeyRelease, m_keys.take(control));
}

void Remote::pause()
{
    m_view.presented()->layers().interrupt();
}

void Remote::showMenu()
{
    pause(); // first, since it changes what can be done
    Screen* screen = m_view.presented();
    auto* menu = new QMenu(&m_view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setPalette(m_menuBar.palette());
    for (const Command& command : screen->commandList().forBar()) {
        if (command.canRun()) {
            menu->addAction(QString(command.label).replace(u'&', "&&"), screen,
                            [screen, id = command.id] { screen->runCommand(id); });
        }
    }
    menu->addSeparator();
    menu->addActions(m_menuBar.actions());

    QRect place({}, menu->sizeHint());
    place.moveCenter(m_view.mapToGlobal(m_view.rect().center()));
    menu->popup(place.topLeft());
    menu->setActiveAction(menu->actions().constFirst());
}

} // namespace parlour::gamepad
