// SPDX-License-Identifier: MIT
#include "model/jacks/hand/steering.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace parlour::jacks {
namespace {

constexpr std::size_t MostTaps = 3;
/// How long a running hand checks on a jack, which is the time that there is to let go or turn.
constexpr Tick Check = 9;
/// A pointer that stays on something for this long is not just passing.
constexpr Tick Dwell = 15;

/// How long to wait before a press is understood.
struct Patience {
    Tick chord; ///< for a second key, which makes it a diagonal
    Tick tap;   ///< for its release, which keeps it to one cell
};

Patience patienceIn(const State& state)
{
    // 55 ms to make a diagonal. A finger rests on a key for about one step, so a tap gets 145 ms.
    // Puzzle is for slow hands too, since every step counts and time does not.
    return state.pace == Pace::Puzzle ? Patience{18, 54} : Patience{5, 13};
}

/// `step`, with any axis that it leaves free taken from `other`.
QPoint merged(QPoint step, QPoint other)
{
    return {step.x() != 0 ? step.x() : other.x(), step.y() != 0 ? step.y() : other.y()};
}

/// What the walls leave of a step.
QPoint allowed(Cell hand, QPoint step)
{
    return cellNearest(hand + step) - hand;
}

/// The step onto something wanted that lies just ahead, or just to one side of that.
std::optional<QPoint> swerve(const State& state, QPoint heading)
{
    if (!heading.isNull() && state.errand().wants(state.hand + heading))
        return heading;
    for (const QPoint step : Steps) {
        if (QPoint::dotProduct(step, heading) > 0 && state.errand().wants(state.hand + step))
            return step;
    }
    return std::nullopt;
}

} // namespace

bool Steering::isHeld(quint32 key) const
{
    return std::ranges::count(m_held, key, &Press::key) > 0;
}

void Steering::press(const State& state, const SteeringKey& key, Tick now)
{
    // A key that is still down from before a click does not take the hand back.
    if (key.isRepeat && m_isClicking)
        return;
    forgetPointer();
    if (!isHeld(key.identity)) {
        m_held.push_back(
            {key.identity, key.step, key.isRepeat ? now - patienceIn(state).tap : now});
        m_changed = now;
    }
    if (key.isRepeat)
        return;

    const bool joinsLast = !m_taps.empty() && isHeld(m_taps.back().key) &&
                           QPoint::dotProduct(m_taps.back().step, key.step) == 0;
    if (joinsLast)
        m_taps.back().step = merged(m_taps.back().step, key.step);
    else if (m_taps.size() < MostTaps)
        m_taps.push_back({key.identity, key.step, now});
}

void Steering::release(const SteeringKey& key, Tick now)
{
    const auto isThisKey = [&](const Press& press) { return press.key == key.identity; };
    if (!key.isRepeat && std::erase_if(m_held, isThisKey) > 0)
        m_changed = now;
}

void Steering::pointAt(const State& state, QPointF place, Tick now)
{
    // Only a new cell counts, so that a nudged mouse does not take over from the keys.
    const std::optional<Cell> cell = m_path.cellMeant(state.errand(), place);
    if (!cell || cell == std::exchange(m_pointer, cell) || !m_held.empty() || !m_taps.empty())
        return;
    m_rest = {place, now};
    if (m_isClicking)
        return;
    if (m_path.isEmpty())
        m_changed = now;
    m_path.extend(state.errand(), *cell);
}

void Steering::hoverAt(const State& state, QPointF place)
{
    m_pointer = cellNearest(place);
    if (m_isClicking && state.pace != Pace::Puzzle)
        m_rest = {place, 0};
}

bool Steering::click(const State& state, QPointF place, Tick now)
{
    m_path.clear();
    m_rest.reset();
    const bool isLooking = state.phase == Phase::Thrown;
    const Cell stop = m_itinerary.stopMeant(state.errand(), place);
    if (state.hasJackAt(stop) && m_itinerary.hasStop(stop)) {
        // In flight a second click is only a hurried one.
        if (isLooking)
            m_itinerary.dropFrom(state.errand(), stop);
        m_isClicking = !m_itinerary.isEmpty();
        return true;
    }
    const bool isRing = stop == state.thrown.landing;
    if (isLooking && (isRing ? m_itinerary.isEmpty() : !isThing(state.errand(), stop)))
        return false;
    forgetKeys(); // or they would lead the hand off the planned way
    if (m_itinerary.isEmpty())
        m_changed = now;
    m_isClicking = true;
    m_itinerary.add(state.errand(), stop);
    return !isLooking || !isRing;
}

void Steering::finishItinerary(const State& state)
{
    const Goal next = afterCells(state.errand(), m_itinerary.plan().cells).goal();
    if (next.kind == Goal::Kind::Ring)
        m_itinerary.add(state.errand(), next.cell);
}

