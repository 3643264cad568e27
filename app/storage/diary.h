// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/storage.h"

namespace parlour {

/// What the player has made of each day's games, as the history and the saved games tell it. It
/// knows nothing of the history until reload() has been answered.
class Diary : public QObject
{
    Q_OBJECT

public:
    explicit Diary(Storage& storage) : m_storage(storage) {}

    void reload();
    bool isRead() const { return m_isRead; }

    /// The first attempt, or null unless it was played to its end.
    const PastGame* resultOf(const QString& kind, QDate day) const;
    /// Whether the first attempt is waiting to be finished.
    bool isBegun(const QString& kind, QDate day) const;

    /// A day counts once the history has one of its games, whenever that was played and however
    /// it ended.
    bool counts(QDate day) const { return m_days.contains(day); }
    /// The days in a row up to `today`, which breaks no streak while it is still to be played.
    int streak(QDate today) const;
    int longestStreak(QDate today) const;

signals:
    void changed();

private:
    const PastGame* attemptAt(const QString& kind, QDate day) const;

    Storage& m_storage;
    QMap<QDate, QList<PastGame>> m_days;
    bool m_isRead = false;
};

} // namespace parlour
