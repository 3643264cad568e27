// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/notice_topic.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace parlour {

/// Tells the player something above the table, without taking the focus.
class NoticeBar : public QFrame
{
    Q_OBJECT

public:
    NoticeBar();

    void add(const QString& text, NoticeTopic topic);
    void withdraw(NoticeTopic topic);
    /// Those that have not been dismissed.
    QStringList notices() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Notice {
        QString text;
        NoticeTopic topic;
    };

    void refresh();

    QLabel* m_label;
    QPushButton* m_dismiss;
    QList<Notice> m_notices;
};

} // namespace parlour