void Steering::restart(const State& state, Tick now)
{
    m_taps.clear();
    m_path.clear();
    m_heading = {};
    m_isRunning = false;
    m_arrived.reset();
    m_changed = now;
    for (Press& press : m_held)
        press.since = now - patienceIn(state).tap;
}

void Steering::forgetKeys()
{
    m_held.clear();
    m_taps.clear();
    m_heading = {};
    m_isRunning = false;
}

void Steering::forgetPointer()
{
    m_path.clear();
    m_itinerary.clear();
    m_isClicking = false;
    m_rest.reset();
}

QPoint Steering::withHeldKeys(QPoint step) const
{
    for (const Press& press : m_held | std::views::reverse)
        step = merged(step, press.step);
    return step;
}

Tick Steering::datedAfterCheck(const State& state, Tick pressed) const
{
    const bool isInCheck = m_arrived && m_isRunning && pressed <= state.nextStep + Check;
    return isInCheck ? std::min(pressed, state.nextStep) : pressed;
}

std::optional<Steering::Intent> Steering::keysIntent(const State& state) const
{
    const Patience patience = patienceIn(state);
    const bool isTimed = state.pace != Pace::Puzzle;
    // A run carries on to what it was heading for, even if the keys have changed a little early.
    if (const std::optional<QPoint> step = swerve(state, m_heading); step && isTimed)
        return Intent{Source::Help, *step};
    if (!m_taps.empty()) {
        const Press& tap = m_taps.front();
        const bool mayBeJoined = isHeld(tap.key) && tap.step.manhattanLength() == 1;
        const QPoint step = m_taps.size() == 1 ? withHeldKeys(tap.step) : tap.step;
        return Intent{Source::Tap, allowed(state.hand, step), datedAfterCheck(state, tap.since),
                      tap.since + (mayBeJoined ? patience.chord : 0)};
    }
    if (m_held.empty())
        return std::nullopt;

    const QPoint heading = allowed(state.hand, withHeldKeys({}));
    Intent run{Source::Run, heading, datedAfterCheck(state, m_changed),
               m_held.front().since + patience.tap};
    if (!isTimed)
        return run;
    run.step = swerve(state, heading).value_or(heading);
    if (m_arrived && m_changed > *m_arrived) // the other finger may be about to follow
        run.certain = std::max(run.certain, m_changed + patience.chord);
    else if (m_arrived)
        run.since = run.certain = std::max(run.certain, state.nextStep + Check);
    return run;
}

std::optional<Steering::Intent> Steering::pointerIntent(const State& state) const
{
    if (!m_itinerary.isEmpty())
        return Intent{Source::Stops, m_itinerary.plan().cells.front() - state.hand, m_changed};
    if (!m_path.isEmpty())
        return Intent{Source::Sweep, m_path.next(state.errand()) - state.hand, m_changed};
    if (!m_rest)
        return std::nullopt;
    const Cell stop = m_itinerary.stopMeant(state.errand(), m_rest->place);
    const Cells way = state.errand().wants(stop) ? wayTo(state.errand(), stop) : Cells();
    if (way.empty())
        return std::nullopt;
    const Tick since = std::max(m_changed, m_rest->since + Dwell);
    return Intent{Source::Help, way.front() - state.hand, since, since};
}

std::optional<Steering::Intent> Steering::intent(const State& state) const
{
    if (state.isHome())
        return std::nullopt;
    // What looks like the ring is the ring: the hand settles in its middle.
    const Goal goal = state.goal();
    std::optional<Intent> settling;
    if (goal.kind != Goal::Kind::Jack && stepsBetween(state.hand, goal.cell) == 1 &&
        state.pace != Pace::Puzzle)
        settling = Intent{Source::Help, goal.cell - state.hand, m_changed};
    if (settling && goal.kind == Goal::Kind::Ring)
        return settling;
    if (const std::optional<Intent> byKeys = keysIntent(state))
        return byKeys;
    const std::optional<Intent> byPointer = pointerIntent(state);
    return byPointer ? byPointer : settling;
}

void Steering::take(const State& state, const Intent& intent, Tick now)
{
    m_changed = now;
    const bool arrives = state.errand().wants(state.hand + intent.step);
    m_arrived = arrives ? std::optional(now) : std::nullopt;
    // A key that is pressed in the middle of a run turns it, and does not end it.
    const bool isTurn = intent.source == Source::Tap && isHeld(m_taps.front().key);
    m_isRunning = intent.source == Source::Run ||
                  (m_isRunning && !m_held.empty() && (isTurn || intent.source == Source::Help));
    m_heading = m_isRunning && !arrives ? withHeldKeys({}) : QPoint();
    if (intent.source == Source::Tap)
        m_taps.pop_front();
    else if (intent.source == Source::Stops)
        m_itinerary.advance();
    else if (intent.source == Source::Sweep)
        m_path.advance(state.errand());
}

} // namespace parlour::jacks
