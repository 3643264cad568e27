// SPDX-License-Identifier: MIT
#include "model/session/frame_timer.h"

using namespace std::chrono_literals;

namespace parlour {
namespace {

constexpr auto FrameTime = 16ms;
constexpr auto LongestFrame = 50ms;

} // namespace

void FrameTimer::setActive(bool active)
{
    if (!active) {
        m_lastFrame.reset();
        m_alarm.cancel();
    } else if (!isActive()) {
        schedule();
    }
}

void FrameTimer::schedule()
{
    m_lastFrame = m_clock.now();
    m_alarm.set(FrameTime, [this] {
        const Seconds elapsed = std::min(m_clock.now() - *m_lastFrame, LongestFrame);
        schedule();
        emit frame(elapsed);
    });
}

} // namespace parlour
