// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game_kind.h"
#include "model/core/occasion/occasion.h"

/// A challenge is one line that names a game's set-up and deal number, and gives nothing of the
/// deal away:
///
///     pixel-parlour:golf?rules=strict&deal=617&score=3&by=Ann
namespace parlour::challenge {

struct Written {
    QString line;
    bool hasScore = false;
};

/// The score goes with it only if a person earned it in a whole game without help. Throws BadRecord
/// if no number names the game's deal.
Written write(const GameKind& kind, const Game& game, const QString& sender);

/// The id of the game that a line from challenge_text::find() names.
QString kindNamedIn(const QString& line);
/// That game, with no moves, and the sender in its Occasion. Throws BadRecord.
std::unique_ptr<Game> read(const GameKind& kind, const QString& line);

} // namespace parlour::challenge
