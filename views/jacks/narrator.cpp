// SPDX-License-Identifier: MIT
#include "views/jacks/narrator.h"

#include "views/jacks/scene/ball.h"
#include "views/jacks/words.h"
#include "views/stage/outline.h"

namespace parlour::jacks {
namespace {

constexpr int Octave = 7;
constexpr Tick SoundTicks = 13;
/// A hand that has been still for this long is told the way again.
constexpr Tick RestTicks = TicksPerSecond / 3;
constexpr int WarningSteps = 4;

Cue cueOfStop(const State& state)
{
    if (state.thrown.trick() == Trick::DoubleBounce)
        return {Cue::Kind::Bounce};
    if (state.thrown.trick() == Trick::AroundTheWorld)
        return {Cue::Kind::Height, 2 * state.stopsMade - 1};
    return {Cue::Kind::Throw};
}

} // namespace

JacksNarrator::JacksNarrator(const JacksGame& game, const Preferences& preferences, bool isStepwise)
    : m_game(game), m_preferences(preferences), m_isStepwise(isStepwise)
{
    connect(&game, &JacksGame::happened, this, &JacksNarrator::narrate);
    connect(&game, &Game::jumped, this, [this] {
        m_quietUntil = 0;
        if (isSteppingByHand() && m_game.state().phase == Phase::InFlight)
            emit spoken(asSentences(QStringList{JacksWords::holding(m_game.state()),
                                                JacksWords::whereNext(m_game.state())} +
                                    outlook()));
    });
}

bool JacksNarrator::isSteppingByHand() const
{
    return m_isStepwise && m_game.isHumanSeat(m_game.state().turn);
}

bool JacksNarrator::isGuiding() const
{
    return m_game.state().pace == Pace::Gentle && m_game.isHumanSeat(m_game.state().turn);
}

int JacksNarrator::pitchAt(double now) const
{
    const Arc arc = m_game.state().arc();
    const double part = (now - arc.start) / std::max(1, arc.end - arc.start);
    return qRound(Octave * heightAt(std::clamp(part, 0.0, 1.0)));
}

void JacksNarrator::followBall(double now)
{
    const State& state = m_game.state();
    if (state.phase != Phase::InFlight)
        return;
    if (isGuiding() && state.steps != m_guidedAtStep && now > state.lastStep + RestTicks)
        emit spoken(asSentences(guidance()));
    if (isSteppingByHand() || now < m_quietUntil || pitchAt(now) == m_pitch ||
        !m_preferences.get(HeightTones))
        return;
    m_pitch = pitchAt(now);
    m_quietUntil = now + SoundTicks;
    emit sounded({Cue::Kind::Height, m_pitch});
}

void JacksNarrator::narrate(Event event)
{
    const State& state = m_game.state();
    switch (event) {
    case Event::Thrown:
        emit sounded({Cue::Kind::Throw});
        break;
    case Event::Resumed:
        break;
    case Event::Bounced:
        m_pitch = 0;
        m_quietUntil = SoundTicks;
        emit sounded({Cue::Kind::Bounce});
        if (isSteppingByHand())
            emit spoken(JacksWords::stepsLeft(state));
        else if (isGuiding())
            emit spoken(asSentences(guidance()));
        break;
    case Event::Stepped:
    case Event::Stopped:
    case Event::PickedUp:
        narrateStep(event);
        break;
    case Event::Caught:
        emit sounded({state.isLastMomentCatch() ? Cue::Kind::CloseCatch : Cue::Kind::Catch});
        break;
    case Event::Missed:
        emit sounded({Cue::Kind::Miss});
        break;
    }
}

void JacksNarrator::narrateStep(Event event)
{
    const State& state = m_game.state();
    const bool hasNewGoal = event != Event::Stepped;
    QStringList phrases;
    if (hasNewGoal) {
        m_quietUntil = state.now + SoundTicks;
        emit sounded(event == Event::PickedUp ? Cue{Cue::Kind::PickUp, state.holding() - 1}
                                              : cueOfStop(state));
    } else if (isSteppingByHand() && m_preferences.get(HeightTones)) {
        emit sounded({Cue::Kind::Height, pitchAt(state.nextStep)});
    }
    if (!m_game.isHumanSeat(state.turn))
        return;

    // Against the clock the way comes first, since the next step may cut the words short.
    if (isGuiding() && hasNewGoal)
        phrases << guidance();
    if (event == Event::PickedUp)
        phrases << JacksWords::holding(state);
    if (hasNewGoal && state.rules == RuleSet::Fancies && !isGuiding())
        phrases << JacksWords::nextStep(state.errand());
    if (isSteppingByHand()) {
        // A choice of jacks needs the whole floor; otherwise the next thing that matters will do.
        const bool isChoosing =
            state.rules != RuleSet::Fancies || state.goal().kind == Goal::Kind::Jack;
        phrases << (hasNewGoal && isChoosing ? JacksWords::floor(state) : guidance()) << outlook();
    }
    if (!phrases.isEmpty())
        emit spoken(asSentences(phrases));
}

QStringList JacksNarrator::guidance()
{
    const State& state = m_game.state();
    m_guidedAtStep = state.steps;
    QStringList phrases = {JacksWords::whereNext(state)};
    const Errand errand = state.errand();
    const Cell goal = errand.goal().cell;
    for (const Cell jack : state.thrown.jacks) {
        // Only one that lies on a shortest way to the goal, and is near, is worth the words.
        const int distance = stepsBetween(state.hand, jack);
        if (errand.mustAvoid(jack) && distance <= WarningSteps &&
            distance + stepsBetween(jack, goal) == stepsBetween(state.hand, goal))
            phrases << tr("Avoid the jack %1", "such as 1 left, 2 up")
                           .arg(JacksWords::wayTo(jack - state.hand));
    }
    return phrases;
}

QStringList JacksNarrator::outlook() const
{
    QStringList phrases = {JacksWords::stepsLeft(m_game.state())};
    if (!m_game.state().canStillCatch())
        phrases << JacksWords::hopeless();
    return phrases;
}

} // namespace parlour::jacks
