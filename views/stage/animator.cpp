// SPDX-License-Identifier: MIT
#include "views/stage/animator.h"

#include <utility>

using namespace std::chrono_literals;

namespace parlour {

Animator::Animator(Clock& clock) : m_frames(clock)
{
    connect(&m_frames, &FrameTimer::frame, this, &Animator::advance);
}

void Animator::setEnabled(bool enabled)
{
    m_isEnabled = enabled;
    if (!enabled)
        finish();
}

bool Animator::skip()
{
    constexpr auto LongestMove = 300ms;
    return finishLongerThan(LongestMove);
}

void Animator::add(Timeline* timeline)
{
    if (!m_running.contains(timeline))
        m_running.append(timeline);
    m_frames.setActive(true);
}

void Animator::remove(Timeline* timeline)
{
    m_running.removeOne(timeline);
    m_frames.setActive(isRunning());
}

// These two go through a copy of the list, since a step may stop or delete any timeline.

void Animator::advance(Seconds elapsed)
{
    m_needsRefresh = false;
    for (Timeline* timeline : QList(m_running)) {
        if (m_running.contains(timeline))
            timeline->stepTo(timeline->m_elapsed + elapsed * m_speed);
    }
    if (m_needsRefresh)
        emit refreshNeeded();
}

bool Animator::finishLongerThan(Seconds left)
{
    bool hasFinishedAny = false;
    for (Timeline* timeline : QList(m_running)) {
        if (m_running.contains(timeline) && timeline->m_length - timeline->m_elapsed > left) {
            timeline->stepTo(timeline->m_length);
            hasFinishedAny = true;
        }
    }
    return hasFinishedAny;
}

void Timeline::start(Seconds length)
{
    m_length = length;
    m_elapsed = {};
    if (m_animator.m_isEnabled && isRunning())
        m_animator.add(this);
    else
        stop();
}

void Timeline::stop()
{
    m_elapsed = m_length;
    m_animator.remove(this);
}

void Timeline::stepTo(Seconds elapsed)
{
    m_elapsed = elapsed;
    if (!isRunning())
        stop();
    if (m_onStep)
        m_onStep();
    else
        m_animator.requestRefresh();
}

} // namespace parlour
