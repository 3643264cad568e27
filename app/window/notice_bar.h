// SPDX-License-Identifier: MIT
#pragma once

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

    void add(const QString& text);
    /// Those that have not been dismissed.
    QStringList notices() const { return m_notices; }

protected:
    void changeEvent(QEvent* event) override;

private:
    QLabel* m_label;
    QPushButton* m_dismiss;
    QStringList m_notices;
};

} // namespace parlour
