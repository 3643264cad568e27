// SPDX-License-Identifier: MIT
#pragma once

class QDialog;
class QWidget;

namespace parlour {

class TableKind;

QDialog* createRulesDialog(const TableKind& kind, QWidget* parent);
QDialog* createAboutDialog(QWidget* parent);

} // namespace parlour
