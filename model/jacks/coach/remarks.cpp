// SPDX-License-Identifier: MIT
#include "model/jacks/coach/remarks.h"

#include <QLocale>

namespace parlour::jacks {
namespace {

QString pieceAt(Cell cell)
{
    return QString("%1,%2").arg(cell.x()).arg(cell.y());
}

} // namespace

QString JacksRemarks::stepsIn(Tick ticks) const
{
    return tr("%n step(s)", nullptr, ticks / m_attempt.bounced().thrown.stepTicks);
}

QString JacksRemarks::secondsIn(Tick ticks)
{
    return tr("%1 seconds").arg(QLocale().toString(double(ticks) / TicksPerSecond, 'f', 1));
}

Reason JacksRemarks::about(const Finding& finding) const
{
    Reason reason = finding.kind >= Finding::Kind::SlowStart      ? aboutTime(finding)
                    : finding.kind >= Finding::Kind::FarJackFirst ? aboutSteps(finding)
                                                                  : aboutMiss(finding);
    reason.isConcrete = true;
    return reason;
}

QString JacksRemarks::leftOutStop() const
{
    switch (m_attempt.last().goal().kind) {
    case Goal::Kind::Basket:
        return tr("You went to the ring with the jacks still in your hand. Drop them in the basket "
                  "first.");
    case Goal::Kind::Pen:
        return tr(
            "You went to the ring with a jack still in your hand. Carry it to the pen first.");
    case Goal::Kind::PatRing:
        return tr("You waited on the wrong ring. The ball comes down on the other one first, so "
                  "meet it there.");
    default:
        return tr("You went to the ring before you had been round it. Touch the four marks in "
                  "their order first.");
    }
}

Reason JacksRemarks::aboutMiss(const Finding& finding) const
{
    const QStringList pieces = {pieceAt(finding.cell)};
    const State& last = m_attempt.last();
    switch (finding.kind) {
    case Finding::Kind::RanOn:
        return {tr("One jack too many"),
                tr("You went from your last jack straight into the marked one. Stop or turn away "
                   "as soon as your hand is full."),
                true, pieces};
    case Finding::Kind::TouchedExtra:
        return {tr("One jack too many"),
                tr("Your hand was full when it touched the marked jack. Go round it, and leave a "
                   "little room."),
                true, pieces};
    case Finding::Kind::TookTooSoon:
        return {tr("A jack too soon"),
                last.awaitsPat() ? tr("You touched the marked jack before you had patted the ball. "
                                      "Go round it to the first ring.")
                                 : tr("You touched the marked jack with one still in your hand. Go "
                                      "round it to the pen first."),
                true, pieces};
    case Finding::Kind::TooFew:
        return {tr("Too few jacks"),
                tr("You waited on the ring, but still needed %n jack(s). Count them as you go, and "
                   "turn back only when you have them all.",
                   nullptr, finding.count)};
    case Finding::Kind::LeftOutStop:
        return {tr("A stop left out"), leftOutStop(), true, pieces};
    case Finding::Kind::LowBounce:
        return {
            tr("The bounce was too low"),
            tr("An ordinary bounce lasts %1 longer, which would have been enough. Save low "
               "bounces for easy throws.")
                .arg(last.pace == Pace::Puzzle ? stepsIn(finding.lost) : secondsIn(finding.lost))};
    default:
        return {tr("You gave up"), tr("There were still enough steps left to catch the ball. Count "
                                      "them before you give up.")};
    }
}

Reason JacksRemarks::aboutSteps(const Finding& finding) const
{
    const QString steps = stepsIn(finding.lost);
    const QStringList pieces = {pieceAt(finding.cell)};
    const QStringList better = {pieceAt(finding.better)};
    switch (finding.kind) {
    case Finding::Kind::FarJackFirst:
        return {tr("A far jack first"),
                tr("You took a far jack first, which cost %1. Start with the marked one, which is "
                   "nearer.")
                    .arg(steps),
                true, better};
    case Finding::Kind::WrongJack:
        return {tr("The wrong jack"),
                tr("Go for the marked jack, as the solid line does. The one that you chose cost %1 "
                   "more.")
                    .arg(steps),
                true, better};
    case Finding::Kind::OvershotRing:
        return {tr("Past the ring"),
                tr("You went past the ring, which cost %1. Aim for its middle, and stop there.")
                    .arg(steps),
                true, pieces};
    case Finding::Kind::Overshot:
        return {
            tr("A step too far"),
            tr("You went past the marked place, which cost %1. Turn a little sooner.").arg(steps),
            true, pieces};
    case Finding::Kind::NoDiagonals:
        return {tr("No diagonal steps"),
                tr("Going only straight cost %1 on one stretch. Cut the corner: a diagonal step, "
                   "with two arrows at once, is just as quick.")
                    .arg(steps),
                true, pieces};
    default:
        return {
            tr("The long way round"),
            (finding.cell == m_attempt.bounced().thrown.landing
                 ? tr("You lost %1 on the way back to the ring. Head straight for it.").arg(steps)
                 : tr("You lost %1 on the way to the marked place. Head straight for it.")
                       .arg(steps)),
            true, pieces};
    }
}

Reason JacksRemarks::aboutTime(const Finding& finding) const
{
    const QString seconds = secondsIn(finding.lost);
    if (finding.kind == Finding::Kind::SlowStart) {
        return {tr("A slow start"),
                tr("Your hand stood still for %1 after the bounce. Choose your first jack before "
                   "you bounce, and set off at once.")
                    .arg(seconds)};
    }
    if (finding.kind == Finding::Kind::StoodStill) {
        return {tr("You stood still"),
                tr("Your hand stood still for %1 at the marked place. Plan the whole route before "
                   "you bounce.")
                    .arg(seconds),
                true,
                {pieceAt(finding.cell)}};
    }
    return {tr("Many short pauses"),
            tr("Your hand paused %1 times, for %2 in all. Look for the next turn while it is still "
               "moving, or click your stops ahead.")
                .arg(finding.count)
                .arg(seconds)};
}

Reason JacksRemarks::figures(int par) const
{
    const State& end = m_attempt.end();
    if (end.isMissed()) {
        return {tr("Out of time"),
                tr("The ball landed before you were back. The shortest route has %n step(s).",
                   nullptr, par)};
    }
    if (end.steps == par)
        return {tr("The shortest route"),
                tr("You took the shortest route: %n step(s).", nullptr, par)};
    return {tr("A longer route"),
            tr("You took %1 steps, and the shortest route has %2.").arg(end.steps).arg(par)};
}

} // namespace parlour::jacks
