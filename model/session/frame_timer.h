// SPDX-License-Identifier: MIT
#pragma once

#include "model/session/clock.h"

#include <optional>

namespace parlour {

/// Beats about sixty times a second on a Clock, and costs nothing while it is not active.
class FrameTimer : public QObject
{
    Q_OBJECT

public:
    using Seconds = std::chrono::duration<double>;

    explicit FrameTimer(Clock& clock) : m_clock(clock) {}

    bool isActive() const { return m_lastFrame.has_value(); }
    void setActive(bool active);

signals:
    /// A long gap is the program's fault, so only a little of it counts as `elapsed`.
    void frame(parlour::FrameTimer::Seconds elapsed);

private:
    void schedule();

    Clock& m_clock;
    Alarm m_alarm{m_clock};
    std::optional<std::chrono::milliseconds> m_lastFrame;
};

} // namespace parlour
