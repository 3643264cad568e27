// SPDX-License-Identifier: MIT
#include "views/shell/accessible_screen.h"

#include "views/shell/accessible_element.h"
#include "views/shell/screen.h"
#include "views/shell/screen_view.h"

using namespace std::chrono_literals;

namespace parlour {
namespace {

constexpr qsizetype MostNotices = 8;

void sendEvent(QAccessibleInterface* about, QAccessible::Event type)
{
    // Qt wants an event to name the object, where there is one.
    QAccessibleEvent event =
        about->object() ? QAccessibleEvent(about->object(), type) : QAccessibleEvent(about, type);
    QAccessible::updateAccessibility(&event);
}

} // namespace

void AccessibleScreen::install()
{
    QAccessible::installFactory([](const QString&, QObject* object) -> QAccessibleInterface* {
        auto* view = qobject_cast<ScreenView*>(object);
        return view ? new AccessibleScreen(*view) : nullptr;
    });
}

AccessibleScreen& AccessibleScreen::of(ScreenView& view)
{
    return *static_cast<AccessibleScreen*>(QAccessible::queryAccessibleInterface(&view));
}

AccessibleScreen::AccessibleScreen(ScreenView& view) : QAccessibleWidget(&view, QAccessible::Pane)
{
    m_noticeTimer.setSingleShot(true);
    m_noticeTimer.callOnTimeout([this] { keepNotices(1); });
}

AccessibleScreen::~AccessibleScreen()
{
    for (AccessibleElement* child : std::exchange(m_children, {}) + std::exchange(m_notices, {}))
        QAccessible::deleteAccessibleInterface(child->cacheId());
}

ScreenView* AccessibleScreen::view() const
{
    return qobject_cast<ScreenView*>(object());
}

void AccessibleScreen::catchUp()
{
    const ScreenView* shown = view();
    if (!shown || !shown->presented() || shown->revision() == m_revision)
        return;
    m_revision = shown->revision(); // first, because each event below brings questions back here

    const std::vector<Element> outline = shown->presented()->stage().outline();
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
        sendEvent(*known.cbegin(), QAccessible::ObjectDestroyed);
    m_children = next;
    for (AccessibleElement* child : std::as_const(known))
        remove(child);
    if (!added.isEmpty())
        sendEvent(added.constLast(), QAccessible::ObjectCreated);
    for (qsizetype index = 0; index < next.size(); ++index)
        next[index]->become(outline[index]);
    followFocus();
}

void AccessibleScreen::remove(AccessibleElement* child)
{
    if (m_focused == child) {
        m_focused = nullptr;
        m_hadFocus = false; // so that the screen takes it back aloud
    }
    QAccessible::deleteAccessibleInterface(child->cacheId());
}

void AccessibleScreen::followFocus()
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
        sendEvent(focused ? static_cast<QAccessibleInterface*>(focused) : this, QAccessible::Focus);
    if (hasFocus && !std::exchange(m_hasGreeted, true))
        greet();
}

void AccessibleScreen::greet() const
{
    const Screen* screen = view()->presented();
    const QStringList news = screen->stage().spokenOnce();
    view()->speak(asSentences(news.isEmpty() ? screen->description() : news));
}

void AccessibleScreen::speak(const QString& text)
{
    // Screen readers speak a notification that appears, but ask for its words a moment later, so
    // the next must not take its place at once. The last one stays, to be read again.
    keepNotices(MostNotices - 1);
    if (!m_notices.isEmpty())
        m_noticeTimer.start(1s);
    m_notices.append(
        new AccessibleElement(*this, {.id = {}, .name = text}, AccessibleElement::Kind::Notice));
    sendEvent(m_notices.constLast(), QAccessible::ObjectShow);
}

void AccessibleScreen::keepNotices(qsizetype count)
{
    while (m_notices.size() > count)
        remove(m_notices.takeFirst());
}

AccessibleScreen::Children AccessibleScreen::children() const
{
    const_cast<AccessibleScreen*>(this)->catchUp(); // only a cache changes
    return m_children + m_notices;
}

int AccessibleScreen::childCount() const
{
    return int(children().size());
}

QAccessibleInterface* AccessibleScreen::child(int index) const
{
    return children().value(index);
}

int AccessibleScreen::indexOfChild(const QAccessibleInterface* child) const
{
    // Not children(), which could delete the child that is asking.
    return int((m_children + m_notices).indexOf(child));
}

QAccessibleInterface* AccessibleScreen::childAt(int x, int y) const
{
    const Children all = children();
    const auto topmost = std::find_if(
        all.rbegin(), all.rend(), [&](const auto* child) { return child->rect().contains(x, y); });
    return topmost == all.rend() ? nullptr : *topmost;
}

QAccessibleInterface* AccessibleScreen::focusChild() const
{
    return m_focused;
}

QAccessible::State AccessibleScreen::state() const
{
    QAccessible::State state = QAccessibleWidget::state();
    state.focused = state.focused && !m_focused;
    return state;
}

} // namespace parlour
