// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/diary.h"
#include "model/session/thinker.h"
#include "views/table/game_screen.h"

namespace parlour {

/// Tells the result of a daily game what the computer made of it, and that of a challenge who did
/// better. It lives as long as its screen.
class OccasionNews : public QObject
{
    Q_OBJECT

public:
    OccasionNews(GameScreen& screen, Storage& storage);

private:
    void followSession();
    void askComputer();
    void tellOfDay();

    GameScreen& m_screen;
    Diary m_diary;
    Thinker m_thinker;
    std::optional<Summary> m_computers;
    bool m_wasOver = false;
};

} // namespace parlour
