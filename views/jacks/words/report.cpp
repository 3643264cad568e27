// SPDX-License-Identifier: MIT
#include "views/jacks/words/report.h"

#include "views/jacks/words.h"
#include "views/stage/outline.h"

#include <QLocale>

namespace parlour::jacks {

QString JacksReport::name(int seat) const
{
    constexpr int LongestShown = 84;
    const QString whole = m_game.setup().nameOf(seat);
    return m_font ? m_font->elided(whole, LongestShown) : whole;
}

QStringList JacksReport::facts() const
{
    if (m_game.setup().hasPoints())
        return {JacksWords::nameOf(state().rules),
                tr("%1 pace").arg(JacksWords::nameOf(state().pace))};
    const Progress& player = state().player();
    QStringList all = {JacksWords::misses(player.misses)};
    if (player.cleared > 0)
        all.prepend(tr("%1 cleared").arg(JacksWords::levelName(player.cleared)));
    return all;
}

QStringList JacksReport::scores() const
{
    if (!m_game.setup().hasPoints())
        return {};
    if (state().seatCount == 1)
        return {tr("Score %L1").arg(state().player().score)};
    QStringList all;
    for (int seat = 0; seat < state().seatCount; ++seat)
        all << name(seat) + ": " + QLocale().toString(state().seats[seat].score);
    return all;
}

QStringList JacksReport::briefing() const
{
    QStringList phrases;
    if (state().outcome)
        phrases << headline();
    if (state().rules == RuleSet::Contest)
        phrases
            << tr("%1 is on %2").arg(name(state().turn), JacksWords::levelName(state().level()));
    if (!m_game.isHumanSeat(state().turn))
        return phrases;
    if (state().rules == RuleSet::Fancies) {
        const RunPlace place = state().runPlace();
        phrases << JacksWords::trickName(place.trick());
        if (place.lap == 0 && place.bounce == 0)
            phrases << JacksWords::trickLesson(place.trick());
    }
    phrases << JacksWords::task(state()) << JacksWords::par(int(state().parRoute().size()));
    if (const std::optional<Tick> look = state().lookTicks())
        phrases << tr("The ball bounces by itself in %n second(s)", nullptr,
                      *look / TicksPerSecond);
    return phrases + JacksWords::floor(state());
}

QString JacksReport::headline() const
{
    const bool isFancies = state().rules == RuleSet::Fancies;
    if (state().phase == Phase::Lost)
        return tr("No balls left");
    if (state().isOver() && state().seatCount > 1)
        return tr("%1 wins!").arg(name(state().turn));
    if (state().isOver() && state().laps == 1)
        return tr("Lap cleared!");
    if (state().isOver())
        return isFancies ? tr("All three laps cleared!") : tr("Sevens cleared!");
    if (!state().outcome) {
        return isFancies ? JacksWords::trickName(state().runPlace().trick())
                         : tr("Level %1: %2")
                               .arg(state().level())
                               .arg(JacksWords::levelName(state().level()));
    }
    switch (*state().outcome) {
    case Outcome::TooFew:
        return tr("Too few jacks");
    case Outcome::TooMany:
        return tr("Too many jacks");
    case Outcome::Dropped:
        return tr("Missed the ball");
    case Outcome::TrickUndone:
        return tr("Trick not finished");
    case Outcome::NotPatted:
        return tr("Missed the pat");
    case Outcome::Caught:
        break;
    }
    if (isFancies && state().catches % BouncesPerLap == 0 && !m_game.header().practice)
        return tr("Lap cleared!");
    return state().isLastMomentCatch() ? tr("Just in time!")
           : state().award.isPar()     ? tr("Perfect route!")
                                       : tr("Caught!");
}

QString JacksReport::explanation() const
{
    if (state().isOver())
        return ending();
    if (state().isMissed())
        return asSentences({causeOfMiss(), costOfMiss(), whatComesNext()});
    return state().outcome ? asSentences({earnings(), whatComesNext()}) : opening();
}

QString JacksReport::opening() const
{
    return asSentences(
        {state().rules == RuleSet::Fancies
             ? JacksWords::trickLesson(state().runPlace().trick())
             : tr("While the ball is up, pick up %n jack(s) and get back to the ring.", nullptr,
                  state().need),
         state().rules == RuleSet::Playground ? tr("Bounce again until the floor is clear.")
         : state().rules == RuleSet::Contest  ? tr("The turn passes after every bounce.")
                                              : QString(),
         state().pace == Pace::Puzzle ? tr("The ball moves only when you do.") : QString()});
}

QString JacksReport::ending() const
{
    const Progress& player = state().player();
    if (state().phase == Phase::Lost) {
        return asSentences(
            {causeOfMiss(),
             tr("You scored %Ln point(s) and reached stage %1 of lap %2.", nullptr, player.score)
                 .arg(player.level)
                 .arg(state().runPlace().lap + 1)});
    }
    const QString points =
        m_game.setup().hasPoints() ? JacksWords::points(player.score) : QString();
    const bool areBothThrough = state().seats[0].cleared == state().seats[1].cleared;
    const QString tieBreak =
        !areBothThrough ? QString()
        : state().seats[0].score == state().seats[1].score
            ? tr("Both cleared Sevens with the same score, so the first to finish wins.")
            : tr("Both cleared Sevens, so the higher score wins.");
    return asSentences({tieBreak, points, JacksWords::misses(player.misses)});
}

QString JacksReport::earnings() const
{
    const Award& award = state().award;
    if (!m_game.setup().hasPoints() || award.total() == 0)
        return {};
    QStringList parts = {JacksWords::points(award.base)};
    if (award.route > 0)
        parts << tr("%L1 for a short route").arg(award.route);
    if (award.time > 0 && state().pace == Pace::Puzzle)
        parts << tr("%L1 for steps left").arg(award.time);
    else if (award.time > 0)
        parts << tr("%L1 for time left").arg(award.time);
    if (award.streak > 0)
        parts << tr("%L1 for catches in a row").arg(award.streak);
    const QString sum = parts.join(" + ");
    if (state().seatCount > 1)
        return tr("%1 scores %2", "a name, and a sum of points").arg(name(before().turn), sum);
    return award.low > 0 ? tr("%1, doubled for the low bounce").arg(sum) : sum;
}

QString JacksReport::causeOfMiss() const
{
    const Errand errand = state().errand();
    const bool isEarly = errand.quotaAt(errand.stopsMade) < state().need;
    // A hand inside the chalk would have settled on the ring, had it had its jacks.
    const bool isInsideChalk = stepsBetween(state().hand, state().thrown.landing) == 1;
    if (state().outcome == Outcome::Dropped && !isInsideChalk)
        return tr("The hand was not on the ring.");
    if (state().outcome == Outcome::Dropped && errand.holding() == errand.need)
        return tr("The hand was not yet in the middle of the ring.");
    if (state().outcome == Outcome::NotPatted)
        return tr("The ball came down at the other ring before you got there with %n jack(s).",
                  nullptr, errand.quotaAt(0));
    if (state().outcome == Outcome::TrickUndone) {
        return state().thrown.trick() == Trick::Basket ? tr("The jacks were not in the basket.")
               : state().thrown.trick() == Trick::Pen
                   ? tr("The last jack was not in the pen.")
                   : tr("The hand did not touch all four marks in order.");
    }
    if (state().outcome == Outcome::TooMany && isEarly) {
        return state().thrown.trick() == Trick::Pen
                   ? tr("You may carry only one jack at a time.")
                   : tr("You needed only %n jack(s) before the pat.", nullptr, errand.quotaAt(0));
    }
    if (!m_game.isHumanSeat(state().floorSeat))
        return tr("The computer needed %n jack(s) and had %1.", nullptr, state().need)
            .arg(state().holding());
    return tr("You needed %n jack(s) and had %1.", nullptr, state().need).arg(state().holding());
}

QString JacksReport::costOfMiss() const
{
    if (state().rules == RuleSet::Fancies)
        return tr("You have %n ball(s) left.", nullptr, state().ballsLeft());
    const int cost = before().player().score - state().seats[before().turn].score;
    return cost > 0 && m_game.setup().hasPoints() ? tr("That costs %Ln point(s).", nullptr, cost)
                                                  : QString();
}

QString JacksReport::whatComesNext() const
{
    if (state().rules == RuleSet::Fancies)
        return nextFancy();
    const QString level = JacksWords::levelName(state().level());
    if (state().rules == RuleSet::Contest && state().seats[0].cleared == TopLevel)
        return tr("%1 has one last bounce to draw level.").arg(name(state().turn));
    if (state().rules == RuleSet::Contest || (state().isMissed() && state().seatCount > 1))
        return tr("Next: %1, on %2.").arg(name(state().turn), level);
    if (state().isMissed())
        return (state().level() == before().level() ? tr("%1 again.") : tr("Back to %1."))
            .arg(level);
    return (state().rules == RuleSet::Ladder
                ? tr("Now %1: pick up %n jack(s).", nullptr, state().level())
                : tr("Now %1: clear the floor, %n at a time.", nullptr, state().level()))
        .arg(level);
}

QString JacksReport::nextFancy() const
{
    const RunPlace place = state().runPlace();
    if (state().isMissed() || place.bounce > 0)
        return {};
    return place.stage == 0 ? tr("Lap %1 is next, and it is harder.").arg(place.lap + 1)
                            : tr("Next: %1.").arg(JacksWords::trickName(place.trick()));
}

} // namespace parlour::jacks
