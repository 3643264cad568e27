// SPDX-License-Identifier: MIT
#pragma once

#include "views/table/game_ui.h"

/// The half of the catalog that needs Qt Widgets.
namespace parlour::catalog {

/// In the order of games().
const QList<const GameUi*>& uis();
/// Null if there is no such game.
const GameUi* ui(const QString& id);

} // namespace parlour::catalog
