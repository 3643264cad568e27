// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game.h"
#include "model/core/preferences.h"

namespace parlour {

/// The one judge of "helped" and "practice".
///
/// A game is helped once the player knows more of its deal than its moves so far have shown. That
/// one rule covers a hint, a peek, an undo past a turned card, an earlier save, a demonstration and
/// a second go. The ledger keeps what the player has seen of each deal among the preferences.
class HelpLedger
{
public:
    /// How many sightings are kept for each kind of game.
    static constexpr int Capacity = 1000;

    explicit HelpLedger(Preferences& preferences) : m_preferences(preferences) {}

    /// Marks a game that is being played as helped, if it now is. A result stays as it was earned.
    void judge(Game& game);
    /// The player has seen what the game's moves show. Call it when a game is set aside or
    /// replayed.
    void noteSeen(const Game& game);
    /// The player has seen what no move shows, such as a hint or the order of the stock.
    void notePeek(const Game& game);
    /// The player has been told how the moves so far could have been better.
    void noteReview(const Game& game);

    /// With an id, if it had none. A record that comes with moves but no id is somebody else's, and
    /// so helped. It is named by its contents, so that opening it twice is one game.
    static Record identified(Record record);
    /// A new game for a human, from the present position of one that is being watched.
    static Record takenOver(const Game& game);
    static Record asHelped(Record record);
    static Record asPractice(Record record);

private:
    /// What was seen of one deal. Only a game that has come the same way shows as much.
    struct Sighting {
        QString deal;
        /// Stands for the moves up to `position`. It is empty for a peek, which no moves explain.
        QString line = {};
        int position = 0;

        static Sighting fromText(QStringView text);
        QString toText() const;
        bool operator==(const Sighting&) const = default;
    };

    static QString lineOf(const Game& game, int position);
    /// Whether the game's moves up to `position` show everything that was seen.
    static bool explains(const Game& game, int position, const Sighting& seen);
    bool knowsTooMuch(const Game& game) const;
    /// What the moves up to `position` show or, without a position, a peek.
    void remember(const Game& game, std::optional<int> position);
    /// Only those of these deals are read, since a demonstration asks at every move.
    QList<Sighting> sightingsOf(const QString& kind, const QStringList& deals) const;

    Preferences& m_preferences;
};

} // namespace parlour
