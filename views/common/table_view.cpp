// SPDX-License-Identifier: MIT
#include "views/common/table_view.h"

#include "views/common/accessible_table.h"
#include "views/common/screen.h"

#include <QEvent>
#include <QtMath>

namespace parlour {

TableView::TableView(QWidget* parent) : QGraphicsView(parent)
{
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    // With only a pixel for its scene, the view has nothing to scroll.
    setSceneRect(0, 0, 1, 1);
    setMinimumSize(Screen::SmallestSize * 2);
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent); // every screen covers it
    AccessibleTable::install();
    m_telling.setSingleShot(true);
    connect(&m_telling, &QTimer::timeout, this, &TableView::tellScreenReader);
}

void TableView::present(Screen* screen)
{
    if (m_screen) {
        m_screen->retire();
        m_screen->deleteLater(); // we may be inside one of its handlers
    }
    m_screen = screen;
    m_screen->setParent(this);
    connect(m_screen, &Screen::refreshed, this, &TableView::revise);
    connect(m_screen, &Screen::spoken, this, &TableView::speak);
    setScene(m_screen);
    if (isVisible())
        fit();
}

void TableView::revise()
{
    ++m_revision;
    if (QAccessible::isActive())
        m_telling.start();
}

void TableView::speak(const QString& text)
{
    emit spoken(text);
    if (QAccessible::isActive() && !m_unspoken.contains(text)) {
        m_unspoken.append(text);
        m_telling.start();
    }
}

void TableView::tellScreenReader()
{
    AccessibleTable& table = AccessibleTable::of(*this);
    table.catchUp(); // first, since a move of the focus cuts speech short
    if (!m_unspoken.isEmpty())
        table.announce(asSentences(std::exchange(m_unspoken, {})));
}

bool TableView::event(QEvent* event)
{
    if (event->type() == QEvent::Show && m_screen) {
        fit();
        m_screen->settle(); // a window opens on a table that is ready
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        revise();
    return QGraphicsView::event(event);
}

bool TableView::viewportEvent(QEvent* event)
{
    // Moving to a monitor with another scale changes no size, so it is noticed here.
    if (event->type() == QEvent::Paint && devicePixelRatioF() != m_fittedRatio)
        fit();
    if (event->type() == QEvent::Leave && m_screen)
        m_screen->pointAt({-1, -1});
    return QGraphicsView::viewportEvent(event);
}

void TableView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (isVisible())
        fit();
}

void TableView::fit()
{
    if (!m_screen)
        return;
    m_fittedRatio = devicePixelRatioF();
    const QSizeF device = QSizeF(size()) * m_fittedRatio;
    const int scale = std::max(1, int(std::min(device.width() / Screen::SmallestSize.width(),
                                               device.height() / Screen::SmallestSize.height())));
    setTransform(QTransform::fromScale(scale / m_fittedRatio, scale / m_fittedRatio));
    m_screen->resize({qCeil(device.width() / scale), qCeil(device.height() / scale)});
}

} // namespace parlour
