// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/preferences.h"
#include "model/dominoes/setup.h"

#include <QDateTime>

namespace parlour::dominoes {

/// How many hands each side has won at one sitting of the same players, from game to game.
class Tally
{
public:
    /// A sitting ends when no hand has been won for so long, so it may run past midnight.
    static constexpr std::chrono::hours LongestBreak{6};

    Tally(Preferences& preferences, const Setup& setup);

    /// A hand counts once, however often it is noted. Without a winner it counts for nobody.
    void note(const QString& gameId, int handNumber, std::optional<Seat> winningSide,
              const QDateTime& now);
    /// By side.
    PerSeat<int> handsWon(const QDateTime& now) const;

private:
    /// Those of every table that have not ended.
    QJsonObject sittings(const QDateTime& now) const;

    Preferences& m_preferences;
    QString m_players;
};

} // namespace parlour::dominoes
