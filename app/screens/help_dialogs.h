// SPDX-License-Identifier: MIT
#pragma once

class QDialog;
class QWidget;

namespace parlour {

class GameUi;

QDialog* createRulesDialog(const GameUi& kind, QWidget* parent);
QDialog* createAboutDialog(QWidget* parent);

} // namespace parlour
