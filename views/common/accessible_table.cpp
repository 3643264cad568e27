// SPDX-License-Identifier: MIT
#include "views/common/accessible_table.h"

#include "views/common/accessible_element.h"
#include "views/common/screen.h"
#include "views/common/table_view.h"

namespace parlour {
namespace {

void tell(QAccessibleInterface* about, QAccessible::Event type)
{
    // Qt wants an event to name the object, where there is one.
    QAccessibleEvent event =
        about->object() ? QAccessibleEvent(about->object(), type) : QAccessibleEvent(about, type);
    QAccessible::updateAccessibility(&event);
}

} // namespace

void AccessibleTable::install()
{
    QAccessible::installFactory([](const QString&, QObject* object) -> QAccessibleInterface* {
        auto* view = qobject_cast<TableView*>(object);
        return view ? new AccessibleTable(*view) : nullptr;
    });
}

AccessibleTable& AccessibleTable::of(TableView& view)
{
    return *static_cast<AccessibleTable*>(QAccessible::queryAccessibleInterface(&view));
}

AccessibleTable::AccessibleTable(TableView& view) : QAccessibleWidget(&view, QAccessible::Pane) {}

AccessibleTable::~AccessibleTable()
{
    if (m_notice)
        m_children.append(m_notice);
    for (AccessibleElement* child : std::exchange(m_children, {}))
        QAccessible::deleteAccessibleInterface(child->cacheId());
}

TableView* AccessibleTable::view() const
{
    return qobject_cast<TableView*>(object());
}

void AccessibleTable::catchUp()
{
    const TableView* table = view();
    if (!table || !table->presented() || table->revision() == m_revision)
        return;
    m_revision = table->revision(); // first, because each event below brings questions back here

    const std::vector<Element> outline = table->presented()->stage().outline();
    QMultiHash<QString, AccessibleElement*> known;
    for (AccessibleElement* child : std::as_const(m_children))
        known.insert(child->element().id, child);
    Children next;
    Children added;
    for (const Element& element : outline) {
        AccessibleElement* child = known.take(element.id);
        next.append(child ? child : added.emplace_back(new AccessibleElement(*this, element)));
    }
    // One event of each kind has the children read anew. One for each would keep Orca busy for
    // seconds whenever a screen is replaced.
    if (!known.isEmpty())
        tell(*known.cbegin(), QAccessible::ObjectDestroyed);
    m_children = next;
    for (AccessibleElement* child : std::as_const(known))
        remove(child);
    if (!added.isEmpty())
        tell(added.constLast(), QAccessible::ObjectCreated);
    for (qsizetype index = 0; index < next.size(); ++index)
        next[index]->become(outline[index]);
    followFocus();
}

void AccessibleTable::remove(AccessibleElement* child)
{
    if (m_focused == child) {
        m_focused = nullptr;
        m_hadFocus = false; // so that the table takes it back aloud
    }
    QAccessible::deleteAccessibleInterface(child->cacheId());
}

void AccessibleTable::followFocus()
{
    const bool hasFocus = view()->hasFocus();
    const QString id = "target/" + view()->presented()->stage().targets().shownFocus();
    const auto found = std::ranges::find_if(m_children, [&](const AccessibleElement* child) {
        return hasFocus && child->element().isFocusable && child->element().id == id;
    });
    AccessibleElement* focused = found == m_children.end() ? nullptr : *found;
    const bool hasMoved = focused != m_focused || hasFocus != m_hadFocus;
    m_focused = focused;
    m_hadFocus = hasFocus;
    if (hasMoved && hasFocus)
        tell(focused ? static_cast<QAccessibleInterface*>(focused) : this, QAccessible::Focus);
}

void AccessibleTable::announce(const QString& text)
{
    // Screen readers speak a notification that appears. It stays, to be read again, until the next.
    if (m_notice)
        remove(std::exchange(m_notice, nullptr));
    m_notice =
        new AccessibleElement(*this, {.id = {}, .name = text}, AccessibleElement::Kind::Notice);
    tell(m_notice, QAccessible::ObjectShow);
}

AccessibleTable::Children AccessibleTable::children() const
{
    const_cast<AccessibleTable*>(this)->catchUp(); // only a cache changes
    return m_notice ? m_children + Children{m_notice} : m_children;
}

int AccessibleTable::childCount() const
{
    return int(children().size());
}

QAccessibleInterface* AccessibleTable::child(int index) const
{
    return children().value(index);
}

int AccessibleTable::indexOfChild(const QAccessibleInterface* child) const
{
    // Not children(), which could delete the child that is asking.
    return int(child && child == m_notice ? m_children.size() : m_children.indexOf(child));
}

QAccessibleInterface* AccessibleTable::childAt(int x, int y) const
{
    const Children all = children();
    const auto topmost = std::find_if(
        all.rbegin(), all.rend(), [&](const auto* child) { return child->rect().contains(x, y); });
    return topmost == all.rend() ? nullptr : *topmost;
}

QAccessibleInterface* AccessibleTable::focusChild() const
{
    return m_focused;
}

QAccessible::State AccessibleTable::state() const
{
    QAccessible::State state = QAccessibleWidget::state();
    state.focused = state.focused && !m_focused;
    return state;
}

} // namespace parlour
