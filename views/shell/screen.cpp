// SPDX-License-Identifier: MIT
#include "views/shell/screen.h"

#include "views/shell/chrome.h"

#include <QGraphicsSceneMouseEvent>
#include <QKeyEvent>
#include <QtMath>

namespace parlour {
namespace {

constexpr int DragDistance = 5;

QPoint pixelOf(const QGraphicsSceneMouseEvent& event)
{
    return {qFloor(event.scenePos().x()), qFloor(event.scenePos().y())};
}

void activate(const Target& target)
{
    // A copy, because the action will refresh the screen and so replace its own target.
    if (const std::function<void()> action = target.activate)
        action();
}

} // namespace

Screen::Screen(const Services& services, QString themeSection)
    : m_services(services), m_themeSection(std::move(themeSection))
{
    setItemIndexMethod(NoIndex); // few items, and they move
    setSceneRect(QRect({}, SmallestSize));
    connect(&preferences(), &Preferences::changed, this, [this] { refresh(Stage::Motion::Snap); });
}

const Theme& Screen::theme() const
{
    return Theme::named(preferences().get(settings::ThemeId), m_themeSection);
}

void Screen::resize(QSize size)
{
    const bool isFirstShowing = items().isEmpty();
    if (!isFirstShowing && size == area().size())
        return;
    setSceneRect(QRect({}, size));
    m_stage.settle();
    refresh(isFirstShowing ? Stage::Motion::Travel : Stage::Motion::Snap);
}

void Screen::retire()
{
    m_retired = true;
    blockSignals(true);
}

void Screen::refresh(Stage::Motion motion)
{
    if (m_retired)
        return;
    const QStringList announced = m_stage.spokenOnce();
    do {
        m_stage.begin(theme(), isAnimated() ? motion : Stage::Motion::Snap, animationSpeed());
        compose(m_stage);
        if (!m_caption.isEmpty()) {
            const int margin = chrome::BarHeight + 4;
            chrome::note(
                m_stage, area().adjusted(8, margin, -8, -margin), m_caption,
                [this] { m_caption.clear(); }, Qt::TopEdge); // what can be played lies lower
        }
        m_stage.end();
    } while (targets().repairFocus());

    emit refreshed();
    for (const QString& text : m_stage.spokenOnce()) {
        if (!announced.contains(text))
            speak(text);
    }
}

double Screen::animationSpeed() const
{
    return std::clamp(preferences().get(settings::AnimationSpeed), 25, 400) / 100.0;
}

void Screen::speak(const QString& text)
{
    if (!text.isEmpty())
        emit spoken(text);
}

QStringList Screen::description() const
{
    QStringList phrases;
    for (const Element& element : m_stage.outline()) {
        // Keys and arrows are written as buttons are, but mean nothing when read out of place.
        const bool isWords = element.role == Element::Role::Text && element.name.size() > 3;
        if (isWords || element.isFocusable)
            phrases.append(element.name);
    }
    return phrases;
}

void Screen::describe()
{
    dropCaption();
    m_caption = asSentences(description());
    speak(m_caption);
    refresh();
}

void Screen::dropCaption()
{
    if (!std::exchange(m_caption, {}).isEmpty())
        refresh();
}

void Screen::activateTarget(const QString& id)
{
    if (const Target* target = m_retired ? nullptr : targets().find(id)) {
        m_caption.clear();
        activate(*target);
        refresh();
    }
}

void Screen::focusTarget(const QString& id)
{
    targets().setFocus(id);
    refresh();
}

void Screen::activateFocus()
{
    if (const Target* target = targets().focused()) {
        targets().setFocus(target->id);
        activate(*target);
    }
}

void Screen::shake(const QString& piece)
{
    if (isAnimated())
        m_stage.shake(piece);
}

void Screen::celebrate()
{
    if (isAnimated())
        m_stage.celebrate(area());
}

bool Screen::event(QEvent* event)
{
    // A scene would keep Tab for moving the focus among its items.
    if (event->type() != QEvent::KeyPress)
        return QGraphicsScene::event(event);
    keyPressEvent(static_cast<QKeyEvent*>(event));
    return true;
}

void Screen::keyPressEvent(QKeyEvent* event)
{
    if (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        event->ignore();
        return;
    }
    const KeyStroke stroke = m_keyboard.read(*event);
    if (!stroke.isRepeat)
        m_stage.stopCelebrating();
    m_press.reset();
    m_drag.reset();
    const bool closesCaption = !m_caption.isEmpty() && stroke.key == Qt::Key_Escape;
    dropCaption();
    event->setAccepted(closesCaption || pressKey(stroke) || offerToTargets(stroke));
    refresh();
}

bool Screen::offerToTargets(const KeyStroke& stroke)
{
    if (const std::optional<QPoint> direction = stroke.arrow()) {
        targets().moveFocus(*direction);
    } else if (stroke.key == Qt::Key_Tab || stroke.key == Qt::Key_Backtab) {
        targets().cycleFocus(stroke.key == Qt::Key_Tab ? 1 : -1);
    } else if (stroke.isRepeat) {
        return true; // a held key must not run through the stock
    } else if (const Target* target = targets().forKey(stroke.key)) {
        activate(*target);
    } else if (stroke.key == Qt::Key_Return || stroke.key == Qt::Key_Space) {
        activateFocus();
    } else {
        return false;
    }
    return true;
}

void Screen::keyReleaseEvent(QKeyEvent* event)
{
    releaseKey(m_keyboard.read(*event));
}

void Screen::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_wasClicked = true;
    if (!m_caption.isEmpty()) {
        dropCaption(); // and no more, since it may hide what lies under the pointer
        return;
    }
    m_stage.stopCelebrating();
    pointAt(pixelOf(*event));
    const Target* target = targets().at(pixelOf(*event));
    if (!target)
        return;
    m_press = Press{target->id, pixelOf(*event)};
    if (const auto slide = target->slide)
        slide(pixelOf(*event));
}

void Screen::mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event)
{
    // The second half of a double click that opened this screen was not meant for it.
    if (m_wasClicked)
        mousePressEvent(event);
}

void Screen::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    const QPoint point = pixelOf(*event);
    if (m_press && !(event->buttons() & Qt::LeftButton)) {
        // The release went to a dialog or another window.
        m_press.reset();
        m_drag.reset();
        refresh();
    }
    const Target* pressed = m_press ? targets().find(m_press->id) : nullptr;
    if (const auto slide = pressed ? pressed->slide : nullptr) {
        slide(point);
    } else if (pressed && pressed->drop &&
               (m_drag || (point - m_press->point).manhattanLength() > DragDistance)) {
        m_press->hasLeft |= !pressed->area.contains(point);
        m_drag = Drag{pressed->id, point, point - m_press->point};
        refresh();
    } else {
        pointAt(point);
    }
}

void Screen::pointAt(QPoint point)
{
    if (!m_drag && targets().hover(point))
        refresh();
}

void Screen::mouseReleaseEvent(QGraphicsSceneMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_press)
        return;
    const QPoint point = pixelOf(*event);
    const Target* target = targets().find(m_press->id);
    const bool wasDragged = m_drag.has_value();
    const bool hasLeft = m_press->hasLeft;
    m_press.reset();
    m_drag.reset();
    if (target && !hasLeft && target->area.contains(point))
        activate(*target); // a click, however unsteady
    else if (const auto drop = target && wasDragged ? target->drop : nullptr)
        drop(point);
    refresh();
    pointAt(point);
}

} // namespace parlour
