// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/command.h"

class QDialog;
class QWidget;

namespace parlour {

class GameUi;

/// `commands` are those of a screen of that game.
QDialog* createRulesDialog(const GameUi& ui, const Commands& commands, QWidget* parent);
QDialog* createAboutDialog(QWidget* parent);

} // namespace parlour
