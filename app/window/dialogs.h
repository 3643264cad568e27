// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

#include <functional>

class QDialog;
class QWidget;

/// Dialogs that return at once, so that no event loop runs inside a screen's handler. Whatever they
/// are given is shown as plain text.
namespace parlour::dialogs {

/// Shows the dialog, and deletes it when it closes.
void open(QDialog* dialog);
void complain(QWidget* parent, const QString& what, const QString& why);
void confirm(QWidget* parent, const QString& question, const QString& detail, const QString& yes,
             const std::function<void()>& onYes);

} // namespace parlour::dialogs
