// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/record.h"

/// One game can be played along several lines, by way of undo or an earlier save. These compare
/// the records of such lines. Moves that were taken back are no part of one.
namespace parlour::line_of_play {

/// A field of Record::details, which only the later parts of a very long game have. It is an object
/// whose `moves` is the number left out, and whose other fields say where those moves led.
inline constexpr QLatin1String EarlierPlay("earlier_play");

/// How many moves came before the record's first.
int earlierMoves(const Record& record);
/// Since the deal, the earlier ones included.
int length(const Record& record);
/// The set-up counts as well as the id, because other programs' ids are not unique.
bool isSameGame(const Record& one, const Record& other);
/// Whether `record` is the same game as `earlier`, and holds all of its moves.
bool continues(const Record& record, const Record& earlier);

} // namespace parlour::line_of_play
