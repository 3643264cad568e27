// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace parlour {

class GameKind;
class GameTool;

/// The games, in the home screen's order. The list itself is one line of the top CMakeLists.txt;
/// nothing else outside a game's two folders names it.
namespace catalog {

const QList<const GameKind*>& games();
/// Null if there is none.
const GameKind* game(const QString& id);
/// These two throw BadRecord if there is none.
const GameKind& require(const QString& id);
const GameTool& tool(const QString& id);
QStringList ids();

} // namespace catalog
} // namespace parlour
