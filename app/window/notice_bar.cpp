// SPDX-License-Identifier: MIT
#include "app/window/notice_bar.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>

namespace parlour {

NoticeBar::NoticeBar() : m_label(new QLabel), m_dismiss(new QPushButton(tr("&Dismiss")))
{
    QPalette colours = palette();
    colours.setColor(QPalette::Window, colours.color(QPalette::ToolTipBase));
    colours.setColor(QPalette::WindowText, colours.color(QPalette::ToolTipText));
    setPalette(colours);
    setAutoFillBackground(true);
    setFrameShape(StyledPanel);

    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setMinimumWidth(1); // a long path must not widen the window
    m_dismiss->setFocusPolicy(Qt::NoFocus);
    connect(m_dismiss, &QPushButton::clicked, this, [this] {
        m_notices.clear();
        hide();
    });

    auto* row = new QHBoxLayout(this);
    row->addWidget(m_label, 1);
    row->addWidget(m_dismiss, 0, Qt::AlignTop);
    hide();
}

void NoticeBar::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        m_dismiss->setText(tr("&Dismiss"));
    QFrame::changeEvent(event);
}

void NoticeBar::add(const QString& text)
{
    if (!m_notices.contains(text))
        m_notices.append(text);
    m_label->setText(m_notices.join("\n\n"));
    show();
}

} // namespace parlour
