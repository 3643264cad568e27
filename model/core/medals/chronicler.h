// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game.h"

namespace parlour {

struct Medal {
    QString id; ///< stored, so it never changes. It also names the picture
    QString name;
    QString goal; ///< one sentence that says what to do
};

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

/// Those who win or lose together: partners, or one seat.
struct Team {
    QStringList names; ///< as Summary has them
    bool hasHuman = false;
    bool won = false;

    bool operator==(const Team&) const = default;
};

/// What the history notes about a game beyond its Summary.
struct Notes {
    /// Those whose goals it meets. Whether it may earn any is not the game's to decide.
    QStringList medals = {};
    std::optional<Difficulty> difficulty = {};
    QList<Team> teams = {}; ///< in a game that is played against others
};

/// An optional interface for a GameKind that has medals. It is called on any thread.
class Chronicler
{
public:
    virtual ~Chronicler() = default;
    /// In their order on the shelf.
    virtual QList<Medal> medals() const = 0;
    /// The game stands at its last move, and may be unfinished.
    virtual Notes notesOn(const Game& game) const = 0;
};

} // namespace parlour
