// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/diary.h"
#include "views/table/occasion/occasion_words.h"

namespace parlour {

/// What the home screen, the calendar and a result say of the Diary.
struct DailyWords {
    Q_DECLARE_TR_FUNCTIONS(DailyWords)

public:
    /// Those that have a game for each day, in the catalog's order.
    static QList<const GameUi*> games();
    static OccasionWords::Result resultOf(const PastGame& game);
    /// The result, or why there is none.
    static QString standing(const Diary& diary, const GameUi& ui, QDate day);
    static QString streak(int days);
    /// The one letter for a day of the week.
    static QString initialOf(int dayOfWeek);
};

} // namespace parlour
