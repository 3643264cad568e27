// SPDX-License-Identifier: MIT
#include "app/window/notice_bar.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>

namespace parlour {

NoticeBar::NoticeBar() : m_label(new QLabel), m_dismiss(new QPushButton(tr("&Dismiss")))
{
    setBackgroundRole(QPalette::Highlight);
    m_label->setForegroundRole(QPalette::HighlightedText);
    setAutoFillBackground(true);
    setFrameShape(StyledPanel);

    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setMinimumWidth(1); // a long path must not widen the window
    m_dismiss->setFocusPolicy(Qt::NoFocus);
    connect(m_dismiss, &QPushButton::clicked, this, [this] {
        m_notices.clear();
        refresh();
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

void NoticeBar::add(const QString& text, NoticeTopic topic)
{
    m_notices.removeIf([&](const Notice& notice) {
        return notice.text == text || (notice.topic == topic && topic != NoticeTopic::Other);
    });
    m_notices.append({text, topic});
    refresh();
}

void NoticeBar::withdraw(NoticeTopic topic)
{
    m_notices.removeIf([topic](const Notice& notice) { return notice.topic == topic; });
    refresh();
}

QStringList NoticeBar::notices() const
{
    QStringList texts;
    for (const Notice& notice : m_notices)
        texts.append(notice.text);
    return texts;
}

void NoticeBar::refresh()
{
    m_label->setText(notices().join("\n\n"));
    setVisible(!m_notices.isEmpty());
}

} // namespace parlour
