// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/game.h"

#include <QCoreApplication>

namespace parlour::jacks {

/// Puts a game of jacks into words.
struct Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    /// "Ones" to "Sevens".
    static QString levelName(int level);
    static QString nameOf(Pace pace);
    static QString nameOf(RuleSet rules);
    static QString nameOf(const Category& category);
    /// One of the eight steps.
    static QString directionName(QPoint step);
    static QString jackName() { return tr("Jack", "the metal piece"); }
    static QString handName() { return tr("Hand", "which picks up the jacks"); }
    static QString ringName() { return tr("Ring", "where the ball lands"); }

    /// Such as "3 right, 2 up".
    static QString wayTo(QPoint apart);
    static QString placeOf(Cell cell);
    static QString holding(const State& state);
    static QString stepsLeft(const State& state);
    static QString par(int steps);
    /// What the next bounce is for.
    static QString task(const State& state);
    static QString points(int count);
    static QString misses(int count);

    /// How the last flight ended, each kind of miss by its own name.
    static QString headline(const JacksGame& game);
    /// Why, and what comes next.
    static QString explanation(const JacksGame& game);
    /// Where the jacks lie from the hand, the nearest first, and then the ring.
    static QStringList floor(const State& state);
    /// A route, as runs of steps.
    static QString directions(const Route& route);

private:
    static QString earnings(const JacksGame& game);
    static QString afterMiss(const JacksGame& game);
};

} // namespace parlour::jacks
