// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/storage.h"
#include "views/table/game_screen.h"

namespace parlour {

class GameUi;

class HomeScreen : public Screen
{
    Q_OBJECT

public:
    HomeScreen(const Services& services, Storage& storage, const GameUi& focused);

    const GameUi& focusedKind() const;

signals:
    void chosen(const parlour::GameUi& kind, parlour::Mode mode);
    void rulesRequested();
    void statisticsRequested();

private:
    struct Entry {
        const GameUi* kind = nullptr;
        bool canContinue = false;
        Tally tally = {};
    };

    void compose(Stage& stage) override;
    void composeEntry(Stage& stage, const QRect& box, int index);

    QList<Entry> m_entries;
};

} // namespace parlour
