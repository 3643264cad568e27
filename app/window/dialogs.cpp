// SPDX-License-Identifier: MIT
#include "app/window/dialogs.h"

#include <QMessageBox>
#include <QPushButton>

namespace parlour::dialogs {
namespace {

QMessageBox* createBox(QWidget* parent, QMessageBox::Icon icon, const QString& first,
                       const QString& second)
{
    // One text, since Qt 6.4 would guess at markup in an informative one.
    auto* box = new QMessageBox(icon, {}, first + "\n\n" + second, {}, parent);
    box->setTextFormat(Qt::PlainText);
    return box;
}

} // namespace

void open(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void complain(QWidget* parent, const QString& what, const QString& why)
{
    open(createBox(parent, QMessageBox::Warning, what, why));
}

void confirm(QWidget* parent, const QString& question, const QString& detail, const QString& yes,
             const std::function<void()>& onYes)
{
    QMessageBox* box = createBox(parent, QMessageBox::Question, question, detail);
    QObject::connect(box->addButton(yes, QMessageBox::AcceptRole), &QPushButton::clicked, parent,
                     onYes);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    open(box);
}

} // namespace parlour::dialogs
