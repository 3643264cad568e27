// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/history.h"

namespace parlour::progress {

/// All the medals, and those of them that belong to no one game.
class Medals
{
    Q_DECLARE_TR_FUNCTIONS(Medals)

public:
    struct Shelf {
        QString game; ///< empty for the medals that any game can earn
        QList<Medal> medals;
    };

    static QList<Shelf> shelves();
    static QList<Medal> all();

    /// Plays the record through, and so belongs off the window's thread. One that cannot be used
    /// has empty notes.
    static Notes notesOn(const StoredGame& stored);
    /// Awards those that take several games, and returns the new ones. It waits for the disk.
    static QStringList awardAcrossGames(const History& history);

private:
    static QList<Medal> shared();
};

} // namespace parlour::progress
