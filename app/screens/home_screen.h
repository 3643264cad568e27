// SPDX-License-Identifier: MIT
#pragma once

#include "app/screens/today/today_strip.h"
#include "app/storage/storage.h"
#include "model/session/session.h"
#include "views/shell/screen.h"

namespace parlour {

class GameUi;

/// A card for each game, which starts or continues it, or leads to its other ways to play. The
/// day's games lie under them.
class HomeScreen : public Screen
{
    Q_OBJECT

public:
    HomeScreen(Storage& storage, Clock& clock, const GameUi& focused);

    const GameUi& focusedGame() const { return *m_entries[m_focused].ui; }
    /// Asks the history again.
    void reload();

signals:
    void chosen(const parlour::GameUi& ui, parlour::Mode mode);
    void chooserRequested(const parlour::GameUi& ui);
    void rulesRequested();
    void preferencesRequested();
    void progressRequested();
    void medalsRequested();
    void dailyRequested(const parlour::GameUi& ui, QDate day);
    void calendarRequested();

protected:
    bool event(QEvent* event) override;

private:
    struct Entry {
        const GameUi* ui = nullptr;
        /// Null unless there is one to go on with.
        std::shared_ptr<const Game> unfinished;
        Tally tally = {};

        QString id() const;
        QString linkId() const { return "more-" + id(); }
    };

    void composeBackground(Stage& stage, const QRect& area) override;
    void composeTitleBar(Stage& stage, const QRect& bar) override;
    Commands commands() override;
    Commands headingCommands();
    /// Left and Right keep to the row that has the focus.
    void moveAlongRow(int by);
    bool isOnStrip();
    void composeHeading(Stage& stage, QRect area);
    /// Returns the place of its link, "More ways to play".
    QRect composeEntry(Stage& stage, const QRect& box, int index);
    static QString offerOf(const Entry& entry);
    QString remarkOn(const Entry& entry) const;

    Storage& m_storage;
    QList<Entry> m_entries;
    TodayStrip m_strip;
    QDate m_shownDay;
    int m_focused = 0;
};

} // namespace parlour
