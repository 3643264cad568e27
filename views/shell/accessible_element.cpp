// SPDX-License-Identifier: MIT
#include "views/shell/accessible_element.h"

#include "views/shell/accessible_screen.h"
#include "views/shell/screen.h"
#include "views/shell/screen_view.h"

#include <QApplication>
#include <QTimer>

namespace parlour {

AccessibleElement::AccessibleElement(AccessibleScreen& screen, Element element, Kind kind)
    : m_screen(screen), m_element(std::move(element)), m_kind(kind),
      m_cacheId(QAccessible::registerAccessibleInterface(this))
{
}

void AccessibleElement::become(Element element)
{
    const Element before = std::exchange(m_element, std::move(element));
    const auto send = [this](QAccessible::Event type) {
        QAccessibleEvent event(this, type);
        QAccessible::updateAccessibility(&event);
    };
    if (before.name != m_element.name)
        send(QAccessible::NameChanged);
    if (before.detail != m_element.detail)
        send(QAccessible::DescriptionChanged);

    QAccessible::State changed;
    changed.disabled = before.isEnabled != m_element.isEnabled;
    changed.selected = before.isChosen != m_element.isChosen;
    if (changed.disabled || changed.selected) {
        QAccessibleStateChangeEvent event(this, changed);
        QAccessible::updateAccessibility(&event);
    }
}

QWindow* AccessibleElement::window() const
{
    return m_screen.window();
}

QAccessibleInterface* AccessibleElement::parent() const
{
    return &m_screen;
}

QString AccessibleElement::text(QAccessible::Text which) const
{
    switch (which) {
    case QAccessible::Name:
        return m_element.name;
    case QAccessible::Description:
        return m_element.detail;
    case QAccessible::Accelerator:
        return m_element.shortcut;
    default:
        return {};
    }
}

QRect AccessibleElement::rect() const
{
    const ScreenView* view = m_screen.view();
    if (!view || m_element.area.isEmpty())
        return {};
    const QRect place = view->transform().mapRect(QRectF(m_element.area)).toRect();
    return place.translated(view->viewport()->mapToGlobal(QPoint()));
}

QAccessible::Role AccessibleElement::role() const
{
    if (m_kind == Kind::Notice)
        return QAccessible::Notification;
    switch (m_element.role) {
    case Element::Role::Text:
        return QAccessible::StaticText;
    case Element::Role::Piece:
        return QAccessible::Graphic;
    case Element::Role::Button:
        break;
    }
    return QAccessible::Button;
}

QAccessible::State AccessibleElement::state() const
{
    QAccessible::State state;
    state.disabled = !m_element.isEnabled;
    state.focusable = m_element.isFocusable;
    state.focused = m_screen.focusedElement() == this;
    state.selectable = state.selected = m_element.isChosen;
    return state;
}

void* AccessibleElement::interface_cast(QAccessible::InterfaceType type)
{
    const bool hasActions =
        type == QAccessible::ActionInterface && m_element.role == Element::Role::Button;
    return hasActions ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
}

QStringList AccessibleElement::actionNames() const
{
    QStringList names;
    if (m_element.isEnabled)
        names << pressAction();
    if (m_element.isFocusable)
        names << setFocusAction();
    return names;
}

void AccessibleElement::doAction(const QString& action)
{
    const ScreenView* view = m_screen.view();
    if (!view || !actionNames().contains(action) || QApplication::activeModalWidget())
        return;
    // Later, because the action may take this very element off the screen.
    Screen* screen = view->presented();
    QTimer::singleShot(0, screen, [screen, action, element = m_element] {
        const QString id = element.id.section(u'/', 1);
        if (element.isFocusable) // for a press too, or a choice would be made in silence
            screen->focusTarget(id);
        if (action == pressAction())
            screen->activateTarget(id);
    });
}

QStringList AccessibleElement::keyBindingsForAction(const QString& action) const
{
    const bool hasKey = action == pressAction() && !m_element.shortcut.isEmpty();
    return hasKey ? QStringList(m_element.shortcut) : QStringList();
}

} // namespace parlour
