// SPDX-License-Identifier: MIT
#pragma once

#include "app/screens/today/day_panel.h"
#include "views/page/page.h"

namespace parlour {

/// A month of daily games, and the chosen day's beside it. Any day up to today can be played.
class CalendarPage : public Page
{
    Q_OBJECT

public:
    CalendarPage(Screen& screen, Storage& storage, Clock& clock);

    /// For the bar and the menu, with no action.
    static Command command();

    QStringList description() const override;
    bool keyPressed(const KeyStroke& stroke) override;

signals:
    void gameRequested(const parlour::GameUi& ui, QDate day);

private:
    Title title() const override;
    void composePage(Stage& stage, const QRect& area) override;
    Commands pageCommands() override;

    void composeMonth(Stage& stage, const QRect& area);
    void composeHeading(Stage& stage, QRect area);
    void composeDay(Stage& stage, const QRect& cell, QDate day);
    QString streaks() const;
    bool hasLaterMonth() const;
    /// Today stands in for a day that has not come.
    void choose(QDate day);

    Diary m_diary;
    DayPanel m_panel;
};

} // namespace parlour
