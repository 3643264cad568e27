// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace parlour {

class GameKind;
class TableKind;

/// The games, in the home screen's order. The list itself is one line of the top CMakeLists.txt;
/// nothing else outside a game's two folders names it.
namespace catalog {

const QList<const GameKind*>& games();
/// Null if there is none.
const GameKind* game(const QString& id);
/// Throws BadRecord if there is none.
const GameKind& require(const QString& id);
QStringList ids();

/// These two need Qt Widgets, and so are built apart.
const QList<const TableKind*>& tables();
const TableKind* table(const QString& id);

} // namespace catalog
} // namespace parlour
