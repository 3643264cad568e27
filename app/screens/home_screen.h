// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/storage.h"
#include "model/session/session.h"
#include "views/shell/screen.h"

namespace parlour {

class GameUi;

class HomeScreen : public Screen
{
    Q_OBJECT

public:
    HomeScreen(Storage& storage, Clock& clock, const GameUi& focused);

    const GameUi& focusedGame() const;

signals:
    void chosen(const parlour::GameUi& ui, parlour::Mode mode);
    void rulesRequested();
    void statisticsRequested();

private:
    struct Entry {
        const GameUi* ui = nullptr;
        bool canContinue = false;
        Tally tally = {};
    };

    void composeBackground(Stage& stage, const QRect& area) override;
    void composeBars(Stage& stage, const QRect& area, const Commands& onBar) override;
    Commands commands() override;
    void composeEntry(Stage& stage, const QRect& box, int index);

    QList<Entry> m_entries;
};

} // namespace parlour
