// SPDX-License-Identifier: MIT
#include "app/storage/diary.h"

#include "model/core/occasion/occasion.h"

#include <algorithm>

namespace parlour {

void Diary::reload()
{
    const auto keep = [this](const QList<PastGame>& attempts) {
        m_days.clear();
        for (const PastGame& attempt : attempts)
            m_days[attempt.daily].append(attempt);
        m_isRead = true;
        emit changed();
    };
    m_storage.ask([](const History& history) { return history.dailyResults(); }, this, keep);
}

const PastGame* Diary::attemptAt(const QString& kind, QDate day) const
{
    const auto attempts = m_days.constFind(day);
    if (attempts == m_days.constEnd())
        return nullptr;
    const auto found = std::ranges::find_if(
        *attempts, [&kind](const PastGame& attempt) { return attempt.scope.game == kind; });
    return found == attempts->end() ? nullptr : &*found;
}

const PastGame* Diary::resultOf(const QString& kind, QDate day) const
{
    const PastGame* attempt = attemptAt(kind, day);
    return attempt && attempt->outcome != Summary::Outcome::Unfinished ? attempt : nullptr;
}

bool Diary::isBegun(const QString& kind, QDate day) const
{
    if (const PastGame* attempt = attemptAt(kind, day))
        return attempt->outcome == Summary::Outcome::Unfinished;
    const std::shared_ptr<const Game> saved = m_storage.saved(kind).current();
    return saved && saved->isInProgress() && Occasion::of(saved->header()).day == day;
}

int Diary::streak(QDate today) const
{
    int days = 0;
    for (QDate day = counts(today) ? today : today.addDays(-1); counts(day); day = day.addDays(-1))
        ++days;
    return days;
}

int Diary::longestStreak(QDate today) const
{
    int longest = 0;
    int days = 0;
    for (auto day = m_days.keyBegin(); day != m_days.keyEnd() && *day <= today; ++day) {
        days = counts(day->addDays(-1)) ? days + 1 : 1;
        longest = std::max(longest, days);
    }
    return longest;
}

} // namespace parlour
