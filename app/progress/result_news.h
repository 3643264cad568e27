// SPDX-License-Identifier: MIT
#pragma once

#include "app/progress/scribe.h"

namespace parlour {
class GameScreen;
}

namespace parlour::progress {

/// Tells the player, on a game's result, of a personal best, a run of wins and new medals.
class ResultNews : public QObject
{
    Q_OBJECT

public:
    /// It belongs to the screen, whose game must be the saved one of its kind.
    ResultNews(GameScreen& screen, Storage& storage, Scribe& scribe);

private:
    void followArchive();
    void clear();
    void show();

    GameScreen& m_screen;
    Storage& m_storage;
    Scribe& m_scribe;
    int m_ending = 0; ///< tells an answer about this end of the game from one about an earlier
    bool m_hasEnded = false;
    Placing m_placing;
    QStringList m_medals;
};

} // namespace parlour::progress
