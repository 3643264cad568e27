// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/history_entry.h"
#include "app/storage/history_file.h"
#include "app/storage/tables/findings.h"
#include "model/core/best_score.h"

namespace parlour {

/// The games that have ended or been set aside, in SQLite. Every call waits for the disk, so it
/// belongs on the DiskQueue, and may throw DiskError.
class History
{
public:
    History(QString path, HistoryFile::Notify notify) : m_file(std::move(path), std::move(notify))
    {
    }

    /// No line of play is ever lost by this, and a game counts once: see history_rows::add().
    void add(const HistoryEntry& entry) const;
    /// Adds those that are news, each in its place by date, and returns how many. It is all or
    /// none.
    int merge(const QList<HistoryEntry>& entries) const;
    /// Games that have ended since it was asked for are spared, and so are the medals.
    void reset(const Scope& scope, const QDateTime& asked) const;
    void setStarred(const QString& id, bool isStarred) const;
    void checkWritable() const;

    // Figures.
    /// Under all of a game's rule sets.
    Tally tally(const QString& game) const;
    /// Those of `scopes` that have a game in them.
    QList<Scope> played(const QList<Scope>& scopes) const;
    Statistics statistics(const Scope& scope, bool isLowScoreBest) const;
    /// The seats with most points in one game without help. Of two equals, the earlier leads.
    QList<BestScore> bestScores(const Scope& scope) const;
    /// By its record's id. There is nothing to say unless it is the newest row, and counts.
    Placing placingOf(const QString& id, bool isLowScoreBest) const;
    /// The stored name of everyone who has had a seat.
    QStringList names(const QString& game) const;

    // Lists.
    int count(const Scope& scope, const Filter& filter = {}) const;
    /// Newest first.
    QList<PastGame> games(const Scope& scope, int skip, int count, const Filter& filter = {}) const;
    /// The same, without practice and side lines.
    QList<PastGame> latestCounted(const Scope& scope, int count) const;
    /// The first attempt at each game of each day, by day. It is unfinished if it was set aside,
    /// and no second go takes its place. A date that is left out sets no limit.
    QList<PastGame> dailyResults(QDate from = {}, QDate to = {}) const;
    QByteArray recordOf(const QString& id) const;
    /// Every game as a line of an export, oldest first. One that could not be read again is empty.
    QByteArrayList lines() const;

    // What is filled in afterwards.
    /// Those that have no Notes yet, newest first.
    QList<StoredGame> gamesToNote(int count) const;
    /// Returns the medals that are new. A game that was helped, or does not count, earns none.
    QStringList note(const QList<NotedGame>& games) const;
    /// The newest with no accuracy yet, `among` so many of the latest games that count.
    std::optional<StoredGame> gameToAssess(const Scope& scope, int among) const;
    /// None if the player had no real choice. The game is then to be noted again.
    void setAccuracy(const QString& id, std::optional<int> accuracy) const;
    EarnedMedals medals() const;
    /// Returns whether it is new.
    bool award(const QString& medal, const QDateTime& earned) const;

private:
    HistoryFile m_file;
};

} // namespace parlour
