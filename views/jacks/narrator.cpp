// SPDX-License-Identifier: MIT
#include "views/jacks/narrator.h"

#include "views/jacks/room.h"
#include "views/jacks/words.h"

namespace parlour::jacks {
namespace {

constexpr int Octave = 7;
constexpr Tick SoundTicks = 13;

} // namespace

JacksNarrator::JacksNarrator(const JacksGame& game, const Preferences& preferences, bool isStepwise)
    : m_game(game), m_preferences(preferences), m_isStepwise(isStepwise)
{
    connect(&game, &JacksGame::happened, this, &JacksNarrator::narrate);
    connect(&game, &Game::jumped, this, [this] { m_quietUntil = 0; });
}

int JacksNarrator::pitchAt(double now) const
{
    return qRound(Octave * heightAt(std::min(1.0, now / m_game.state().thrown.flightTicks)));
}

void JacksNarrator::followBall(double now)
{
    if (m_isStepwise || m_game.state().phase != Phase::InFlight || now < m_quietUntil ||
        pitchAt(now) == m_pitch || !m_preferences.get(HeightTones))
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
        if (m_isStepwise)
            emit spoken(JacksWords::stepsLeft(state));
        break;
    case Event::Stepped:
    case Event::Stopped:
    case Event::PickedUp:
        narrateStep(event == Event::PickedUp);
        break;
    case Event::Caught:
        emit sounded({state.isLastMomentCatch() ? Cue::Kind::CloseCatch : Cue::Kind::Catch});
        break;
    case Event::Missed:
        emit sounded({Cue::Kind::Miss});
        break;
    }
}

void JacksNarrator::narrateStep(bool hasPickedUp)
{
    const State& state = m_game.state();
    QStringList phrases;
    if (hasPickedUp) {
        m_quietUntil = state.now + SoundTicks;
        emit sounded({Cue::Kind::PickUp, state.holding() - 1});
        phrases << JacksWords::holding(state);
    } else if (m_isStepwise && m_preferences.get(HeightTones)) {
        emit sounded({Cue::Kind::Height, pitchAt(state.nextStep)});
    }
    if (m_isStepwise) {
        // A new goal needs the whole floor; on the way, the nearest thing that matters will do.
        const QStringList floor = JacksWords::floor(state);
        phrases << (hasPickedUp
                        ? floor
                        : QStringList{state.holding() < state.need ? floor.first() : floor.last()})
                << JacksWords::stepsLeft(state);
    }
    if (!phrases.isEmpty())
        emit spoken(asSentences(phrases));
}

} // namespace parlour::jacks
