// SPDX-License-Identifier: MIT
#include "app/screens/today/daily_words.h"

#include "app/screens/game_uis.h"
#include "model/core/occasion/daily.h"

#include <QLocale>

namespace parlour {

QList<const GameUi*> DailyWords::games()
{
    QList<const GameUi*> all = catalog::uis();
    all.removeIf([](const GameUi* ui) { return !daily::isOfferedBy(ui->kind()); });
    return all;
}

OccasionWords::Result DailyWords::resultOf(const PastGame& game)
{
    return {game.outcome, game.scope.category, game.score, game.helped};
}

QString DailyWords::standing(const Diary& diary, const GameUi& ui, QDate day)
{
    if (const PastGame* result = diary.resultOf(ui.kind().id(), day))
        return OccasionWords(ui).result(resultOf(*result));
    return diary.isBegun(ui.kind().id(), day) ? OccasionWords::outcome(Summary::Outcome::Unfinished)
                                              : tr("Not played yet");
}

QString DailyWords::streak(int days)
{
    return tr("%n day(s) in a row", nullptr, days);
}

QString DailyWords::initialOf(int dayOfWeek)
{
    return QLocale().standaloneDayName(dayOfWeek, QLocale::ShortFormat).left(1).toUpper();
}

} // namespace parlour
