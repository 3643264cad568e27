// SPDX-License-Identifier: MIT
#include "views/shell/screen_view.h"

#include "views/shell/accessible_element.h"
#include "views/shell/accessible_screen.h"
#include "views/shell/screen.h"

#include <QEvent>
#include <QRegularExpression>
#include <QSet>
#include <QtMath>

namespace parlour {
namespace {

/// Whether each sentence of `part` is one of those of `whole`.
bool saysAllOf(const QString& whole, const QString& part)
{
    const auto sentencesOf = [](const QString& text) {
        static const QRegularExpression gap("(?<=[.!?]) ");
        const QStringList all = asSentences({text}).split(gap);
        return QSet<QString>(all.begin(), all.end());
    };
    return sentencesOf(whole).contains(sentencesOf(part));
}

} // namespace

ScreenView::ScreenView(QWidget* parent) : QGraphicsView(parent)
{
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    // With only a pixel for its scene, the view has nothing to scroll.
    setSceneRect(0, 0, 1, 1);
    setMinimumSize(Screen::SmallestSize);
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent); // every screen covers it
    AccessibleScreen::install();
    m_updateTimer.setSingleShot(true);
    connect(&m_updateTimer, &QTimer::timeout, this, &ScreenView::updateScreenReader);
}

void ScreenView::present(Screen* screen)
{
    if (m_screen) {
        m_screen->retire();
        m_screen->deleteLater(); // we may be inside one of its handlers
    }
    m_screen = screen;
    m_screen->setParent(this);
    connect(m_screen, &Screen::refreshed, this, &ScreenView::revise);
    connect(m_screen, &Screen::spoken, this, &ScreenView::speak);
    setScene(m_screen);
    if (isVisible())
        fit();
}

void ScreenView::clear()
{
    if (Screen* screen = std::exchange(m_screen, nullptr))
        screen->retire();
    m_updateTimer.stop();
    qDeleteAll(findChildren<Screen*>(Qt::FindDirectChildrenOnly));
}

void ScreenView::revise()
{
    ++m_revision;
    if (QAccessible::isActive())
        m_updateTimer.start();
}

void ScreenView::speak(const QString& text)
{
    emit spoken(text);
    const auto includesIt = [&](const QString& other) { return saysAllOf(other, text); };
    if (!QAccessible::isActive() || std::ranges::any_of(m_unspoken, includesIt))
        return;
    // A panel says its words as it appears, and the description of a new position has them too.
    m_unspoken.removeIf([&](const QString& other) { return saysAllOf(text, other); });
    m_unspoken.append(text);
    m_updateTimer.start();
}

void ScreenView::updateScreenReader()
{
    AccessibleScreen& screen = AccessibleScreen::of(*this);
    screen.catchUp(); // first, since a move of the focus cuts speech short
    if (const AccessibleElement* focused = screen.focusedElement())
        m_unspoken.removeAll(focused->element().name); // the screen reader says that by itself
    if (!m_unspoken.isEmpty())
        screen.speak(asSentences(std::exchange(m_unspoken, {})));
}

bool ScreenView::event(QEvent* event)
{
    if (event->type() == QEvent::Show && m_screen) {
        fit();
        m_screen->settle(); // a window opens on a screen that is ready
        m_screen->refresh();
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        revise();
    return QGraphicsView::event(event);
}

bool ScreenView::viewportEvent(QEvent* event)
{
    // Moving to a monitor with another scale changes no size, so it is noticed here.
    if (event->type() == QEvent::Paint && devicePixelRatioF() != m_fittedRatio)
        fit();
    if (event->type() == QEvent::Leave && m_screen)
        m_screen->pointAt({-1, -1});
    return QGraphicsView::viewportEvent(event);
}

void ScreenView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (isVisible())
        fit();
}

int ScreenView::scaleFor(QSizeF device, qreal ratio)
{
    const auto timesIn = [&](QSize art) {
        return int(std::min(device.width() / art.width(), device.height() / art.height()));
    };
    // Single pixels are hard to read, so they are doubled as soon as the tightest layout fits.
    return std::max(timesIn(Screen::RoomySize),
                    std::clamp(timesIn(Screen::SmallestSize), 1, std::max(2, int(2 * ratio))));
}

void ScreenView::fit()
{
    if (!m_screen)
        return;
    m_fittedRatio = devicePixelRatioF();
    const QSizeF device = QSizeF(size()) * m_fittedRatio;
    const int scale = scaleFor(device, m_fittedRatio);
    setTransform(QTransform::fromScale(scale / m_fittedRatio, scale / m_fittedRatio));
    m_screen->resize({qCeil(device.width() / scale), qCeil(device.height() / scale)});
}

} // namespace parlour
