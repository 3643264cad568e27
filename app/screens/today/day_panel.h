// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/diary.h"
#include "model/session/thinker.h"
#include "views/stage/stage.h"

namespace parlour {

class GameUi;

/// One day's games in the calendar: each with the player's result beside the computer's.
class DayPanel : public QObject
{
    Q_OBJECT

public:
    DayPanel(const Diary& diary, Storage& storage, Clock& clock);

    QDate day() const { return m_day; }
    /// Has the computer play whichever of that day's games the player has finished.
    void setDay(QDate day);
    void compose(Stage& stage, const QRect& area);
    QStringList description() const;
    /// Those of its targets, from the top.
    static QStringList targetIds();

signals:
    void changed();
    void gameRequested(const parlour::GameUi& ui, QDate day);

private:
    void composeGame(Stage& stage, const QRect& box, const GameUi& ui, int key);
    QString offerOf(const GameUi& ui) const;
    /// How the player stands, and then the computer's result or what there is to do.
    QStringList linesOf(const GameUi& ui) const;
    void askComputer();

    const Diary& m_diary;
    Storage& m_storage;
    Thinker m_thinker;
    QDate m_day;
    QHash<QString, Summary> m_computers; ///< by the id of the player's attempt
};

} // namespace parlour
