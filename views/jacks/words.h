// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/best_score.h"
#include "model/jacks/rules.h"

#include <QCoreApplication>

namespace parlour::jacks {

/// The names and phrases of Jacks.
class JacksWords
{
    Q_DECLARE_TR_FUNCTIONS(JacksWords)

public:
    /// "Ones" to "Sevens".
    static QString levelName(int level);
    static QString nameOf(Pace pace);
    static QString nameOf(RuleSet rules);
    static QString nameOf(const Category& category);
    static QString nameOf(Rival rival);
    static QString trickName(Trick trick);
    /// What a stage asks for, in one sentence.
    static QString trickLesson(Trick trick);
    static QString goalName(Goal::Kind goal);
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
    /// What the hand must do now, such as "Now to the basket".
    static QString nextStep(const Errand& errand);
    /// Where that is from the hand, such as "Basket: 3 right, 2 up".
    static QString whereNext(const State& state);
    static QString hopeless() { return tr("Too few steps are left to catch the ball"); }
    /// Such as "Lap 1, stage 2 of 5".
    static QString runPlace(const State& state);
    static QString ballsLeft(const State& state);
    static QString points(int count);
    static QString misses(int count);

    /// Where the jacks lie from the hand, the nearest first, then the stops, and the ring.
    static QStringList floor(const State& state);
    /// A route, as runs of steps.
    static QString directions(const Route& route);

    /// A name and its points, for each.
    static QStringList bestScores(const QList<BestScore>& scores);
    static QString steeringTip(bool isStepwise);
    static QString stopsTip();
    static QString diagonalTip();
};

} // namespace parlour::jacks
