// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/best_score.h"
#include "model/core/game.h"

#include <QDateTime>

#include <functional>

namespace parlour {

class Database;

/// One game and one of its categories. Every statistic is about exactly one.
struct Scope {
    QString game;
    QString category; ///< stored in the column "rules"

    bool operator==(const Scope&) const = default;
};

/// A line of the history, without its record.
struct PastGame {
    QString id;
    QDateTime ended;
    Summary::Outcome outcome = Summary::Outcome::Unfinished;
    int score = 0;
    std::optional<DealNumber> deal;
    bool helped = false;
    bool practice = false;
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
/// belongs on the DiskQueue, and may throw DiskError. A damaged file is kept aside.
class History
{
    Q_DECLARE_TR_FUNCTIONS(History)

public:
    static constexpr int SchemaVersion = 1;

    History(QString path, std::function<void(const QString&)> notify)
        : m_path(std::move(path)), m_notify(std::move(notify))
    {
    }

    /// Each id stands once. A win is final. Any other result gives way only to a win, though its
    /// record is kept up to date.
    void add(const Record& record, const Summary& summary, const QDateTime& ended) const;
    void reset(const Scope& scope) const;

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

private:
    enum class Access { Read, Write };

    void use(Access access, const std::function<void(Database&)>& job) const;

    QString m_path;
    std::function<void(const QString&)> m_notify;
};

} // namespace parlour
