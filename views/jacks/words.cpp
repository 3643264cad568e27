// SPDX-License-Identifier: MIT
#include "views/jacks/words.h"

#include "views/stage/outline.h"

#include <QLocale>

#include <algorithm>

namespace parlour::jacks {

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
    return category.pace ? nameOf(category.rules) + ", " + nameOf(*category.pace)
                         : tr("Ladder, by level");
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
    return tr("Plan a route to %n jack(s) and back", nullptr, state.need);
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
        phrases << tr("Jack: %1").arg(wayTo(way));
    return phrases << tr("Ring: %1").arg(wayTo(state.thrown.landing - state.hand));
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
    return isStepwise ? tr("Press Space or click to bounce the ball. Then step with the arrow "
                           "keys, or click where the hand should go.")
                      : tr("Press Space or click to bounce the ball. Then move the hand with the "
                           "arrow keys or the mouse.");
}

QString JacksWords::diagonalTip()
{
    return tr("Two arrow keys at once move the hand diagonally. That takes no longer than a "
              "straight step.");
}

QStringList JacksWords::standing(std::optional<int> best) const
{
    const Setup& setup = m_game.setup();
    const State& state = m_game.state();
    const Progress& player = state.player();
    if (!setup.hasPoints()) {
        QStringList all = {misses(player.misses)};
        if (player.cleared > 0)
            all.prepend(tr("%1 cleared").arg(levelName(player.cleared)));
        return all;
    }
    if (state.seatCount > 1) {
        QStringList all;
        for (int seat = 0; seat < state.seatCount; ++seat)
            all << score(seat, state.seats[seat].score);
        return all;
    }
    QStringList all = {tr("%1 pace").arg(nameOf(setup.pace()))};
    if (state.rules == RuleSet::Playground)
        all.prepend(nameOf(state.rules));
    else if (best)
        all << tr("Best score %L1").arg(*best);
    return all;
}

QString JacksWords::score(int seat, int points) const
{
    constexpr int NameWidth = 60;
    if (m_game.state().seatCount == 1)
        return tr("Score %L1").arg(points);
    const QString whole = m_game.setup().nameOf(seat);
    return (m_font ? m_font->elided(whole, NameWidth) : whole) + ": " + QLocale().toString(points);
}

QString JacksWords::ownScore() const
{
    const State& state = m_game.state();
    const bool isAlone = m_game.setup().hasPoints() && state.seatCount == 1;
    return isAlone ? score(0, state.player().score) : QString();
}

QString JacksWords::name(int seat) const
{
    constexpr int LongestShown = 84;
    const QString whole = m_game.setup().nameOf(seat);
    return m_font ? m_font->elided(whole, LongestShown) : whole;
}

QString JacksWords::headline() const
{
    const State& state = m_game.state();
    if (state.isOver())
        return state.seatCount > 1 ? tr("%1 wins!").arg(name(state.turn)) : tr("Sevens cleared!");
    if (!state.outcome)
        return tr("Level %1: %2").arg(state.level()).arg(levelName(state.level()));
    switch (*state.outcome) {
    case Outcome::TooFew:
        return tr("Too few jacks");
    case Outcome::TooMany:
        return tr("Too many jacks");
    case Outcome::Dropped:
        return tr("Missed the ball");
    case Outcome::TrickUndone:
        return tr("The trick was not finished");
    case Outcome::NotPatted:
        return tr("Missed the first bounce");
    case Outcome::Caught:
        break;
    }
    return state.isLastMomentCatch() ? tr("Just in time!")
           : state.award.isPar()     ? tr("Perfect route!")
                                     : tr("Caught!");
}

QString JacksWords::earnings() const
{
    const Award& award = m_game.state().award;
    if (!m_game.setup().hasPoints() || award.total() == 0)
        return {};
    QStringList parts = {points(award.base)};
    if (award.route > 0)
        parts << tr("%L1 for a short route").arg(award.route);
    if (award.streak > 0)
        parts << tr("%L1 for catches in a row").arg(award.streak);
    return parts.join(" + ");
}

QString JacksWords::afterMiss() const
{
    const State& state = m_game.state();
    const State& before = m_game.stateAt(m_game.position() - 1);
    const QString why =
        state.outcome == Outcome::Dropped
            ? tr("The hand was not on the ring.")
            : tr("You needed %n jack(s) and had %1.", nullptr, state.need).arg(state.holding());
    const int cost = before.player().score - state.seats[before.turn].score;
    const QString level = levelName(state.level());
    const QString next = state.seatCount > 1 ? tr("Next: %1, on %2.").arg(name(state.turn), level)
                         : state.level() == before.level() ? tr("%1 again.").arg(level)
                                                           : tr("Back to %1.").arg(level);
    return asSentences(
        {why, cost > 0 && m_game.setup().hasPoints() ? u'−' + points(cost) : QString(), next});
}

QString JacksWords::explanation() const
{
    const State& state = m_game.state();
    if (state.isOver()) {
        return asSentences({m_game.setup().hasPoints() ? points(state.player().score) : QString(),
                            misses(state.player().misses)});
    }
    if (state.isMissed())
        return afterMiss();
    if (state.outcome) {
        const QString next =
            state.rules == RuleSet::Ladder
                ? tr("Now %1: pick up %n jack(s).", nullptr, state.level())
                : tr("Now %1: clear the floor, %n at a time.", nullptr, state.level());
        return asSentences({earnings(), next.arg(levelName(state.level()))});
    }
    return asSentences(
        {tr("While the ball is up, pick up %n jack(s) and get back to the ring.", nullptr,
            state.need),
         state.rules == RuleSet::Playground ? tr("Bounce again until the floor is clear.")
                                            : QString(),
         state.pace == Pace::Puzzle ? tr("The ball moves only when you do.") : QString()});
}

} // namespace parlour::jacks
