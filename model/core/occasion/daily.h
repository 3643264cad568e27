// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game_kind.h"
#include "model/core/occasion/occasion.h"

namespace parlour {

/// An optional interface for a GameKind that has a game for each day.
class DailyDealer
{
public:
    virtual ~DailyDealer() = default;
    /// A short game for one person, which can be won. It depends on nothing but the day, and must
    /// be the same in every release. Finding it may take some milliseconds.
    virtual Record dailyGame(QDate day) const = 0;
    /// The terms that each player may have their own way, as GameKind::personalised() sets them.
    virtual QStringList freeTerms() const { return {}; }
};

namespace daily {

bool isOfferedBy(const GameKind& kind);
/// With no moves, and marked with its day. The kind must offer one.
Record gameOf(const GameKind& kind, QDate day);
/// Whether a game's header has the set-up of the day that it is marked with.
bool isGenuine(const GameKind& kind, const Record& header);
/// How the computer does in the player's seat, seeing no more than the player could.
Thought<Summary> computersResult(const GameKind& kind, const Record& header);

} // namespace daily
} // namespace parlour
