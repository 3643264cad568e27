// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/deal_number.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace parlour {

/// Asks for a deal's number, and stays open to say why if the answer is not one.
class DealDialog : public QDialog
{
    Q_OBJECT

public:
    DealDialog(DealNumber present, QWidget* parent);

    void accept() override;

signals:
    void chosen(parlour::DealNumber deal);

protected:
    /// Up and Down step through the deals, since a pad cannot type.
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<DealNumber> typedDeal() const;

    QLineEdit* m_number;
    QLabel* m_complaint;
};

} // namespace parlour
