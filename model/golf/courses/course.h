// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"

#include <QCoreApplication>

namespace parlour::golf {

/// Nine holes, each with a shape and rules of its own, as resources/courses.txt describes them.
struct Course {
    Q_DECLARE_TR_FUNCTIONS(GolfCourse)

public:
    enum class Medal : std::uint8_t { Bronze, Silver, Gold };
    static constexpr std::array Medals = {Medal::Bronze, Medal::Silver, Medal::Gold};

    struct Hole {
        QString name = {}; ///< in English
        Shape shape = {};
        RuleSet rules = RuleSet::Wrap;
        int par = 0;

        QString title() const;
    };

    QString id = {};   ///< in records and on the command line
    QString name = {}; ///< in English
    std::array<Hole, Round::Holes> holes = {};
    std::array<int, Medals.size()> totals = {};

    /// From the gentlest to the most severe. They last as long as the program.
    static const std::vector<Course>& all();
    /// Null if there is none.
    static const Course* withId(const QString& id);
    static const Course* withCategory(const QString& category);

    /// The name in the player's language.
    QString title() const;
    /// The statistics' category for its rounds.
    QString category() const { return "course-" + id; }
    /// Of the first `count` holes.
    int par(int count = Round::Holes) const;
    /// The highest total that earns it.
    int totalFor(Medal medal) const { return totals[int(medal)]; }
    /// The best that a whole round with this total earns.
    std::optional<Medal> medalFor(int total) const;

    /// A hole, counted from 0, of the round with that number. It can always be cleared.
    Board deal(DealNumber number, int hole) const;
};

/// "bronze", "silver" or "gold".
QString idOf(Course::Medal medal);
/// None unless this is a finished round on a course, and good enough.
std::optional<Course::Medal> medalOf(const State& state);

} // namespace parlour::golf
