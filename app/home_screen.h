// SPDX-License-Identifier: MIT
#pragma once

#include "views/common/game_screen.h"

namespace parlour {

class TableKind;

class HomeScreen : public Screen
{
    Q_OBJECT

public:
    struct Entry {
        const TableKind* kind;
        bool canContinue = false;
    };

    HomeScreen(const Services& services, QList<Entry> entries, const TableKind* focused);

    const TableKind& focusedKind() const;

signals:
    void chosen(const parlour::TableKind& kind, parlour::Mode mode);
    void rulesRequested(const parlour::TableKind& kind);

private:
    void compose(Stage& stage) override;
    void composeEntry(Stage& stage, const QRect& box, int index);

    QList<Entry> m_entries;
};

} // namespace parlour
