// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/medals/chronicler.h"

#include <QDateTime>
#include <QMap>

// What the history is asked, and what it answers.
namespace parlour {

/// One game and one of its categories, within which scores can be compared.
struct Scope {
    QString game;
    QString category = {}; ///< stored in the column "rules". In a question, empty means all

    bool operator==(const Scope&) const = default;
};

/// A line of the history, without its record.
struct PastGame {
    QString id; ///< the row's, which is not always its record's
    QDateTime ended;
    Summary::Outcome outcome = Summary::Outcome::Unfinished;
    int score = 0;
    std::optional<DealNumber> deal = {};
    bool helped = false;
    bool practice = false;               ///< or a side line: listed, but in no figure
    std::optional<int> holesPlayed = {}; ///< as in Summary
    Scope scope = {};
    QDate daily = {}; ///< the day whose daily game it is, if it is one
    bool isStarred = false;
    std::optional<int> accuracy = {}; ///< from 0 to 100, once the coach has been through it
    std::optional<Difficulty> difficulty = {};
    QList<Team> teams = {};
};

/// Which games to list. Each condition that is set must hold.
struct Filter {
    /// Finds the games with that deal, and those in which one of those stored names had a seat.
    struct Search {
        std::optional<DealNumber> deal = {};
        QStringList names = {};

        bool operator==(const Search&) const = default;
    };

    bool isDaily = false;
    bool isCourse = false;
    bool isWon = false;
    bool isStarred = false;
    std::optional<Difficulty> difficulty = {};
    std::optional<Search> search = {};

    bool operator==(const Filter&) const = default;
};

struct Tally {
    int played = 0;
    int won = 0;
};

/// Practice games are in none of these figures, and an unfinished game counts as a loss. Streaks
/// and scores are given only for a single category.
struct Statistics {
    struct Standing {
        QString name;
        Tally tally;
        qint64 points = 0;
    };
    /// So many finished games had these teams and this result.
    struct Meeting {
        QList<Team> teams;
        int games = 0;
    };

    Tally tally;
    int helpedWins = 0;
    int streak = 0;
    int bestStreak = 0;
    std::optional<int> bestScore; ///< among games without help
    std::optional<double> averageScore;
    QList<Standing> standings; ///< most wins first
    QList<Meeting> meetings;
};

/// How a game that has just ended stands among those before it in its category.
struct Placing {
    std::optional<int> beatenBest; ///< the best score until now, if this game has bettered it
    int streak = 0;                ///< the wins in a row that it makes, if it adds to them
    bool isLongestStreak = false;
};

struct StoredGame {
    QString id; ///< the row's
    QByteArray record;
    std::optional<int> accuracy = {};
};

struct NotedGame {
    QString id; ///< the row's
    Notes notes = {};
};

/// The id of each medal that has been earned, and the end of the earliest game that earned it.
using EarnedMedals = QMap<QString, QDateTime>;

} // namespace parlour
