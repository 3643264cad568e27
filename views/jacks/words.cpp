// SPDX-License-Identifier: MIT
#include "views/jacks/words.h"

#include <QLocale>

#include <algorithm>

namespace parlour::jacks {
namespace {

QString labelled(Goal::Kind goal, QPoint apart)
{
    return JacksWords::tr("%1: %2", "a thing on the floor, and the way to it")
        .arg(JacksWords::goalName(goal), JacksWords::wayTo(apart));
}

} // namespace

QString JacksWords::levelName(int level)
{
    return QStringList{tr("Ones"),  tr("Twos"),  tr("Threes"), tr("Fours"),
                       tr("Fives"), tr("Sixes"), tr("Sevens")}
        .value(level - 1);
}

QString JacksWords::nameOf(Pace pace)
{
    return QStringList{tr("Gentle"), tr("Standard"), tr("Expert"), tr("Puzzle")}[int(pace)];
}

QString JacksWords::nameOf(RuleSet rules)
{
    return QStringList{tr("Ladder"), tr("Playground"), tr("Fancies"), tr("Contest")}[int(rules)];
}

QString JacksWords::nameOf(const Category& category)
{
    if (category.isOneLap && category.pace)
        return tr("One lap, %1").arg(nameOf(*category.pace));
    return category.pace ? nameOf(category.rules) + ", " + nameOf(*category.pace)
                         : tr("Ladder, by level");
}

QString JacksWords::nameOf(Rival rival)
{
    return QStringList{tr("Beginner"), tr("Average"), tr("Champion")}[int(rival)];
}

QString JacksWords::trickName(Trick trick)
{
    return QStringList{tr("Plainsies"), tr("Eggs in the basket"), tr("Pigs in the pen"),
                       tr("Around the world"), tr("Double bounce")}[int(trick)];
}

QString JacksWords::trickLesson(Trick trick)
{
    return QStringList{
        tr("Pick up exactly enough jacks, and get back to the ring."),
        tr("Pick up the jacks, drop them in the basket, and get back to the ring."),
        tr("Carry the jacks to the pen one at a time, and get back to the ring."),
        tr("Pick up the jacks, touch the four marks in order, and get back to the ring."),
        tr("Pick up some jacks and pat the ball at the other ring. Then get the rest and come "
           "back.")}[int(trick)];
}

QString JacksWords::goalName(Goal::Kind goal)
{
    return QStringList{jackName(),
                       tr("Basket"),
                       tr("Pen", "for the pigs"),
                       tr("Mark", "on the way round the ring"),
                       tr("Other ring"),
                       ringName()}[int(goal)];
}

QString JacksWords::directionName(QPoint step)
{
    const QStringList names = {tr("Left"),    tr("Right"),    tr("Up"),        tr("Down"),
                               tr("Up-left"), tr("Up-right"), tr("Down-left"), tr("Down-right")};
    return names.value(std::ranges::find(Steps, step) - Steps.begin());
}

QString JacksWords::wayTo(QPoint apart)
{
    QStringList ways;
    if (apart.x() != 0)
        ways << (apart.x() < 0 ? tr("%1 left", "cells to the left") : tr("%1 right"))
                    .arg(qAbs(apart.x()));
    if (apart.y() != 0)
        ways << (apart.y() < 0 ? tr("%1 up") : tr("%1 down")).arg(qAbs(apart.y()));
    return ways.isEmpty() ? tr("here") : ways.join(", ");
}

QString JacksWords::placeOf(Cell cell)
{
    return tr("Column %1, row %2").arg(cell.x() + 1).arg(cell.y() + 1);
}

QString JacksWords::holding(const State& state)
{
    if (state.thrown.trick() == Trick::Pen)
        return tr("In the pen: %1 of %2").arg(state.stowed.count()).arg(state.need);
    const bool isPast = state.outcome && state.phase != Phase::Thrown;
    return (isPast ? tr("Held %1 of %2") : tr("Holding %1 of %2"))
        .arg(state.holding())
        .arg(state.need);
}

QString JacksWords::stepsLeft(const State& state)
{
    return tr("%n step(s) left", nullptr, state.stepsLeft());
}

QString JacksWords::par(int steps)
{
    return tr("Shortest: %n step(s)", nullptr, steps);
}

QString JacksWords::task(const State& state)
{
    switch (state.thrown.trick()) {
    case Trick::Basket:
        return tr("Take %n jack(s) to the basket", nullptr, state.need);
    case Trick::Pen:
        return tr("Carry %n jack(s) to the pen, one at a time", nullptr, state.need);
    case Trick::AroundTheWorld:
        return tr("Take %n jack(s) round the ring", nullptr, state.need);
    case Trick::DoubleBounce:
        return tr("Take %n jack(s), pat the ball, and take %1 more", nullptr,
                  state.thrown.fancy->needBeforePat)
            .arg(state.need - state.thrown.fancy->needBeforePat);
    case Trick::Plain:
        break;
    }
    return tr("Plan a route to %n jack(s) and back", nullptr, state.need);
}

QString JacksWords::nextStep(const Errand& errand)
{
    return QStringList{tr("Pick up %n jack(s)", nullptr, errand.jacksWanted()),
                       tr("Now to the basket"),
                       tr("Now to the pen"),
                       tr("Now round the ring"),
                       tr("Now pat the ball"),
                       tr("Back to the ring")}[int(errand.goal().kind)];
}

QString JacksWords::whereNext(const State& state)
{
    const Goal goal = state.goal();
    return labelled(goal.kind, goal.cell - state.hand);
}

QString JacksWords::runPlace(const State& state)
{
    const RunPlace place = state.runPlace();
    return tr("Lap %1, stage %2 of %3").arg(place.lap + 1).arg(place.stage + 1).arg(StageCount);
}

QString JacksWords::ballsLeft(const State& state)
{
    return tr("%n ball(s) left", nullptr, state.ballsLeft());
}

QString JacksWords::points(int count)
{
    return tr("%Ln point(s)", nullptr, count);
}

QString JacksWords::misses(int count)
{
    return count == 0 ? tr("No misses") : tr("%n miss(es)", nullptr, count);
}

QStringList JacksWords::floor(const State& state)
{
    std::vector<QPoint> ways;
    for (int jack = 0; jack < JackCount; ++jack) {
        if (state.isOnFloor(jack))
            ways.push_back(state.thrown.jacks[jack] - state.hand);
    }
    std::ranges::stable_sort(ways, {}, [](QPoint way) { return stepsBetween({}, way); });
    QStringList phrases;
    for (const QPoint way : ways)
        phrases << labelled(Goal::Kind::Jack, way);
    const Errand errand = state.errand();
    for (int stop = state.stopsMade; stop <= errand.stopCount(); ++stop) {
        if (stop == state.stopsMade || errand.placeOf(stop) != errand.placeOf(stop - 1))
            phrases << labelled(errand.kindOf(stop), errand.placeOf(stop) - state.hand);
    }
    return phrases;
}

QString JacksWords::directions(const Route& route)
{
    QStringList runs;
    for (auto run = route.begin(); run != route.end();) {
        const auto end = std::find_if(run, route.end(), [&](QPoint step) { return step != *run; });
        runs << directionName(*run) + u' ' + QString::number(end - run);
        run = end;
    }
    return runs.join(", ");
}

QStringList JacksWords::bestScores(const QList<BestScore>& scores)
{
    QStringList phrases;
    for (const BestScore& score : scores)
        phrases << Setup::shownName(score.name) + ": " + QLocale().toString(score.points);
    return phrases;
}

QString JacksWords::steeringTip(bool isStepwise)
{
    return isStepwise ? tr("Press Space or click the ring to bounce. Then step with the arrow "
                           "keys, or click where the hand should go.")
                      : tr("Press Space or click the ring to bounce. Then move the hand with the "
                           "arrow keys or the mouse.");
}

QString JacksWords::stopsTip()
{
    return tr("You can plan with the mouse: click each stop now, and then the ring to bounce.");
}

QString JacksWords::diagonalTip()
{
    return tr("Two arrow keys at once move the hand diagonally. That takes no longer than a "
              "straight step.");
}

} // namespace parlour::jacks
