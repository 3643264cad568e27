// SPDX-License-Identifier: MIT
#include "app/window/deal_dialog.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QVBoxLayout>

namespace parlour {

DealDialog::DealDialog(DealNumber present, QWidget* parent)
    : QDialog(parent), m_number(new QLineEdit(present.toText())), m_complaint(new QLabel)
{
    setWindowTitle(tr("Choose a Deal"));
    auto* label = new QLabel(tr("Deal &number, from 1 to %L1:").arg(DealNumber::Last));
    label->setBuddy(m_number);
    m_number->selectAll();
    m_complaint->setTextFormat(Qt::PlainText);
    m_complaint->setWordWrap(true);
    m_complaint->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &DealDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &DealDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(label);
    column->addWidget(m_number);
    column->addWidget(m_complaint);
    column->addWidget(buttons);
}

std::optional<DealNumber> DealDialog::typedDeal() const
{
    // The label groups its digits in the player's way, so the player may do the same.
    bool isPlain = false;
    const qint64 number = locale().toLongLong(m_number->text(), &isPlain);
    return isPlain ? DealNumber::from(number) : DealNumber::fromText(m_number->text());
}

void DealDialog::accept()
{
    if (const std::optional<DealNumber> deal = typedDeal()) {
        QDialog::accept();
        emit chosen(*deal);
        return;
    }
    m_complaint->setText(
        tr("That cannot be dealt: %1.").arg(DealNumber::complaintAbout(m_number->text())));
    m_complaint->show();
    m_number->setAccessibleDescription(m_complaint->text());
    m_number->selectAll();
    m_number->setFocus();
}

void DealDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QDialog::keyPressEvent(event);
        return;
    }
    const int step = event->key() == Qt::Key_Up ? 1 : -1;
    const std::optional<DealNumber> typed = typedDeal();
    if (const auto next = typed ? DealNumber::from(typed->value() + step) : std::nullopt) {
        m_number->setText(next->toText());
        m_number->selectAll();
    }
}

} // namespace parlour
