// SPDX-License-Identifier: MIT
#pragma once

#include <QFrame>

class QLabel;

namespace parlour {

/// Tells the player something across the top of the table, without taking the focus.
class NoticeBar : public QFrame
{
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* table);

    void add(const QString& text);
    /// Those that have not been dismissed.
    QStringList notices() const { return m_notices; }

private:
    QLabel* m_label;
    QStringList m_notices;
};

} // namespace parlour
