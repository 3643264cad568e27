// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/command.h"
#include "views/stage/stage.h"

/// What the Dominoes table is built from.
namespace parlour::dominoes::furniture {

/// The floor of the room, and the wooden table with its felt.
void room(Stage& stage, const QRect& area, const QRect& felt);
/// A seat's or a corner's box.
void plate(Stage& stage, const QRect& box, Ink edge = Ink::Edge, Ink ground = Ink::Raised);
/// A rack without its tiles. `ledge` is the height of the strip on which they stand, if any.
void rack(Stage& stage, const QRect& box, Ink edge, int ledge);
/// A few words in `row`, with a tail that points out of that edge at `tailX`.
void speech(Stage& stage, const QRect& row, const QString& text, Qt::Edge edge, int tailX);
/// A command's key and label, or its label alone if both do not fit.
void keyAndLabel(Stage& stage, const QRect& area, const Command& command, Ink ink);
/// The first of these wordings that fits, or nothing.
QString fitting(const Stage& stage, const QStringList& wordings, int width);
/// The face of a hidden tile is turned to its owner, so from above only its edge shows.
QPixmap tileEdge(const Theme& theme, QSize size);

} // namespace parlour::dominoes::furniture
