// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/preferences.h"
#include "model/core/record.h"
#include "model/jacks/pace.h"

namespace parlour::jacks {

/// Contest is Playground for two, with a floor each and a change of turn after every bounce.
enum class RuleSet : std::uint8_t { Ladder, Playground, Fancies, Contest };
/// How well the computer plays the second seat of a contest.
enum class Rival : std::uint8_t { Beginner, Average, Champion };

inline constexpr std::array RuleSets = {RuleSet::Ladder, RuleSet::Playground, RuleSet::Fancies,
                                        RuleSet::Contest};
inline constexpr std::array Rivals = {Rival::Beginner, Rival::Average, Rival::Champion};
constexpr int MostSeats = 2;

/// The names in records.
QString idOf(RuleSet rules);
QString idOf(Pace pace);
QString idOf(Rival rival);

/// The last level that can be practised. In Fancies the levels are the stages.
int topLevelOf(RuleSet rules);

/// Games whose scores can be compared.
struct Category {
    RuleSet rules = RuleSet::Ladder;
    /// None for a ladder begun before there were paces, whose score is its highest level.
    std::optional<Pace> pace = Pace::Standard;
    bool isOneLap = false; ///< only in Fancies, where it is the daily game

    /// The default first.
    static QList<Category> all();
    static Category fromId(const QString& id);
    /// Such as "ladder-gentle".
    QString id() const;
};

/// Who plays, and how.
struct Setup {
    Q_DECLARE_TR_FUNCTIONS(Setup)

public:
    Category category = {};
    QStringList names = {QString()}; ///< one for each seat, as typed
    std::optional<int> practiceLevel = {};
    std::optional<Rival> rival = {}; ///< only in a contest

    /// Throws BadRecord.
    static Setup of(const Record& record);
    /// `record` with these rules and details.
    Record appliedTo(Record record) const;
    /// What the player last asked of new games, under these rules.
    static Setup lastChosen(const Preferences& preferences, const QString& rules);
    void remember(Preferences& preferences) const;

    /// For the first player alone, at the same pace.
    Setup forPractice(int level) const;

    Pace pace() const { return category.pace.value_or(Pace::Standard); }
    bool hasPoints() const { return category.pace.has_value(); }
    bool isHuman(int seat) const { return seat == 0 || !rival; }
    /// For the history: never empty, and the same in every language.
    QString storedName(int seat) const;
    static QString shownName(const QString& stored);
    /// Safe inside a sentence.
    QString nameOf(int seat) const;
};

} // namespace parlour::jacks
