// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/diary.h"
#include "views/stage/stage.h"

namespace parlour {

class GameUi;

/// The foot of the home screen: today's games, the last seven days, and the medals.
class TodayStrip : public QObject
{
    Q_OBJECT

public:
    explicit TodayStrip(Storage& storage);

    /// Asks the history, and says `changed` as the answers come.
    void reload();
    /// `firstKey` is the digit of its first game.
    void compose(Stage& stage, QRect area, QDate today, int firstKey);
    /// Those of its targets, from left to right.
    static QStringList targetIds();

signals:
    void changed();
    void gameRequested(const parlour::GameUi& ui);
    void calendarRequested();
    void medalsRequested();

private:
    void composeDate(Stage& stage, QRect& rest, QDate today);
    void composeGame(Stage& stage, const QRect& tile, const GameUi& ui, QDate today, int key);
    /// This and composeMedals() take their room from the right of `rest`.
    Target composeStreak(Stage& stage, QRect& rest, QDate today, bool showsWeek);
    void composeWeek(Stage& stage, QRect area, QDate today);
    Target composeMedals(Stage& stage, QRect& rest, bool showsPicture);

    Storage& m_storage;
    Diary m_diary;
    std::optional<int> m_medals;
};

} // namespace parlour
