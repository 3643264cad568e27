// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/history_entry.h"
#include "app/storage/history_file.h"
#include "model/core/best_score.h"

namespace parlour {

/// One game and one of its categories. Every statistic is about exactly one.
struct Scope {
    QString game;
    QString category; ///< stored in the column "rules"

    bool operator==(const Scope&) const = default;
};

/// A line of the history, without its record.
struct PastGame {
    QString id; ///< the row's, which is not always its record's
    QDateTime ended;
    Summary::Outcome outcome = Summary::Outcome::Unfinished;
    int score = 0;
    std::optional<DealNumber> deal;
    bool helped = false;
    bool practice = false;               ///< or a side line: listed, but in no figure
    std::optional<int> holesPlayed = {}; ///< as in Summary
};

struct Tally {
    int played = 0;
    int won = 0;
};

/// Practice games are in none of these figures, and an unfinished game counts as a loss.
struct Statistics {
    struct Standing {
        QString name;
        Tally tally;
        qint64 points = 0;
    };

    Tally tally;
    int helpedWins = 0;
    int streak = 0;
    int bestStreak = 0;
    std::optional<int> bestScore; ///< among games without help
    QList<Standing> standings;    ///< most wins first
};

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
    /// Games that have ended since it was asked for are spared.
    void reset(const Scope& scope, const QDateTime& asked) const;
    void checkWritable() const;

    /// Under all of a game's rule sets.
    Tally tally(const QString& game) const;
    /// Those of `scopes` that have a game in them.
    QList<Scope> played(const QList<Scope>& scopes) const;
    Statistics statistics(const Scope& scope, bool isLowScoreBest) const;
    /// The seats with most points in one game without help. Of two equals, the earlier leads.
    QList<BestScore> bestScores(const Scope& scope) const;
    /// Newest first.
    QList<PastGame> games(const Scope& scope, int skip, int count) const;
    QByteArray recordOf(const QString& id) const;
    /// Every game as a line of an export, oldest first. One that could not be read again is empty.
    QByteArrayList lines() const;

private:
    HistoryFile m_file;
};

} // namespace parlour
