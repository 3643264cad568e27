// SPDX-License-Identifier: MIT
#pragma once

class QDialog;
class QWidget;

namespace parlour {

/// It deletes itself when it closes.
QDialog* createAboutDialog(QWidget* parent);

} // namespace parlour
